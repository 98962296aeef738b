import L10nModel
import L10nText

extension Table {
    /// Whether `key` cannot be its own text. Other keys that start alike have real texts, so it is no file name or
    /// abbreviation.
    package func needsText(for key: ByteString) -> Bool {
        guard key.isIdentifier, !key.isAddress, !key.isFileName,
            let cut = key.firstIndex(where: { $0 == .dot || $0 == .underscore })
        else { return false }
        let start = key.slice(0..<cut + 1)
        return entries.contains { other in
            other.key.hasPrefix(start) && other[sourceLanguage]?.plain.map { !$0.text.hasPrefix(start) } == true
        }
    }
}
