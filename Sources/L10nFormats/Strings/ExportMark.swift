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
            let lines = words.joined(separator: " ").wrapped(at: 117)
            let list = lines.joined(separator: "\n")
            if bytes.starts(with: "<?xml".utf8) {
                return "<!-- \(start)\n\(list) -->\n"
            }
            return "\n/* \(start)\n\(list) */\n"
        }
        let keys = texts.map(\.key).uniqued()
        let digests = keys.compactMap { key in
            sources[key].map { "\(hash(of: key)):\($0.digest)" }
        }
        let hashes = texts.map { hash(of: $0.unit, key: $0.key) }
        return bytes + comment(sourcesStart, digests) + comment(listStart, hashes)
    }

    /// The `digest` that a key's source text had. Nil for any key if the file has no such list.
    package static func sourceDigests(in bytes: [UInt8]) -> @Sendable (_ key: ByteString) -> String? {
        let words = list(after: sourcesStart, in: bytes) ?? []
        var digests: [String: String] = [:]
        for word in words {
            let parts = word.split(separator: ":").map(String.init)
            guard parts.count == 2, digests[parts[0]] == nil else { continue }
            digests[parts[0]] = parts[1]
        }
        guard !digests.isEmpty else { return { _ in nil } }
        return { [digests] key in digests[hash(of: key)] }
    }

    /// Whether a text of the file is as it was exported. Nil if a tool has dropped the list.
    package static func exportedTexts(in bytes: [UInt8]) -> ((_ key: ByteString, TextUnit) -> Bool)? {
        guard let words = list(after: listStart, in: bytes) else {
            guard isUntouched(bytes) else { return nil }
            return { _, _ in true }
        }
        let hashes = Set(words.map(String.init))
        return { key, unit in hashes.contains(hash(of: unit, key: key)) }
    }

    /// The words from a list's heading to the end of the file.
    private static func list(after heading: ByteString, in bytes: [UInt8]) -> [Substring]? {
        guard let text = try? TextEncoding.text(of: bytes), let start = text.find(heading) else { return nil }
        return text.slice(from: start).string.split(whereSeparator: \.isWhitespace)
    }

    private static func hash(of key: ByteString) -> String {
        String(key.stableHash >> 16, radix: 36)
    }

    private static func hash(of unit: TextUnit, key: ByteString) -> String {
        hash(of: "\(key)\0\(unit.path)\0" + unit.text)
    }

    package static func adding(to bytes: [UInt8]) -> [UInt8] {
        let text = ByteString(bytes)
        let mark: ByteString = "\(words) Checksum \(String(text.stableHash, radix: 16))."
        guard text.hasPrefix("<?xml") else { return ("/* \(mark) */\n\n" + text).bytes }
        let line = Splice(at: text.nextLineStart(after: 0), "<!-- \(mark) -->\n")
        return text.applying([line]).bytes
    }

    package static func isIn(_ bytes: [UInt8]) -> Bool {
        ByteString(bytes, 0..<80).includes(words)
    }

    package static func isUntouched(_ bytes: [UInt8]) -> Bool {
        let text = ByteString(bytes)
        let secondLine = text.nextLineStart(after: 0)
        let markStart = text.hasPrefix("<?xml") ? secondLine : 0
        let markEnd = text.nextLineStart(after: secondLine)
        let unmarked = text.applying([Splice(markStart..<markEnd, .empty)])
        return adding(to: unmarked.bytes) == bytes
    }
}
