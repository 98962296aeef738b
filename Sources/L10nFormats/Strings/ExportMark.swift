import L10nText

/// A comment that tells an exported `.strings` or `.stringsdict` file from a table of the project. Its checksum
/// tells whether anyone has typed into the file since.
package enum ExportMark {
    private static let words: ByteString = "Exported by l10n."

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
