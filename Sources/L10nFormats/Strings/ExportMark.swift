import L10nModel
import L10nText

/// A comment that tells an exported `.strings` or `.stringsdict` file from a table of the project. Its checksum
/// tells whether anyone has typed into the file since.
package enum ExportMark {
    private static let words: ByteString = "Exported by l10n."

    private static let listStart: ByteString = "Texts as exported:"
    private static let sourcesStart: ByteString = "Sources as exported:"

    /// Ends the file with short hashes, by which import knows the texts that nobody touched, and the source texts that
    /// have changed since.
    package static func listing(
        _ texts: [(key: ByteString, unit: TextUnit)], sources: [ByteString: Localization], after bytes: [UInt8]
    ) -> [UInt8] {
        func comment(_ start: ByteString, _ words: [String]) -> ByteString {
            let list = ByteString(words.joined(separator: " ").wrapped(at: 117).joined(separator: "\n"))
            return bytes.starts(with: "<?xml".utf8) ? "<!-- \(start)\n\(list) -->\n" : "\n/* \(start)\n\(list) */\n"
        }
        let digests = texts.map(\.key).uniqued().compactMap { key in
            sources[key].map { "\(hash(of: key)):\($0.digest)" }
        }
        return bytes + comment(sourcesStart, digests) + comment(listStart, texts.map { hash(of: $0.unit, key: $0.key) })
    }

    /// The `digest` that a key's source text had. Nil for any key if the file has no such list.
    package static func sourceDigests(in bytes: [UInt8]) -> @Sendable (_ key: ByteString) -> String? {
        guard let text = try? TextEncoding.text(of: bytes), let start = text.find(sourcesStart) else {
            return { _ in nil }
        }
        let words = text.slice(from: start).string.split(whereSeparator: \.isWhitespace)
        let pairs = words.map { $0.split(separator: ":") }.filter { $0.count == 2 }
        let digests = Dictionary(pairs.map { (String($0[0]), String($0[1])) }) { first, _ in first }
        return { digests[hash(of: $0)] }
    }

    /// Whether a text of the file is as it was exported. Nil if a tool has dropped the list.
    package static func exportedTexts(in bytes: [UInt8]) -> ((_ key: ByteString, TextUnit) -> Bool)? {
        guard let text = try? TextEncoding.text(of: bytes), let start = text.find(listStart) else {
            return isUntouched(bytes) ? { _, _ in true } : nil
        }
        let hashes = Set(text.slice(from: start).string.split(whereSeparator: \.isWhitespace).map(String.init))
        return { hashes.contains(hash(of: $1, key: $0)) }
    }

    private static func hash(of key: ByteString) -> String { String(key.stableHash >> 16, radix: 36) }

    private static func hash(of unit: TextUnit, key: ByteString) -> String {
        String(("\(key)\0\(unit.path)\0" + unit.text).stableHash >> 16, radix: 36)
    }

    package static func adding(to bytes: [UInt8]) -> [UInt8] {
        let text = ByteString(bytes)
        let mark: ByteString = "\(words) Checksum \(String(text.stableHash, radix: 16))."
        guard text.hasPrefix("<?xml") else { return ("/* \(mark) */\n\n" + text).bytes }
        return text.applying([Splice(at: text.nextLineStart(after: 0), "<!-- \(mark) -->\n")]).bytes
    }

    package static func isIn(_ bytes: [UInt8]) -> Bool { ByteString(bytes, 0..<80).includes(words) }

    package static func isUntouched(_ bytes: [UInt8]) -> Bool {
        let text = ByteString(bytes)
        let second = text.nextLineStart(after: 0)
        let mark = (text.hasPrefix("<?xml") ? second : 0)..<text.nextLineStart(after: second)
        return adding(to: text.applying([Splice(mark, .empty)]).bytes) == bytes
    }
}
