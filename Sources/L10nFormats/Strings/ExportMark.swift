import L10nModel
import L10nText

/// A comment that tells an exported `.strings` or `.stringsdict` file from a table of the project.
package enum ExportMark {
    private static let words: ByteString = "Exported by l10n."

    package static func adding(to bytes: [UInt8]) -> [UInt8] {
        let text = ByteString(bytes)
        guard text.hasPrefix("<?xml") else { return ("/* \(words) */\n\n" + text).bytes }
        return text.applying([Splice(at: text.nextLineStart(after: 0), "<!-- \(words) -->\n")]).bytes
    }

    package static func isIn(_ bytes: [UInt8]) -> Bool { ByteString(bytes, 0..<80).includes(words) }
}
