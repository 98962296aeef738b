import L10nModel
import L10nText

/// Finds the texts that the system shows in an `Info.plist`, a settings page or an intent definition.
package enum SystemTextReader {
    private static let settingFields: Set<ByteString> = ["Title", "FooterText", "Titles", "ShortTitles"]

    private static let descriptionName: ByteString = "INIntentDescription"

    package static func texts(in tree: XMLTree, path: String) -> [SystemText] {
        guard tree.name == "plist", let top = tree.children.first, let root = try? PlistNode(top) else { return [] }
        return texts(in: root, path: path)
    }

    package static func texts(in root: PlistNode, path: String) -> [SystemText] {
        if path.fileExtension == "intentdefinition" {
            return intentTexts(in: root, table: path.fileStem)
        }
        if let pages = root["PreferenceSpecifiers"],
            path.folder.fileExtension == "bundle",
            let table = root["StringsTable"]?.text.string
        {
            guard !isListOfLicences(pages, path: path) else { return [] }
            let fields = pages.members.flatMap(\.value.members).filter { settingFields.contains($0.name) }
            let values = fields.flatMap { [$0.value] + $0.value.members.map(\.value) }
            return values.filter(\.text.hasWords).map { value in
                SystemText(.setting, table: table, key: value.text, texts: [value.text], at: value.position)
            }
        }
        let permissions = root.members.filter { $0.name.hasSuffix("UsageDescription") && $0.value.kind == .string }
        return permissions.map { member in
            SystemText(
                .permission, table: Table.infoPlistName, key: member.name, texts: [member.value.text],
                at: member.position)
        }
    }

    /// Such a page is generated, and a licence is shown as its authors wrote it.
    private static func isListOfLicences(_ rows: PlistNode, path: String) -> Bool {
        let place = ByteString(path.folder.fileName + "/" + path.fileName).lowercased
        if ["acknowledg", "licens", "licenc", "credits"].contains(where: place.includes) {
            return true
        }
        let footers = rows.members.compactMap { $0.value["FooterText"]?.text.lowercased }
        let licences = footers.count { $0.count > 200 && ["copyright", "license"].contains(where: $0.includes) }
        return licences > 0 && Share.half.isReached(by: licences, of: rows.members.count)
    }

    /// Each text stands beside its key, as `INIntentTitle` does beside `INIntentTitleID`.
    private static func intentTexts(in node: PlistNode, table: String) -> [SystemText] {
        node.members.flatMap { member -> [SystemText] in
            guard member.value.kind == .string else { return intentTexts(in: member.value, table: table) }
            if member.name == descriptionName + "ID" {
                let words = node[descriptionName]?.text ?? .empty
                let position = node.members.first { $0.name == descriptionName }?.position ?? member.position
                var description = SystemText(
                    .intent, table: table, key: member.value.text, texts: [words], at: position)
                description.isDescription = true
                let needsNone = node["INIntentType"]?.text == "System" || node["INIntentEligibleForWidgets"] != nil
                return needsNone && words.isEmpty ? [] : [description]
            }
            guard member.name != descriptionName, let key = node[member.name + "ID"]?.text, member.value.text.hasWords
            else { return [] }
            return [SystemText(.intent, table: table, key: key, texts: [member.value.text], at: member.position)]
        }
    }
}
