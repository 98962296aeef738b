import L10nFormats
import L10nModel
import L10nText

extension Merge {
    /// How a side arranges its entries, whatever they say.
    struct Layout {
        private let keys: [ByteString]
        private let encoding: TextEncoding
        /// The line ending; nil where the file is too short to show it.
        private let lineEnding: ByteString?
        /// A catalog's indentation and colon.
        private let spacing: ByteString

        init?(of side: Side, isCatalog: Bool) {
            guard let text = try? TextEncoding.text(of: side.bytes) else { return nil }
            guard let keys = try? Self.keys(of: side, isCatalog: isCatalog), !keys.isEmpty else { return nil }
            self.keys = keys.uniqued()
            encoding = TextEncoding(markOf: side.bytes)
            lineEnding = text.contains(where: \.isLineBreak) ? text.lineEnding : nil
            guard isCatalog, let name = text.find("\"strings\""), let brace = text.find(byte: .openBrace, from: name)
            else {
                spacing = .empty
                return
            }
            spacing = text.indentation(at: name) + text.slice(name..<brace)
        }

        private static func keys(of side: Side, isCatalog: Bool) throws -> [ByteString] {
            guard isCatalog else { return try StringsDocument(side.bytes).entries.map(\.key) }
            let file = TableFile(path: side.path, format: .catalog, bytes: side.bytes)
            return try CatalogReader.table(from: file).entries.map(\.key)
        }

        func differs(from other: Layout?) -> Bool {
            guard let other else { return false }
            if encoding != other.encoding || spacing != other.spacing {
                return true
            }
            if let lineEnding, let otherEnding = other.lineEnding, lineEnding != otherEnding {
                return true
            }
            let shared = Set(keys).intersection(other.keys)
            return keys.filter(shared.contains) != other.keys.filter(shared.contains)
        }
    }
}
