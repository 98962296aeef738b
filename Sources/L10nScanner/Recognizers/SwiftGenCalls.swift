import L10nModel
import L10nSyntax

/// SwiftGen's `L10n.tr("Table", "key")`, whose definition may not be in the repository.
enum SwiftGenCalls {
    static func sites(in call: Call, context: DeclarationContext) -> [LookupSite] {
        guard call.callee.spells("tr"),
            context.member?.isStatic == true,
            case let arguments = call.arguments,
            arguments.count >= 2,
            arguments.prefix(2).allSatisfy({ $0.labelName == nil && $0.value.stringLiteral?.isInterpolated == false })
        else { return [] }
        let site = LookupSite(call.expression, callee: call.callee, kind: .string, in: context)
        site.read(arguments)
        site.setTable(arguments[0].value)
        site.lookup.bundle = .unknown
        site.setKey(arguments[1].value)
        return [site]
    }
}
