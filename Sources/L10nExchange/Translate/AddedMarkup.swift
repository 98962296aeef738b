import L10nModel
import L10nText

/// Links and markup that a machine's text has and its source lacks. A text in the app can steer a model, and nobody
/// has read the answer.
enum AddedMarkup {
    private static let marks: [ByteString] = ["](", "</", "<a ", "<br", "<img", "**", "`"]
    private static let wordBreaks: Set<UInt8> = Set("()[]<>\"',;!".utf8)

    /// What the text adds, worded to follow its name.
    static func fault(in text: ByteString, source: [ByteString]) -> String? {
        let known = source.flatMap(addresses)
        let added = addresses(in: text).first { address in
            !known.contains { isInflection(address, of: $0) }
        }
        if let added {
            return "links to \(added.quoted), which its source text does not"
        }
        let hasMore = marks.contains { mark in
            // A language may need inflection marks where the source has none.
            let own = count(of: mark, in: text.replacingAll("](inflect:", with: ""))
            let allowed = source.map { count(of: mark, in: $0) }.max() ?? 0
            if mark == "](" {
                return own > allowed
            }
            return own > 0 && allowed == 0
        }
        guard hasMore else { return nil }
        return "has markup that its source text lacks"
    }

    /// The web addresses in a text. They lose their scheme and `www.`, since a view makes a link of a bare address
    /// too, and any language in their path.
    private static func addresses(in text: ByteString) -> [ByteString] {
        let pieces = text.split { $0.isSpace || $0 >= 0x80 || wordBreaks.contains($0) }
        return pieces.compactMap { piece in
            let unpunctuated = piece.reversed().drop { ".:?/*_".utf8.contains($0) }
            let word = ByteString(Array(unpunctuated.reversed()))
            var address = word.lowercased
            guard address.isAddress || isBareSite(word) else { return nil }
            if let schemeEnd = word.find("://") {
                address = address.slice(from: schemeEnd + 3)
            }
            if address.hasPrefix("www.") {
                address = address.slice(from: 4)
            }
            return address.components(separatedBy: .slash).filter { !isLanguageCode($0) }.joined(by: "/")
        }
    }

    private static func isLanguageCode(_ name: ByteString) -> Bool {
        name.components(separatedBy: .minus)[0].count == 2
    }

    /// Whether it is like `example.de` or `t.me/help`, and no abbreviation such as `p.ej`.
    private static func isBareSite(_ word: ByteString) -> Bool {
        let host = word.components(separatedBy: .slash)[0]
        let labels = host.components(separatedBy: .dot)
        guard labels.count > 1, let ending = labels.last else { return false }
        guard ending.count >= 2, ending.allSatisfy(\.isLowercase) else { return false }
        let isHostName = labels.allSatisfy { label in
            !label.isEmpty && label.allSatisfy { $0.isAlphanumeric || $0 == .minus }
        }
        guard isHostName else { return false }
        let hasPath = host.count < word.count
        let domain = labels[labels.count - 2]
        return hasPath || (domain.count >= 4 && ending.count <= 4)
    }

    /// Whether it is the known address, perhaps with an ending as in `acme.com-Konto` or `acme.com:iin`.
    private static func isInflection(_ address: ByteString, of known: ByteString) -> Bool {
        guard address.hasPrefix(known) else { return false }
        let ending = address.slice(from: known.count)
        if ending.isEmpty {
            return true
        }
        return "-:".utf8.contains(ending[0]) && ending.dropFirst().allSatisfy(\.isLetter)
    }

    private static func count(of mark: ByteString, in text: ByteString) -> Int {
        (text.count - text.replacingAll(mark, with: "").count) / mark.count
    }
}
