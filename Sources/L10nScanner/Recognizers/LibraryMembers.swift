import L10nModel
import L10nSyntax

/// Members such as `localized`, which look their string up unless the app defines them for something else.
package enum LibraryMembers {
    /// Nil unless `name` could be such a member of a string.
    package static func use(at name: Name) -> MemberSignature? {
        guard name.isMember, !name.isImplicitMember || name.startsKeyPath, name.assignedValue == nil else { return nil }
        let isOnLiteral: Bool = name.receiver?.stringLiteral != nil
        // `environment.l10n.title` is a namespace.
        guard isOnLiteral || !name.startsChain || name.text.hasPrefix("local") else { return nil }
        let label: String? = name.call.flatMap { $0.arguments.first?.label }
        return MemberSignature(name: name.text, firstLabel: label, isOnString: isOnLiteral)
    }

    /// Each way in which a use of the member can start.
    static func signatures(of member: Declaration, in scene: Scene) -> [MemberSignature] {
        let names: [Name] = member.kind == .cases ? member.cases.map(\.name) : member.name.map { [$0] } ?? []
        guard member.kind != .import, let name = names.first(where: \.isLibraryWrapper)?.text else { return [] }
        let parameters: [Parameter] = member.parameters
        let optional: Int = parameters.prefix { $0.defaultValue != nil || $0.isVariadic }.count
        let labels: [String?] =
            parameters.prefix(optional + 1).map(\.label) + (optional == parameters.count ? [nil] : [])
        return labels.map { MemberSignature(name: name, firstLabel: $0, isOnString: scene.extendsString) }
    }
}
