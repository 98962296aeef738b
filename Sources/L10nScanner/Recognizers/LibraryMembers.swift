import L10nSyntax

/// Members such as `localized`, which look their string up unless the app defines them for something else.
package enum LibraryMembers {
    static let names: Set<String> = [
        "localized", "localize", "localised", "localise", "localizedFormat", "localizedPlural", "l10n", "i18n",
    ]

    /// Whether a use of one could be a member of a string.
    package static func mayBeOnString(_ name: Name) -> Bool {
        guard name.isMember, !name.isImplicitMember || name.startsKeyPath, name.assignedValue == nil else {
            return false
        }
        // `environment.l10n.title` is a namespace.
        return name.receiver?.stringLiteral != nil || !name.startsChain || name.text.hasPrefix("local")
    }
}
