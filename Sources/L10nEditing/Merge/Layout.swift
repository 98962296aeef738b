import L10nFormats
import L10nModel
import L10nText

extension Merge {
    /// How a side arranges its entries, whatever they say.
    struct Layout {
        private let keys: [ByteString]
        private let encoding: TextEncoding
        /// Nil where the file is too short to show it.
        private let lineEnding: ByteString?
        /// A catalog's indentation and colon.
        private let spacing: ByteString

        init?(of side: Side, isCatalog: Bool) {
            guard let text = try? TextEncoding.text(of: side.bytes),
                let keys = isCatalog
                    ? try? CatalogReader.table(from: TableFile(path: side.path, format: .catalog, bytes: side.bytes))
                        .entries.map(\.key)
                    : try? StringsDocument(side.bytes).entries.map(\.key), !keys.isEmpty
            else { return nil }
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

        func differs(from other: Layout?) -> Bool {
            guard let other else { return false }
            let shared: Set<ByteString> = Set(keys).intersection(other.keys)
            return encoding != other.encoding || spacing != other.spacing
                || (lineEnding ?? other.lineEnding) != (other.lineEnding ?? lineEnding)
                || keys.filter(shared.contains) != other.keys.filter(shared.contains)
        }
    }
}
