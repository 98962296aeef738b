import L10nModel
import L10nText

/// A comment that tells an exported `.strings` or `.stringsdict` file from a table of the project. Its checksum
/// tells whether anyone has typed into the file since.
package enum ExportMark {
    private static let words: ByteString = "Exported by l10n."

    private static let listStart: ByteString = "Texts as exported:"

    /// Ends the file with a short hash of each text, by which import knows those that nobody touched.
    package static func listing(_ texts: [(key: ByteString, unit: TextUnit)], after bytes: [UInt8]) -> [UInt8] {
        let list = ByteString(
            texts.map { hash(of: $0.unit, key: $0.key) }.joined(separator: " ").wrapped(at: 117).joined(separator: "\n")
        )
        return bytes
            + (bytes.starts(with: "<?xml".utf8)
                ? "<!-- \(listStart)\n\(list) -->\n" : "\n/* \(listStart)\n\(list) */\n" as ByteString)
    }

    /// Whether a text of the file is as it was exported. Nil if a tool has dropped the list.
    package static func exportedTexts(in bytes: [UInt8]) -> ((_ key: ByteString, TextUnit) -> Bool)? {
        guard let text = try? TextEncoding.text(of: bytes), let start = text.find(listStart) else {
            return isUntouched(bytes) ? { _, _ in true } : nil
        }
        let hashes = Set(text.slice(from: start).string.split(whereSeparator: \.isWhitespace).map(String.init))
        return { hashes.contains(hash(of: $1, key: $0)) }
    }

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
        let second: Int = text.nextLineStart(after: 0)
        let mark: Range<Int> = (text.hasPrefix("<?xml") ? second : 0)..<text.nextLineStart(after: second)
        return adding(to: text.applying([Splice(mark, .empty)]).bytes) == bytes
    }
}
