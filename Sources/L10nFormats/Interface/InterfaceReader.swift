import L10nModel
import L10nText

/// Finds the texts of a storyboard or a XIB, and what is connected to each.
package struct InterfaceReader {
    /// What the elements around a text say about it.
    private struct Surroundings {
        /// The views through which code can set it, such as the button around a cell.
        var holders: [XMLTree] = []
        var controller: String?
        var isInPrototype: Bool = false
        /// The labels that belong to a cell's style, which its data source fills.
        var cellLabels: [ByteString] = []
        /// By label: the outlets of its cell.
        var cellOutlets: [ByteString: [InterfaceText.Outlet]] = [:]
        /// Whether a view around it is hidden, and has no outlet that could show it.
        var isHidden: Bool = false
    }

    /// Most of a file is these, which hold no text.
    package static let layoutElements: Set<String> = [
        "constraints", "rect", "autoresizingMask", "color", "font", "fontDescription", "modifierMask", "behavior",
    ]
    /// What Interface Builder fills a new view with, and what developers type in its place. In lower case.
    private static let fillers: Set<ByteString> = [
        "label", "title", "button", "item", "detail", "subtitle", "text cell", "table view cell", "multiline label",
        "check", "radio", "tab", "item 1", "item 2", "item 3", "root view controller", "window", "box", "menu",
        "otherviews", "first", "second", "text", "placeholder", "header cell", "field", "toolbar item", "custom view",
        "table view", "view controller", "switch",
    ]
    private static let prototypes: Set<String> = [
        "prototypes", "collectionViewCell", "collectionReusableView", "tableCellView", "tableRow",
    ]
    /// The elements that are a part of the control around them.
    private static let controlParts: Set<String> = [
        "buttonCell", "textFieldCell", "secureTextFieldCell", "searchFieldCell", "segmentedCell", "popUpButtonCell",
    ]
    private static let textBindings: Set<ByteString> = [
        "title", "label", "attributedString", "displayPatternValue1", "displayPatternTitle1", "content",
        "contentValues",
    ]

    private let isAppKit: Bool
    private let classPrefix: String
    private var outlets: [ByteString: [InterfaceText.Outlet]] = [:]
    /// The class of the File's Owner.
    private var owner: String?
    private var texts: [InterfaceText] = []

    /// Nil for XML of another kind, such as a XIB from before Xcode 5.
    package static func texts(in tree: XMLTree) -> [InterfaceText]? {
        guard tree.name == "document", tree.child("objects") != nil || tree.child("scenes") != nil else { return nil }
        var reader = InterfaceReader(type: tree["type"] ?? .empty)
        reader.collectOutlets(in: tree)
        // The system draws a launch screen before any table is read.
        reader.collect(tree, in: Surroundings(controller: reader.owner, isHidden: tree["launchScreen"] == "YES"))
        return reader.texts
    }

    private init(type: ByteString) {
        isAppKit = type.includes(".Cocoa.")
        if isAppKit {
            classPrefix = "NS"
        } else if type.includes("WatchKit") {
            classPrefix = "WKInterface"
        } else {
            classPrefix = "UI"
        }
    }

    private mutating func collectOutlets(in element: XMLTree) {
        if element["id"] == "-1" && !isAppKit || element["id"] == "-2" && isAppKit {
            owner = element.customClass
        }
        for case .element(let child) in element.contents {
            guard child.name == "connections" else {
                collectOutlets(in: child)
                continue
            }
            for link in child.children where link.name == "outlet" || link.name == "outletCollection" {
                guard let view = link["destination"], let property = link["property"]?.string else { continue }
                outlets[view, default: []].append(InterfaceText.Outlet(owner: element.customClass, property: property))
            }
        }
    }

    private mutating func collect(_ element: XMLTree, in outer: Surroundings) {
        let surroundings = self.surroundings(of: element, in: outer)
        if let id = element["id"] {
            for field in InterfaceField.all(of: element) {
                texts.append(text(field, of: element, id: id, in: surroundings))
            }
        }
        for case .element(let child) in element.contents where child.name != "connections" {
            collect(child, in: surroundings)
        }
    }

    private func surroundings(of element: XMLTree, in outer: Surroundings) -> Surroundings {
        var inner = outer
        if Self.prototypes.contains(element.name) {
            inner.isInPrototype = true
        }
        guard let id = element["id"] else { return inner }
        let isInPopUp = outer.holders.first?.name == "popUpButton"
        let isInMenu = element.name == "menu" && outer.holders.last?.name == "menuItem"
        if Self.controlParts.contains(element.name) || isInPopUp || isInMenu {
            inner.holders.append(element)
        } else {
            inner.holders = [element]
        }
        if element.name.lowercased().hasSuffix("controller") {
            inner.controller = element.customClass
        }
        if element.name == "tableViewCell" {
            inner.cellLabels = [element["textLabel"], element["detailTextLabel"]].compactMap { $0 }
            // A cell at the top of a XIB is a prototype too.
            inner.isInPrototype = outer.isInPrototype || outer.holders.isEmpty
            for label in inner.cellLabels {
                inner.cellOutlets[label] = outlets[id]
            }
        }
        if element["hidden"] == "YES", outlets[id] == nil, !element.hasBinding(named: ["hidden"]) {
            inner.isHidden = true
        }
        return inner
    }

    private func text(_ field: InterfaceField, of element: XMLTree, id: ByteString, in surroundings: Surroundings)
        -> InterfaceText
    {
        let holders = surroundings.holders
        var text = InterfaceText(
            objectID: id, property: field.property, viewClass: classPrefix + element.name.capitalizedFirst,
            text: field.text, at: element.position)
        text.part = field.part
        text.note = element.note
        text.outlets = holders.flatMap { outlets[$0["id"] ?? .empty] ?? [] } + (surroundings.cellOutlets[id] ?? [])
        text.classes = holders.compactMap(\.customClass)
        if [.screenTitle, .sectionHeader, .sectionFooter].contains(field.part), let name = surroundings.controller {
            text.classes = (text.classes + [name]).uniqued()
        }
        text.attributeValues = holders.flatMap(\.runtimeAttributeValues)
        text.mayBeReplaced = surroundings.isInPrototype || holders.contains { $0["tag"] != nil && !isAppKit }
        text.isUnseen =
            surroundings.isHidden || Self.isFiller(field.text) || text.note?.includes("-ignore!") == true
            || isFilledWithData(field, of: element, in: surroundings) || !Self.isDrawn(field, of: element)
        return text
    }

    private static func isFiller(_ text: ByteString) -> Bool {
        let words = text.trimmed.lowercased
        let isBracketed = ["{}", "[]", "<>", "__", "**"].contains {
            $0.utf8.first == words.first && $0.utf8.last == words.last
        }
        return fillers.contains(words) || words.hasPrefix("lorem ipsum") || isBracketed || !words.hasWords
    }

    private func isFilledWithData(_ field: InterfaceField, of element: XMLTree, in surroundings: Surroundings) -> Bool {
        guard field.part == .title || field.part == .screenTitle else { return false }
        if element["key"] == "dataCell" {
            return true
        }
        // The value of a checkbox is its state, and that of a text field is its text.
        let bindings = element.name == "textFieldCell" ? Self.textBindings.union(["value"]) : Self.textBindings
        if surroundings.holders.contains(where: { $0.hasBinding(named: bindings) }) {
            return true
        }
        guard surroundings.isInPrototype else { return false }
        let isCellText = surroundings.holders.contains { holder in
            outlets[holder["id"] ?? .empty]?.contains { $0.property == "textField" && isAppKit } == true
        }
        return isCellText || surroundings.cellLabels.contains(element["id"] ?? .empty)
    }

    private static func isDrawn(_ field: InterfaceField, of element: XMLTree) -> Bool {
        guard field.part == .title || field.part == .screenTitle else { return true }
        switch element.name {
        case "barButtonItem", "tabBarItem": return element["systemItem"] == nil
        case "button": return field.property != "normalTitle" || element.child("buttonConfiguration") == nil
        case "buttonCell": return element["imagePosition"] != "only"
        case "box": return element["titlePosition"] != "noTitle" && element["boxType"] != "custom"
        case "window": return element["titleVisibility"] != "hidden"
        case "menu": return element["key"] == "submenu"
        case "viewController", "tableViewController", "collectionViewController":
            return element.child("navigationItem")?["title"] == nil
        default: return true
        }
    }
}

extension XMLTree {
    fileprivate var customClass: String? { self["customClass"]?.string }

    /// The "Comment For Localizer".
    fileprivate var note: ByteString? {
        let comments = children.first { $0["key"] == "userComments" }
        guard let comments else { return nil }
        let fragments = comments.children.map { $0["content"] ?? $0.child("string")?.text ?? .empty }
        return fragments.isEmpty ? comments.text : fragments.joined(by: .empty)
    }

    fileprivate var runtimeAttributeValues: [ByteString] {
        let attributes = child("userDefinedRuntimeAttributes")?.children ?? []
        return attributes.filter { $0["type"] == "string" }.compactMap { $0["value"] }
    }

    fileprivate func hasBinding(named names: Set<ByteString>) -> Bool {
        let links = child("connections")?.children ?? []
        return links.contains { $0.name == "binding" && names.contains($0["name"] ?? .empty) }
    }
}
