import L10nModel
import L10nText

/// One text of an element of a storyboard or a XIB, under the name that Xcode gives it in a table.
struct InterfaceField {
    let property: String
    let text: ByteString
    let part: InterfaceText.Part

    /// By element: the attributes whose name is also the table's.
    private static let plainProperties: [String: [String]] = [
        "label": ["text"],
        "textField": ["text", "placeholder"],
        "textView": ["text"],
        "searchBar": ["text", "placeholder", "prompt"],
        "button": ["title"],
        "switch": ["title"],
        "navigationItem": ["title", "prompt"],
        "barButtonItem": ["title"],
        "tabBarItem": ["title"],
        "tableViewSection": ["headerTitle", "footerTitle"],
        "viewController": ["title"],
        "tableViewController": ["title"],
        "collectionViewController": ["title"],
        "controller": ["title"],
        "window": ["title"],
        "box": ["title"],
        "menu": ["title"],
        "menuItem": ["title"],
        "buttonCell": ["title", "alternateTitle"],
        "textFieldCell": ["title", "placeholderString"],
        "secureTextFieldCell": ["placeholderString"],
        "searchFieldCell": ["placeholderString"],
        "tabViewItem": ["label"],
        "toolbarItem": ["label", "paletteLabel", "toolTip"],
    ]
    private static let screens: Set<String> = [
        "navigationItem", "tabBarItem", "viewController", "tableViewController", "collectionViewController",
        "controller", "window",
    ]
    /// How the other properties start.
    private static let otherProperties: Set<String> = [
        "normalTitle", "highlightedTitle", "selectedTitle", "disabledTitle", "configuration", "accessibilityLabel",
        "accessibilityHint", "segmentTitles", "scopeButtonTitles", "headerCell",
    ]
    private static let allProperties: Set<String> = otherProperties.union(plainProperties.values.joined())

    /// The id in a key such as `aBc-12-xYz.normalTitle`. Nil for a key that Interface Builder does not make.
    static func objectID(in key: ByteString) -> ByteString? {
        guard let dot = key.find(byte: .dot), dot > 0, !key.includes(byte: .space) else { return nil }
        let name = ByteString(Array(key.slice(from: dot + 1).prefix(while: \.isLetter))).string
        guard allProperties.contains(name) || name.hasPrefix("ibShadowed") || name.hasPrefix("ibExternal") else {
            return nil
        }
        return key.slice(0..<dot)
    }

    static func all(of element: XMLTree) -> [InterfaceField] {
        var fields: [InterfaceField] = []
        func add(_ property: String, _ text: ByteString?, _ part: InterfaceText.Part = .title) {
            if let text, !text.isEmpty {
                fields.append(InterfaceField(property: property, text: text, part: part))
            }
        }
        for property in plainProperties[element.name] ?? [] {
            add(property, element.string(property), part(property, of: element))
        }
        if element.name != "toolbarItem" {
            add("ibShadowedToolTip", element.string("toolTip"), .toolTip)
        }
        for case .element(let child) in element.contents {
            switch child.name {
            case "state":
                add("\(child["key"] ?? "normal")Title", child.string("title"))
            case "buttonConfiguration":
                add("configuration.title", child.string("title"))
                add("configuration.subtitle", child.string("subtitle"))
            case "accessibility":
                add("accessibilityLabel", child.string("label"), .accessibility)
                add("accessibilityHint", child.string("hint"), .accessibility)
            case "tableHeaderCell":
                add("headerCell.title", child.string("title"))
            case "segments":
                for (number, segment) in child.children.enumerated() {
                    add("segmentTitles[\(number)]", segment.string("title"))
                    add("ibShadowedLabels[\(number)]", segment.string("label"))
                }
            default:
                break
            }
        }
        return fields
    }

    private static func part(_ property: String, of element: XMLTree) -> InterfaceText.Part {
        switch property {
        case "placeholder", "placeholderString": .placeholder
        case "toolTip": .toolTip
        case "headerTitle": .sectionHeader
        case "footerTitle": .sectionFooter
        default: screens.contains(element.name) ? .screenTitle : .title
        }
    }
}

extension XMLTree {
    /// An attribute, or the child that holds it where it is long or has several lines.
    fileprivate func string(_ name: String) -> ByteString? {
        if let value = self[name] {
            return value
        }
        for case .element(let child) in contents where child.name == "string" || child.name == "mutableString" {
            // Control characters make Xcode encode the text.
            if child["key"]?.string == name, child["base64-UTF8"] == nil {
                return child.text
            }
        }
        return nil
    }
}
