import L10nModel
import L10nSyntax
import L10nText

/// Types, and the members in them that may declare a key.
enum Symbols {
    struct Member {
        let record: StaticMember
        /// The literal that is its value.
        let literal: StringLiteral?
    }

    /// Attributes that let code reach a member without naming it.
    private static let exposingAttributes: Set<String> = ["objc", "IBInspectable", "IBAction", "_dynamicReplacement"]

    /// A type inside a function is as hidden as a private one.
    static func scope(of type: Declaration, kind: TypeScope.Kind, isLocal: Bool) -> TypeScope {
        var scope = TypeScope(path: type.typePath, kind: kind, ordinal: type.ordinal)
        scope.position = type.name?.position ?? .start
        scope.inherited = type.inherited
        scope.isPrivate = type.modifiers.contains(.private) || isLocal
        scope.isPublic = type.modifiers.contains(.public)

        return scope
    }

    static func alias(_ declaration: Declaration, in context: DeclarationContext) -> TypeAlias? {
        guard let name = declaration.name, let target = declaration.initialValue?.firstName?.chain else { return nil }
        return TypeAlias(
            name: name.text, target: target.names.map(\.text), scope: context.scope, position: name.position)
    }

    /// The cases that stand for strings.
    static func cases(of statement: Declaration, in context: DeclarationContext) -> [Member] {
        guard let scope = context.scope, let type = context.type else { return [] }
        return statement.cases.compactMap { item in
            let literal = item.rawValue?.stringLiteral
            guard literal?.isInterpolated == false || (type.hasStringRawValues && item.whole.name != nil) else {
                return nil
            }
            var record = StaticMember(
                name: item.name.text, scope: scope, position: item.name.position, ordinal: statement.ordinal)
            record.isCase = true
            record.isOfOwnType = true
            record.isPublic = type.isPublic
            record.isConditional = statement.isConditionalInItsType
            record.value = literal?.value ?? item.name.bytes.detached
            record.valueRange = literal?.range
            return Member(record: record, literal: literal)
        }
    }

    /// Nil for a member that does more than give one value: deleting it could change what the app does.
    static func staticMember(_ declaration: Declaration, in context: DeclarationContext) -> Member? {
        guard let scope = context.scope,
            let type = context.type,
            let name = declaration.name,
            !declaration.modifiers.contains(.dispatched),
            let value = soleExpression(of: declaration),
            !declaration.attributes.contains(where: { exposingAttributes.contains($0.text) })
        else { return nil }
        var record = StaticMember(name: name.text, scope: scope, position: name.position, ordinal: declaration.ordinal)
        record.expression = value.range
        record.isPublic = declaration.access == .public
        let maker =
            declaration.type ?? value.firstName.flatMap { $0.chain.last.isInitializer ? $0 : $0.chain.last }
        record.isOfOwnType = !declaration.hasArrayType && maker.map { $0.isSelfType || $0.text == type.name } == true
        let literal =
            declaration.kind == .property && !context.hasLocalizedResult ? constant(value, of: type) : nil
        record.value = literal?.value
        record.valueRange = literal?.range
        return Member(record: record, literal: literal)
    }

    /// The value of a property, or the result of a body that has no other statement but one that fetches the format.
    private static func soleExpression(of member: Declaration) -> Expression? {
        var value = member.initialValue
        if value == nil,
            member.type != nil,
            case let statements = member.statements,
            let result = statements.last?.result
        {
            if statements.count == 1 {
                value = result
            } else if statements.count == 2,
                let format = statements[0].constant,
                let call = result.call,
                FormatCalls.isFormat(call),
                call.arguments.first?.value.name?.hash == format.name.hash,
                !result.containsStatements
            {
                value = format.value
            }
        }
        return value?.isEmpty == false && value?.containsStatements == false ? value : nil
    }

    /// The literal of `"key"`, or of a key type's own `Key(rawValue: "key")`.
    private static func constant(_ value: Expression, of type: TypeScope) -> StringLiteral? {
        var text = value
        if let call = value.call, let first = value.firstName {
            let isOwnType = first.isSelfType || type.path.contains(first.text)
            let isMaker =
                call.callee.isInitializer
                ? call.callee.isImplicitMember || (isOwnType && call.callee.qualifier?.isMember == false)
                : isOwnType && !call.callee.isMember
            guard isMaker,
                first.lookupAPI == nil,
                case let arguments = call.arguments,
                arguments.count == 1,
                arguments[0].label != "localized"
            else { return nil }
            text = arguments[0].value
        }
        return text.stringLiteral.flatMap { $0.isInterpolated ? nil : $0 }
    }
}
