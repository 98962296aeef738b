import L10nModel
import L10nText

extension Table {
    /// The table with the source texts of its storyboard or XIB; unchanged if that cannot be read.
    /// `namesakes` gives the bytes of each other file that the table may translate, or nil for one that is unreadable.
    package func joined(withInterface bytes: [UInt8], at path: String, namesakes: () -> [[UInt8]?]) -> Table {
        guard let texts = Self.interfaceTexts(in: bytes) else { return self }
        let interface = TableInterface(
            path: path, texts: texts,
            keysOfDeletedViews: keysOfDeletedViews(in: bytes, texts: texts, namesakes: namesakes))
        var table = self
        table.interface = interface
        guard !isCatalog else { return table }
        // No `.strings` file has to hold the source text, so the storyboard's stands in for an entry.
        for text in texts {
            if let index = table.index(of: text.key) {
                guard let comment = InterfaceComment.updating(table.entries[index].comment, to: text) else { continue }
                table.setComment(comment, ofEntry: index)
            } else if !text.isUnseen {
                var entry = Entry(key: text.key, position: text.position)
                entry.file = table.interfaceFileIndex
                entry.extractionState = .untracked
                entry.comment = InterfaceComment.comment(for: text)
                table.append(entry)
            }
        }
        return table
    }

    private static func interfaceTexts(in bytes: [UInt8]) -> [InterfaceText]? {
        (try? XMLReader.tree(of: bytes, skipping: InterfaceReader.layoutElements)).flatMap(InterfaceReader.texts)
    }

    /// An id that stands anywhere in a file keeps its keys, whatever the reader makes of its element.
    private func keysOfDeletedViews(in bytes: [UInt8], texts: [InterfaceText], namesakes: () -> [[UInt8]?])
        -> Set<ByteString>
    {
        let liveIDs = Set(texts.map(\.objectID))
        var missingIDs = Set(entries.compactMap { InterfaceField.objectID(in: $0.key) }).subtracting(liveIDs)
        func dropIDs(in file: [UInt8]) {
            guard let text = try? TextEncoding.text(of: file), !text.includes(byte: 0) else {
                return missingIDs.removeAll()
            }
            for value in text.split(whereSeparator: "\"'<>".utf8.contains) {
                missingIDs.remove(ByteString(Array(value)))
            }
        }
        dropIDs(in: bytes)
        guard !missingIDs.isEmpty else { return [] }
        for file in namesakes() {
            guard let file, (try? XMLReader.tree(of: file, skipping: ["objects", "scenes"])) != nil else { return [] }
            dropIDs(in: file)
        }
        return Set(entries.map(\.key).filter { InterfaceField.objectID(in: $0).map(missingIDs.contains) == true })
    }
}
