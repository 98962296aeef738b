import L10nModel
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// A lookup of a literal, with what a member must be to stand in its place.
struct LiteralUse {
    enum Kind: Equatable {
        /// A view that takes a resource, a `LocalizedStringKey` and a `String` alike.
        case view
        /// A place that takes only a `LocalizedStringKey`.
        case viewKey
        case resource
        /// What an App Intent says as it runs.
        case dialog
        /// `String(localized:)`, or its attributed twin.
        case localized
        /// Any other call that gives a `String`. An app may have its own way with it, so the member makes that call.
        case call
    }

    private static let resourceLabels: Set<String> = ["", "localized", "defaultValue", "table", "bundle", "comment"]

    let id: EntryID
    let call: LookupCall
    let kind: Kind
    let literal: Expression
    /// The whole call, where one takes the literal.
    let whole: Expression?
    let view: Call?
    let bundle: Lookup.BundleName
    /// What the member replaces.
    private let range: Range<Int>
    /// What goes around each interpolated value, so that it has the type of its parameter.
    private var values: [(range: Range<Int>, opening: ByteString, closing: ByteString)] = []
    private let location: Location

    /// `parameters` are those that the key's placeholders stand for.
    init(_ call: LookupCall, of id: EntryID, parameters: [String], sources: OpenSources) throws {
        let location = sources.location(call.lookup.position, inFile: call.file)
        func refusal(_ reason: String) -> L10nError {
            .refusal(reason, at: location)
        }
        guard sources.project.sources[call.file].kind == .swift else { throw refusal("Objective-C looks it up") }
        guard let literalRange = call.lookup.literalRange, call.lookup.form != .built, call.lookup.isCertain,
            case let literal = sources[call.file].expression(in: literalRange), literal.stringLiteral != nil
        else { throw refusal("no plain literal spells it in this lookup") }
        guard literal.declaration?.kind != .cases else { throw refusal("the raw value of a case must be a literal") }
        guard !literal.isInIntentMetadata || literal.declaration?.type?.spells("View") == true else {
            throw refusal("Xcode reads an App Intent's texts as it builds, and needs a literal")
        }
        (self.id, self.call, self.literal, self.location) = (id, call, literal, location)

        let site = call.lookup.calledWrapper == nil ? sources.site(of: call) : nil
        let hasArms = (site?.key?.alternatives.count ?? 1) > 1
        let isAllLiterals = site?.key?.alternatives.allSatisfy { $0.stringLiteral?.isInterpolated == false } == true
        let callee = site?.call.map { $0.callee.isInitializer ? $0.callee.qualifier?.text ?? "" : $0.callee.text }
        let labels = site?.call?.arguments.map(\.label) ?? []
        view = call.lookup.isView ? site?.call : nil
        whole = site?.call?.expression ?? sources.wrapperCall(of: call)

        if call.lookup.isView, let site, site.kind != .string, let view {
            let writer = LookupWriter(file: call.file, at: location, sources: sources)
            let isTitle = (site.conversion?.expression ?? literal) == view.arguments.first?.value && labels[0] == ""
            let key = (hasArms ? nil : site.conversion?.expression) ?? literal
            kind = isTitle && writer.takesResource(site) ? .view : .viewKey
            range = kind == .view && callee == "Text" ? view.argumentList.range : key.range
        } else if call.lookup.literalType == "LocalizedStringKey" || callee == "LocalizedStringKey" {
            guard site?.kind != .string else { throw refusal("a String is made a key here") }
            kind = .viewKey
            range = (hasArms ? nil : site?.call?.expression.range) ?? literal.range
        } else if call.lookup.literalType == "IntentDialog" {
            kind = .dialog
            range = literal.range
        } else if call.lookup.literalType == "LocalizedStringResource"
            || (hasArms && labels == ["localized"] && isAllLiterals)
        {
            // Beside a resource, the literal of another arm is one too.
            kind = .resource
            range = literal.range
        } else if hasArms {
            throw refusal("one call looks up the arms of this condition; give each a call of its own")
        } else if let own = site?.call, labels.allSatisfy(Self.resourceLabels.contains),
            ["LocalizedStringResource", "String", "AttributedString"].contains(callee)
        {
            kind = callee == "LocalizedStringResource" ? .resource : .localized
            range = kind == .resource ? own.expression.range : own.argumentList.range
        } else if let whole, sources.typeName(of: whole, inFile: call.file) == "String" {
            kind = .call
            range = whole.range
        } else {
            throw refusal("a member cannot stand where this \(call.lookup.literalType ?? "lookup") does")
        }

        bundle = Self.bundle(of: call, kind: kind, table: sources.project.tables[id.table], in: sources.project)
        guard kind == .call || !bundle.mayBeAny, call.lookup.table.name != nil else {
            throw refusal("code chooses its table or bundle")
        }
        guard call.lookup.defaultValue == nil || call.lookup.defaultText != nil else {
            throw refusal("code chooses its default value")
        }
        let filled = call.lookup.hasInterpolatedDefault ? site?.fallback : literal
        values = try Self.values(in: filled, as: parameters, inFile: call.file, sources: sources, at: location)
    }

