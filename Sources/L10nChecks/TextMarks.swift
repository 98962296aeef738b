import L10nText

/// Bold marks, bare URLs and inflection, as a translation may damage them.
enum TextMarks {
    static let inflection: ByteString = "](inflect: true)"

    /// What is damaged in a translation, worded to follow its name.
    static func damage(in text: ByteString, original: ByteString) -> String? {
        if original.includes("**"), hasSoundBoldMarks(original), !hasSoundBoldMarks(text) {
            return "has ** marks that are no longer Markdown; they must come in pairs, with no space inside"
        }
        if original.includes(inflection),
            text.includes("^["),
            !ByteString(text.filter { $0 != .space }).includes("](inflect:true")
        {
            return "has damaged inflection marks; write ^[text](inflect: true)"
        }
        for address in bareAddresses(in: original) {
            guard let start = text.find(address) else { continue }
            let end = start + address.count
            guard text[end] >= 0x80 else { continue }
            let rest = text.slice(from: end).string.prefix { !$0.isWhitespace }
            guard rest.contains(where: \.isLetter) else { continue }
            return "runs \(address) into '\(rest.prefix(6))', which becomes part of the link; put a space between them"
        }
        return nil
    }

    private static func hasSoundBoldMarks(_ text: ByteString) -> Bool {
        let marked = text.replacingAll("***", with: "**").replacingAll("**", with: "\0")
        let pieces = marked.components(separatedBy: 0)
        guard !pieces.count.isMultiple(of: 2) else { return false }
        return stride(from: 1, to: pieces.count, by: 2).allSatisfy { index in
            let bold = pieces[index]
            return !bold.isEmpty && bold.trimmed.count == bold.count
        }
    }

    /// The URLs that no Markdown link or tag encloses.
    private static func bareAddresses(in text: ByteString) -> [ByteString] {
        guard text.includes("http") else { return [] }
        return text.split(whereSeparator: \.isSpace).compactMap { piece in
            let word = ByteString(Array(piece))
            guard word.hasPrefix("https://") || word.hasPrefix("http://") else { return nil }
            let unpunctuated = word.reversed().drop { ".,;:!?)".utf8.contains($0) }
            let address = ByteString(unpunctuated.reversed())
            guard address.includes(byte: .dot) else { return nil }
            return address
        }
    }
}
