import L10nText

/// A config under edit. Its comments and layout stay.
package struct ConfigDocument {
    private let encoding: TextEncoding
    private var text: ByteString

    /// `bytes` is nil for a config that does not exist yet.
    package init(_ bytes: [UInt8]?) throws {
        encoding = TextEncoding(markOf: bytes ?? [])
        text = try TextEncoding.text(of: bytes ?? [])
        if text.trimmed.isEmpty {
            text = "{\n}\n"
        }
    }

    package var bytes: [UInt8] { encoding.encode(text) }

    package mutating func set(_ name: StaticString, to value: String) throws {
        try set(name, spelled: Self.quoted(value))
    }

    /// Items that `isSame` finds in the list already keep their spelling and their place.
    package mutating func set(_ name: StaticString, to items: [String], isSame: (String, String) -> Bool) throws {
        guard let old = try root()[name]?.children.map(\.text.string) else {
            let list = items.map(Self.quoted).joined(by: ", ")
            return try set(name, spelled: "[" + list + "]")
        }
        for item in items where !old.contains(where: { isSame($0, item) }) {
            guard let list = try root()[name] else { continue }
            append(Self.quoted(item), to: list)
        }
        for (place, item) in old.enumerated().reversed() where !items.contains(where: { isSame($0, item) }) {
            guard let list = try root()[name] else { continue }
            text = text.applying(text.splices(removing: list.children[place], from: list))
        }
    }

    private mutating func set(_ name: StaticString, spelled value: ByteString) throws {
        let root = try root()
        if let old = root[name] {
            text = text.applying([Splice(old.range, value)])
        } else {
            append("\"\(name)\": \(value)", to: root)
        }
    }

    private mutating func append(_ item: ByteString, to container: ProjectNode) {
        let splices = text.splices(appending: [item], to: container, unit: "  ", endsInComma: false)
        text = text.applying(splices)
    }

    private func root() throws -> ProjectNode {
        try ProjectParser.root(of: text, isJSON: true)
    }

    private static func quoted(_ text: String) -> ByteString {
        JSONStyle.plain.text(of: JSONValue(text))
    }
}
