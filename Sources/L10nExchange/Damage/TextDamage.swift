import L10nChecks
import L10nModel
import L10nText

/// What a tool, a code page or a spreadsheet has done to a translation on its way back.
struct TextDamage {
    /// In UTF-8, the first byte of each accented letter that a Western code page keeps.
    private static let latinLeadByte: UInt8 = 0xC3

    /// It follows "it".
    let explanation: String
    /// What was meant, where the damage can be undone.
    var mended: ByteString?

    /// `source` has the source texts of the key, and `old` is the translation that the table has now.
    static func of(_ text: ByteString, key: ByteString, source: [ByteString], old: ByteString?) -> TextDamage? {
        guard !source.contains(text) else { return nil }
        if text == key, key.isIdentifier, source.contains(where: \.hasWords) {
            return TextDamage(explanation: "is its own key, and no translation; translate it, or leave it empty")
        }
        if SpreadsheetValues.isError(text, source: source) {
            return TextDamage(
                explanation:
                    "is \(text.quoted), a spreadsheet's error value; format the cell as text, and type it again")
        }
        if hasLostLetters(text, source: source, old: old) {
            return TextDamage(
                explanation:
                    "is \(text.quoted), whose letters a code page has lost; save the file as \"CSV UTF-8\" or as .xlsx, and type it again"
            )
        }
        if !text.isASCII, let fault = Mojibake.fault(in: text), source.allSatisfy({ Mojibake.fault(in: $0) == nil }) {
            return TextDamage(explanation: fault)
        }
        return doubledEscapes(in: text, source: source)
    }

    /// Windows writes the nearest letter that a code page has, as in `Zaplac` for `Zapłać`.
    static func hasOnlyLostAccents(_ text: ByteString, of old: ByteString) -> Bool {
        guard text.isASCII, !old.isASCII else { return false }
        let new: [Unicode.Scalar] = Array(text.string.unicodeScalars)
        let before: [Unicode.Scalar] = Array(old.string.unicodeScalars)
        let differences: [(new: Unicode.Scalar, old: Unicode.Scalar)] = zip(new, before).filter { $0 != $1 }
        return new.count == before.count
            && differences.allSatisfy { $0.new.properties.isAlphabetic && (0x100..<0x250).contains($0.old.value) }
    }

    /// A source text that has escapes of a kind is HTML or code, and so is its translation.
    private static func doubledEscapes(in text: ByteString, source: [ByteString]) -> TextDamage? {
        guard text.includes(byte: .backslash) || text.includes(byte: .semicolon) else { return nil }
        var kinds: [Escape.Kind] = []
        if !source.contains(where: { $0.includes(byte: .backslash) }) { kinds.append(.backslash) }
        let isHTML: Bool = source.contains { !Escape.all(in: $0, of: [.entity]).isEmpty }
        // HTML needs no entities for its tags, but may have them in its words.
        let hasTags: Bool = source.contains { $0.includes("</") } && text.includes("</")
        if !isHTML, !hasTags { kinds.append(.entity) }
        guard let first = Escape.all(in: text, of: kinds).first else {
            return doubledAgain(text, source: source)
        }
        let mended: ByteString = Escape.undoing(kinds, in: text)
        let isWhole: Bool = Escape.all(in: mended, of: kinds).isEmpty
        let spelling: String = text.slice(first.range).quoted
        return TextDamage(
            explanation: "has \(spelling), which the app would show as it stands; write the character itself",
            mended: isWhole ? mended : nil)
    }

    /// `&amp;amp;` or `\\n`, where the source has `&amp;` or `\n`.
    private static func doubledAgain(_ text: ByteString, source: [ByteString]) -> TextDamage? {
        let doubles: [ByteString] = ["&amp;amp;", "&amp;lt;", "&amp;gt;", "&amp;quot;", "&amp;nbsp;", "&amp;#", "\\\\"]
        let double: ByteString? = doubles.first { double in
            text.includes(double) && !source.contains { $0.includes(double) }
        }
        return double.map {
            TextDamage(explanation: "has \($0.quoted), which was escaped twice; write it as the source does")
        }
    }

    /// A program that saves in a code page writes `?`, or on a Mac `_`, for each character that the page lacks.
    private static func hasLostLetters(_ text: ByteString, source: [ByteString], old: ByteString?) -> Bool {
        [UInt8.question, .underscore].contains { filler in
            guard text.includes(byte: filler) else { return false }
            if let old, isCopy(text, of: old, filledWith: filler) { return true }
            let allowed: Int = source.map { $0.count { $0 == filler } }.max() ?? 0
            let count: Int = text.count { $0 == filler }
            guard count > allowed, source.contains(where: \.hasWords), fitsACodePage(text) else { return false }
            if !text.hasWords { return true }
            // Markdown marks emphasis with underscores, and "Really??" is no damage.
            return text.indices.contains { index in
                guard text[index] == filler else { return false }
                let isBeforeLetter: Bool = text[index + 1].isLetter || text[index + 1] == latinLeadByte
                let isAfterLetter: Bool = text[index - 1].isLetter || text[index - 2] == latinLeadByte
                let isInWord: Bool = isAfterLetter && isBeforeLetter && !text[index + 1].isUppercase
                let isRun: Bool = text[index + 1] == filler && (allowed == 0 || count > allowed + 2)
                let startsWord: Bool = filler == .question && isBeforeLetter && (index == 0 || text[index - 1].isSpace)
                return (isInWord || isRun || startsWord) && !isInAddress(index, of: text)
            }
        }
    }

    /// Text that came through a code page has no script but the Latin one left.
    private static func fitsACodePage(_ text: ByteString) -> Bool {
        text.isASCII || text.string.unicodeScalars.allSatisfy { $0.value < 0x100 || !$0.properties.isAlphabetic }
    }

    private static func isInAddress(_ index: Int, of text: ByteString) -> Bool {
        let start: Int = (0..<index).last { text[$0].isSpace }.map { $0 + 1 } ?? 0
        return text.slice(start..<index).includes("://")
    }

    /// Whether the text is the old one but for characters outside ASCII, of which some have become the filler.
    private static func isCopy(_ text: ByteString, of old: ByteString, filledWith filler: UInt8) -> Bool {
        // An emoji may become one filler or two.
        let spellings: [([UInt32], [UInt32])] = [
            (text.string.unicodeScalars.map(\.value), old.string.unicodeScalars.map(\.value)),
            (text.string.utf16.map(UInt32.init), old.string.utf16.map(UInt32.init)),
        ]
        // A translator may well replace another script's question mark by ours.
        let questionMarks: Set<UInt32> = [0xFF1F, 0x61F, 0x37E]
        return spellings.contains { new, old in
            let differences: [(new: UInt32, old: UInt32)] = zip(new, old).filter { $0 != $1 }
            return new.count == old.count && differences.allSatisfy { $0.old >= 0x80 }
                && differences.contains { $0.new == filler && !questionMarks.contains($0.old) }
        }
    }
}
