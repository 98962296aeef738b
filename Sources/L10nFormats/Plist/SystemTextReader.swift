import L10nModel
import L10nText

/// Finds the texts that the system shows in an `Info.plist`, a settings page, an intent definition, a storyboard or a XIB.
package enum SystemTextReader {
    private static let settingFields: Set<ByteString> = ["Title", "FooterText", "Titles", "ShortTitles"]
    /// By element: its attributes that a table can translate.
    private static let interfaceFields: [String: [String]] = [
        "label": ["text"],
        "textField": ["placeholder"],
        "textView": ["text"],
        "searchBar": ["placeholder"],
        "navigationItem": ["title"],
        "barButtonItem": ["title"],
        "tabBarItem": ["title"],
        "tableViewSection": ["headerTitle", "footerTitle"],
        "menuItem": ["title"],
        "buttonCell": ["title"],
        "textFieldCell": ["title", "placeholderString"],
        "tabViewItem": ["label"],
        "toolbarItem": ["label"],
    ]
    /// What Interface Builder fills a new view with.
    private static let fillers: Set<ByteString> = [
        "Label", "Title", "Button", "Item", "Detail", "Subtitle", "Text Cell", "Table View Cell", "Multiline Label",
        "Check", "Radio", "Tab", "Item 1", "Item 2", "Item 3", "Root View Controller",
    ]
    /// The elements whose texts code fills in.
    private static let templates: Set<String> = ["prototypes", "collectionViewCell", "tableCellView", "tableColumn"]

    package static func texts(in tree: XMLTree, path: String) -> [SystemText] {
        guard tree.name == "plist" else {
            guard path.folder.fileName == "Base.lproj", tree["launchScreen"] != "YES" else { return [] }
            var found: [SystemText] = []
            var outlets: Set<ByteString> = []
            collectOutlets(in: tree, into: &outlets)
            collect(tree, table: path.fileStem, outlets: outlets, into: &found)
            return found
        }
        guard let top = tree.children.first, let root = try? PlistNode(top) else { return [] }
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

    /// Each text stands beside its key, as `INIntentTitle` does beside `INIntentTitleID`.
    private static func intentTexts(in node: PlistNode, table: String) -> [SystemText] {
        node.members.flatMap { member -> [SystemText] in
            guard member.value.kind == .string else { return intentTexts(in: member.value, table: table) }
            guard let key = node[member.name + "ID"]?.text, member.value.text.hasWords else { return [] }
            return [SystemText(.intent, table: table, key: key, texts: [member.value.text], at: member.position)]
        }
    }

    private static func collectOutlets(in element: XMLTree, into outlets: inout Set<ByteString>) {
        if element.name == "outlet" {
            outlets.insert(element["destination"] ?? .empty)
        }
        for case .element(let child) in element.contents {
            collectOutlets(in: child, into: &outlets)
        }
    }

    private static func collect(
        _ element: XMLTree, table: String, outlets: Set<ByteString>, into found: inout [SystemText]
    ) {
        let isControl =
            interfaceFields[element.name] != nil || element.name == "button" || element.name == "popUpButton"
        guard isControl || !element.contents.isEmpty else { return }
        let id = element["id"] ?? .empty
        guard !templates.contains(element.name), element["hidden"] != "YES" else { return }
        if isControl {
            // Code may well set the text of a view that has its own class, an outlet or a binding.
            if element["customClass"] != nil || outlets.contains(id) {
                return
            }
            if element.child("connections")?.child("binding") != nil {
                return
            }
        }
        let names = interfaceFields[element.name] ?? []
        var fields: [(name: String, text: ByteString?)] = names.map { ($0, element[$0]) }
        if element.name == "button" {
            let normalState = element.children.first { $0.name == "state" && $0["key"] == "normal" }
            fields.append(("normalTitle", normalState?["title"]))
        }
        for (name, text) in fields {
            guard let text, text.hasWords, element["systemItem"] == nil else { continue }
            if fillers.contains(text) || text.hasPrefix("Lorem ipsum") {
                continue
            }
            found.append(
                SystemText(.interface, table: table, key: "\(id).\(name)", texts: [text], at: element.position))
        }
        for case .element(let child) in element.contents {
            collect(child, table: table, outlets: outlets, into: &found)
        }
    }
}
