import L10nText

/// Bold marks, bare URLs and inflection, as a translation may damage them.
enum TextMarks {
    static let inflection: ByteString = "](inflect: true)"

    /// It follows the name of the translation.
    static func damage(in text: ByteString, original: ByteString) -> String? {
        if original.includes("**"), hasSoundBoldMarks(original), !hasSoundBoldMarks(text) {
            return "has ** marks that are no longer Markdown; they must come in pairs, with no space inside"
        }
        if original.includes(inflection), text.includes("^["),
            !ByteString(text.filter { $0 != .space }).includes("](inflect:true")
        {
            return "has damaged inflection marks; write ^[text](inflect: true)"
        }
        for address in bareAddresses(in: original) {
            guard let end = text.find(address).map({ $0 + address.count }), text[end] >= 0x80,
                case let rest = text.slice(from: end).string.prefix(while: { !$0.isWhitespace }),
                rest.contains(where: \.isLetter)
            else { continue }
            return "runs \(address) into '\(rest.prefix(6))', which becomes part of the link; put a space between them"
        }
        return nil
    }

    private static func hasSoundBoldMarks(_ text: ByteString) -> Bool {
        let pieces = text.replacingAll("***", with: "**").replacingAll("**", with: "\0").components(
            separatedBy: 0)
        return !pieces.count.isMultiple(of: 2)
            && stride(from: 1, to: pieces.count, by: 2).allSatisfy {
                !pieces[$0].isEmpty && pieces[$0].trimmed.count == pieces[$0].count
            }
    }

    /// Those that no Markdown link or tag encloses.
    private static func bareAddresses(in text: ByteString) -> [ByteString] {
        guard text.includes("http") else { return [] }
        return text.split(whereSeparator: \.isSpace).map { ByteString(Array($0)) }.filter {
            $0.hasPrefix("https://") || $0.hasPrefix("http://")
        }.map { ByteString($0.reversed().drop { ".,;:!?)".utf8.contains($0) }.reversed()) }.filter {
            $0.includes(byte: .dot)
        }
    }
}
