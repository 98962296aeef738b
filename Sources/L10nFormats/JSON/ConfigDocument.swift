import L10nText

/// A config under edit. Its comments and layout stay.
package struct ConfigDocument {
    private let encoding: TextEncoding
    private var text: ByteString

    /// Nil for one that does not exist yet.
    package init(_ bytes: [UInt8]?) throws {
        encoding = TextEncoding(markOf: bytes ?? [])
        text = try TextEncoding.text(of: bytes ?? [])
        if text.trimmed.isEmpty { text = "{\n}\n" }
    }

    package var bytes: [UInt8] { encoding.encode(text) }

    package mutating func set(_ name: StaticString, to value: String) throws {
        try set(name, spelled: Self.quoted(value))
    }

    /// Items that `isSame` finds in the list already keep their spelling and their place.
    package mutating func set(_ name: StaticString, to items: [String], isSame: (String, String) -> Bool) throws {
        guard let old = try root()[name]?.children.map(\.text.string) else {
            return try set(
                name, spelled: "[" + ByteString(items.map { Self.quoted($0).string }.joined(separator: ", ")) + "]")
        }
        for item in items where !old.contains(where: { isSame($0, item) }) {
            guard let list = try root()[name] else { continue }
            text = text.applying(text.splices(appending: [Self.quoted(item)], to: list, unit: "  ", endsInComma: false))
        }
        for (place, item) in old.enumerated().reversed() where !items.contains(where: { isSame($0, item) }) {
            guard let list = try root()[name] else { continue }
            text = text.applying(text.splices(removing: list.children[place], from: list))
        }
    }

    private mutating func set(_ name: StaticString, spelled value: ByteString) throws {
        let root = try root()
        text = text.applying(
            root[name].map { [Splice($0.range, value)] }
                ?? text.splices(appending: ["\"\(name)\": \(value)"], to: root, unit: "  ", endsInComma: false))
    }

    private func root() throws -> ProjectNode { try ProjectParser.root(of: text, isJSON: true) }

    private static func quoted(_ text: String) -> ByteString { JSONStyle.plain.text(of: JSONValue(text)) }
}
