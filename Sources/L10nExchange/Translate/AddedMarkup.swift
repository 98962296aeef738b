import L10nModel
import L10nText

/// Links and markup that a machine's text has and its source lacks. A text in the app can steer a model, and nobody
/// has read the answer.
enum AddedMarkup {
    private static let marks: [ByteString] = ["](", "</", "<a ", "<br", "<img", "**", "`"]
    private static let wordBreaks: Set<UInt8> = Set("()[]<>\"',;!".utf8)

    /// It follows the name of the text.
    static func fault(in text: ByteString, source: [ByteString]) -> String? {
        let known = source.flatMap(addresses)
        let added = addresses(in: text).first { address in !known.contains { isInflection(address, of: $0) } }
        if let added {
            return "links to \(added.quoted), which its source text does not"
        }
        let hasMore = marks.contains { mark in
            // A language may need inflection marks where the source has none.
            let own = count(of: mark, in: text.replacingAll("](inflect:", with: ""))
            let allowed = source.map { count(of: mark, in: $0) }.max() ?? 0
            return mark == "](" ? own > allowed : own > 0 && allowed == 0
        }
        return hasMore ? "has markup that its source text lacks" : nil
    }

    /// Without scheme and `www.`, since a view makes a link of a bare address too; and without a language in the path.
    private static func addresses(in text: ByteString) -> [ByteString] {
        text.split { $0.isSpace || $0 >= 0x80 || wordBreaks.contains($0) }.compactMap { piece in
            let word = ByteString(Array(piece.reversed().drop { ".:?/*_".utf8.contains($0) }.reversed()))
            guard word.lowercased.isAddress || isBareSite(word) else { return nil }
            let address = word.lowercased.slice(from: word.find("://").map { $0 + 3 } ?? 0)
            let parts = address.slice(from: address.hasPrefix("www.") ? 4 : 0).components(separatedBy: .slash)
            return parts.filter { $0.components(separatedBy: .minus)[0].count != 2 }.joined(by: "/")
        }
    }

    /// `example.de` or `t.me/help`, but no abbreviation such as `p.ej`.
    private static func isBareSite(_ word: ByteString) -> Bool {
        let host = word.components(separatedBy: .slash)[0]
        let labels = host.components(separatedBy: .dot)
        guard labels.count > 1, let ending = labels.last, ending.count >= 2, ending.allSatisfy(\.isLowercase),
            labels.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isAlphanumeric || $0 == .minus } })
        else { return false }
        return host.count < word.count || labels[labels.count - 2].count >= 4 && ending.count <= 4
    }

    /// The same address, perhaps with an ending as in `acme.com-Konto` or `acme.com:iin`.
    private static func isInflection(_ address: ByteString, of known: ByteString) -> Bool {
        let ending = address.slice(from: known.count)
        return address.hasPrefix(known)
            && (ending.isEmpty || "-:".utf8.contains(ending[0]) && ending.dropFirst().allSatisfy(\.isLetter))
    }

    private static func count(of mark: ByteString, in text: ByteString) -> Int {
        (text.count - text.replacingAll(mark, with: "").count) / mark.count
    }
}
