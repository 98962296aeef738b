import L10nModel
import L10nText

/// Links and markup that a machine's text has and its source lacks. A text in the app can steer a model, and nobody
/// has read the answer.
enum AddedMarkup {
    private static let marks: [ByteString] = ["](", "</", "<a ", "<br", "<img", "**", "`"]
    private static let wordBreaks: Set<UInt8> = Set("()[]<>\"',;!".utf8)

    /// It follows the name of the text.
    static func fault(in text: ByteString, source: [ByteString]) -> String? {
        let known = Set(source.flatMap(sites))
        if let added = sites(in: text).first(where: { !known.contains($0) }) {
            return "links to \(added.quoted), which its source text does not"
        }
        let hasMore: Bool = marks.contains { mark in
            // A language may need inflection marks where the source has none.
            let own: Int = count(of: mark, in: text.replacingAll("](inflect:", with: ""))
            let allowed: Int = source.map { count(of: mark, in: $0) }.max() ?? 0
            return mark == "](" ? own > allowed : own > 0 && allowed == 0
        }
        return hasMore ? "has markup that its source text lacks" : nil
    }

    /// The hosts and mailboxes that a text names, since a view makes a link of a bare address too.
    private static func sites(in text: ByteString) -> [ByteString] {
        text.split { $0.isSpace || $0 >= 0x80 || wordBreaks.contains($0) }.compactMap { piece in
            let word = ByteString(Array(piece.reversed().drop { ".:?".utf8.contains($0) }.reversed())).lowercased
            guard word.isAddress else { return nil }
            let start: Int = word.find("://").map { $0 + 3 } ?? 0
            let host: ByteString = word.slice(start..<(word.find(byte: .slash, from: start) ?? word.count))
            return host.hasPrefix("www.") ? host.slice(from: 4) : host
        }
    }

    private static func count(of mark: ByteString, in text: ByteString) -> Int {
        (text.count - text.replacingAll(mark, with: "").count) / mark.count
    }
}
