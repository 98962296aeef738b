import L10nModel
import L10nSyntax
import L10nText

/// A call that takes a key, with all that it says besides. It is a class, since a copy would be costly.
package final class LookupSite {
    /// One of the values that the key argument can have.
    package enum Key {
        case spelled(Lookup, literals: [StringLiteral])
        /// A string that other code gives.
        case computed(Expression)
        /// A localized value or a symbol, or a string that a view shows as it stands.
        case other(Expression)
    }

    /// The names that `all(at:in:)` knows besides those that the stand-ins mark.
    static let otherCallees: [String] = ["init", "Self", "tr"] + CloudKitKeys.properties

    package private(set) var kind: LookupAPI.Kind
    /// What is known so far; each key gets a copy.
    package var lookup: Lookup
    package let call: Call?
    /// Without a conversion around it. Nil where the call itself is not in sight, as in `keys.map(lookUp)`.
    package private(set) var key: Expression?
    /// `LocalizedStringKey(…)` or the like around the key, which is then no lookup of its own.
    package private(set) var conversion: Call?
    package private(set) var table: Expression?
    package private(set) var bundle: Expression?
    package private(set) var fallback: Expression?
    /// Literals that give a table, a comment or a default value, and so are no evidence.
    package private(set) var details: [StringLiteral] = []

    /// Every lookup that `name` is the callee or the assigned property of.
    package static func all(at name: Name, in context: DeclarationContext) -> [LookupSite] {
        if name.isInitializer || name.isSelfType {
            return Initializers.sites(at: name, in: context)
        }
        guard let call = name.call else { return CloudKitKeys.sites(assignedTo: name, in: context) }
        return name.lookupAPI.map { AppleLookups.sites(in: call, api: $0, context: context) }
            ?? SwiftGenCalls.sites(in: call, context: context)
    }

    /// `whole` is the call, the member access, or the literal that is a lookup by its type.
    package init(_ whole: Expression, callee: Name?, kind: LookupAPI.Kind, in context: DeclarationContext) {
        self.kind = kind
        call = callee?.call
        lookup = Lookup(key: .empty, form: .whole, position: callee?.position ?? whole.position)
        lookup.callee = ((callee?.range ?? whole.range).lowerBound, Int(lookup.position.line))
        lookup.isInPreview = context.isInPreview
        FormatCalls.note(useOf: whole, in: &lookup, context: context)
        lookup.callRange = FormatCalls.outermost(around: whole).range
    }

    /// Takes the table, bundle, default value and comment from arguments with their usual labels.
    package func read(_ arguments: [Argument]) {
        for argument in arguments {
            guard let label = argument.labelName else { continue }
            if label.spells("table") || label.spells("tableName") {
                setTable(argument.value)
            } else if label.spells("bundle") {
                setBundle(argument.value)
            } else if label.spells("comment") {
                lookup.commentRange = argument.value.range
                lookup.comment = detail(argument.value).flatMap { $0.isEmpty ? nil : $0 }
            } else if kind != .view, label.spells("defaultValue") || label.spells("value") || label.spells("fallback") {
                setFallback(argument.value)
            }
        }
    }

    package func setTable(_ value: Expression) {
        table = value
        lookup.tableRange = value.stringLiteral?.isInterpolated == false ? value.range : nil
        lookup.table = Lookup.TableName(value)
        if value.constantString != nil {
            details += value.stringLiterals
        }
    }

    package func setBundle(_ value: Expression) {
        bundle = value
        lookup.bundleRange = value.range
        lookup.bundle = Bundles.name(of: value)
    }

    package func setFallback(_ value: Expression) {
        fallback = value
        lookup.defaultRange = value.range
        guard !value.isNil else { return }
        if let text = detail(value) {
            lookup.defaultValue = text.isEmpty ? nil : .text(text)
        } else if kind != .string, let literal = value.stringLiteral {
            details.append(literal)
            lookup.defaultValue = .unknown
            lookup.hasInterpolatedDefault = true
            lookup.argumentCount = literal.interpolations.count
        } else {
            lookup.defaultValue = .unknown
        }
    }

    package func setKey(_ argument: Expression) {
        key = argument
        guard kind != .string,
            let call = argument.call,
            Initializers.isConversion(call),
            let inner = call.arguments.first
        else { return }
        key = inner.value
        conversion = call
        kind = inner.labelName == nil ? .conversion : .string
        lookup.isConverted = true
    }

    package var keys: [Key] {
        let options = (kind == .string || kind == .conversion ? key?.alternatives : key?.branches) ?? []
        // Beside a string, a literal is a string too, and a view shows it as it stands.
        let isBesideString =
            lookup.isView && !lookup.isConverted && options.contains { $0.stringLiteral == nil && !Self.isSymbol($0) }
        return options.filter { !$0.isEmpty && !$0.isNil }.map { option in
            if kind != .string, !isBesideString, let literal = option.stringLiteral {
                return .spelled(lookup(of: literal), literals: [literal])
            }
            guard kind == .string || kind == .conversion else {
                return kind == .value && Self.mayBeKeyParameter(option) ? .computed(option) : .other(option)
            }
            guard let text = option.constantString else { return .computed(option) }
            return .spelled(lookup(of: text, spelledBy: option), literals: option.stringLiterals)
        }
    }

    /// A lookup of a key that is known in full.
    package func lookup(of text: ByteString, spelledBy expression: Expression) -> Lookup {
        var whole = lookup
        whole.key = text
        whole.position = expression.position
        whole.literalRange = expression.range
        if text.firstInvalidUTF8 != nil {
            whole.isCertain = false
        }
        return whole
    }

    /// A literal of a localized type, whose interpolations become placeholders.
    private func lookup(of literal: StringLiteral) -> Lookup {
        var found = lookup(of: literal.value, spelledBy: literal.expression)
        if literal.isInterpolated {
            found.form = .interpolated
            // A hole is no valid UTF-8.
            found.isCertain = lookup.isCertain
        }
        return found
    }

    private func detail(_ value: Expression) -> ByteString? {
        guard let text = value.constantString else { return nil }
        details += value.stringLiterals
        return text.firstInvalidUTF8 == nil ? text : nil
    }

    /// Whether the function around it has a parameter of that name which takes a key. It may then be a wrapper.
    private static func mayBeKeyParameter(_ option: Expression) -> Bool {
        guard let name = option.name, let function = option.declaration else { return false }
        return function.parameters.contains {
            $0.name.hash == name.hash && $0.type?.spells("LocalizationValue") == true
        }
    }

    /// `L10nKey.Cart.title` or `.title`, perhaps with arguments.
    private static func isSymbol(_ option: Expression) -> Bool {
        option.firstName.map { $0.isImplicitMember || ($0.isCapitalized && ($0.startsChain || $0.isLocalizedType)) }
            ?? false
    }
}

extension Lookup.TableName {
    /// The table that an argument names.
    package init(_ value: Expression) {
        guard let text = value.constantString, text.firstInvalidUTF8 == nil else {
            self = value.isNil ? .standard : .unknown
            return
        }
        self = text.isEmpty ? .standard : .named(text.string)
    }
}