    /// A value that names no bundle is looked up by the code that takes it, which is where its entry is.
    private static func bundle(of call: LookupCall, kind: Kind, table: Table, in project: Project) -> Lookup.BundleName
    {
        guard call.lookup.table == .assumed, call.lookup.bundle.mayBeAny else { return call.lookup.bundle }
        if table.bundle == .app || kind != .viewKey {
            return .main
        }
        return table.bundle == project.sources[call.file].bundle ? .module : .unknown
    }

    private static func values(
        in literal: Expression?, as types: [String], inFile file: Int, sources: OpenSources, at location: Location
    ) throws -> [(range: Range<Int>, opening: ByteString, closing: ByteString)] {
        let holes = literal?.stringLiteral?.interpolations ?? []
        guard holes.isEmpty || holes.count == types.count else {
            throw L10nError.refusal("its placeholders do not fit this literal's values", at: location)
        }
        return try zip(holes, types).map { hole, wanted in
            let value = hole.arguments.first?.value ?? hole.expression
            let type = sources.typeName(of: value, inFile: file)
            let labels = hole.arguments.map(\.label)
            if labels == ["", "format"], wanted == "String", !sources.habits.setsLocale {
                let formatted = ".formatted(" + hole.arguments[1].value.text + ")"
                return value.isOperand ? (value.range, "", formatted) : (value.range, "(", ")" + formatted)
            }
            if labels == [""] || labels == ["", "specifier"] {
                if type == wanted {
                    return (value.range, "", "")
                }
                // Only a number gives such a placeholder.
                if wanted != "String" {
                    return (value.range, "\(wanted)(", ")")
                }
            }
            throw L10nError.refusal(
                "\(hole.expression.text.quoted) may be no String; give it as String(…) if it is one", at: location)
        }
    }

    var argumentCount: Int { values.count }

    var valueTexts: [ByteString] { values.map { literal.file.text.slice($0.range) } }

    /// What two uses must have in common to share a member.
    var manner: [ByteString?] {
        [call.lookup.defaultText, "\(values.count) \(bundle)"]
    }

    /// The call without what cannot change its result.
    var essence: [ByteString] {
        let unsaid = [call.lookup.commentRange, literal.range].compactMap { $0 }
        let names = (whole?.names ?? []).map(\.bytes).filter { $0 != "comment" }
        let others = (whole?.stringLiterals ?? []).filter { own in
            !unsaid.contains { $0.contains(own.range.lowerBound) }
        }
        return names + others.map(\.value)
    }

    /// Whether the call means the same in a file of declarations.
    func canBeCopied(sources: OpenSources) -> Bool {
        guard let whole, values.isEmpty,
            kind == .call || (kind == .localized && whole.firstName?.spells("String") == true)
        else { return false }
        return sources.meansTheSameAnywhere(whole, inFile: call.file)
    }

    /// `isMarkdown` says whether the key's text is.
    func splices(for symbol: String, of type: KeyValueType, isMarkdown: Bool, sources: OpenSources) throws -> [Splice] {
        let name = ByteString(symbol)
        switch (kind, type) {
        case (.view, .resource), (.view, .viewKey), (.viewKey, .viewKey), (.resource, .resource):
            return splices(putting: name, in: range)
        case (.dialog, .resource):
            return splices(putting: "IntentDialog(" + name, in: range, closing: ")")
        case (.localized, .resource):
            return splices(putting: "localized: " + name, in: range)
        case (.call, .string), (.localized, .string):
            guard canBeCopied(sources: sources), let whole else { break }
            return splices(putting: name, in: whole.range)
        case (.view, .string) where !isMarkdown && !sources.habits.setsLocale:
            return splices(putting: name, in: range)
        case (.viewKey, _) where !isMarkdown && (type == .resource || !sources.habits.setsLocale):
            // A key that is nothing but a value shows that value.
            return splices(putting: "\"\\(" + name, in: literal.range, closing: ")\"")
        default: break
        }
        throw L10nError.refusal(
            "this use needs another type than the key's others, or names what only its file sees", at: location)
    }

    /// The values stay where they are, since one may hold another lookup.
    private func splices(putting opening: ByteString, in range: Range<Int>, closing: ByteString = .empty) -> [Splice] {
        guard let first = values.first, let last = values.last else { return [Splice(range, opening + closing)] }
        let gaps = zip(values, values.dropFirst()).map {
            Splice($0.range.upperBound..<$1.range.lowerBound, $0.closing + ", " + $1.opening)
        }
        return [Splice(range.lowerBound..<first.range.lowerBound, opening + "(" + first.opening)] + gaps
            + [Splice(last.range.upperBound..<range.upperBound, last.closing + ")" + closing)]
    }
}
