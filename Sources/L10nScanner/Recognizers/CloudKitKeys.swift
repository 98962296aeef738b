import L10nModel
import L10nSyntax

/// `info.alertLocalizationKey = "key"` and its kin, which CloudKit looks up in the app's default table.
enum CloudKitKeys {
    /// Those of `CKSubscription.NotificationInfo`.
    static let properties: [String] = ["alertLocalizationKey", "titleLocalizationKey", "subtitleLocalizationKey"]

    static func sites(assignedTo name: Name, in context: DeclarationContext) -> [LookupSite] {
        // An app's own models have such properties too, so the import must vouch for the receiver.
        guard name.isMember,
            let value = name.assignedValue,
            properties.contains(name.text),
            context.mayImport("CloudKit")
        else { return [] }
        let site = LookupSite(name.expression, callee: name, kind: .string, in: context)
        site.setKey(value)
        return [site]
    }
}
