import L10nChecks
import L10nModel
import L10nText

/// What a tool, a code page or a spreadsheet has done to a translation on its way back.
struct TextDamage {
    /// What is wrong, worded to follow "it".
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
        if CodePages.hasLostLetters(text, source: source, old: old) {
            return TextDamage(
                explanation:
                    "is \(text.quoted), whose letters a code page has lost; save the file as \"CSV UTF-8\" or as .xlsx, and type it again"
            )
        }
        if !text.isASCII, let fault = Mojibake.fault(in: text), source.allSatisfy({ Mojibake.fault(in: $0) == nil }) {
            return TextDamage(explanation: fault)
        }
        if let old, CodePages.isMisread(text, of: old) {
            return TextDamage(
                explanation: "is \(old.quoted) read in another encoding; open the file as UTF-8, or use .xlsx")
        }
        return doubledEscapes(in: text, source: source) ?? respelled(text, source: source)
    }

    /// Escapes of a kind that the source lacks. A source that has them is HTML or code, and so is its translation.
    private static func doubledEscapes(in text: ByteString, source: [ByteString]) -> TextDamage? {
        guard text.includes(byte: .backslash) || text.includes(byte: .semicolon) else { return nil }
        var kinds: [Escape.Kind] = []
        if !source.contains(where: { $0.includes(byte: .backslash) }) {
            kinds.append(.backslash)
        }
        let isHTML = source.contains { !Escape.all(in: $0, of: [.entity]).isEmpty }
        // HTML needs no entities for its tags, but may have them in its words.
        let hasTags = source.contains { $0.includes("</") } && text.includes("</")
        if !isHTML, !hasTags {
            kinds.append(.entity)
        }
        guard let first = Escape.all(in: text, of: kinds).first else {
            return doubledAgain(text, source: source)
        }
        let mended = Escape.undoing(kinds, in: text)
        let isWhole = Escape.all(in: mended, of: kinds).isEmpty
        let spelling = text.slice(first.range).quoted
        return TextDamage(
            explanation: "has \(spelling), which the app would show as it stands; write the character itself",
            mended: isWhole ? mended : nil)
    }

    /// `&amp;amp;` or `\\n`, where the source has `&amp;` or `\n`.
    private static func doubledAgain(_ text: ByteString, source: [ByteString]) -> TextDamage? {
        let doubles: [ByteString] = ["&amp;amp;", "&amp;lt;", "&amp;gt;", "&amp;quot;", "&amp;nbsp;", "&amp;#", "\\\\"]
        let double = doubles.first { double in
            text.includes(double) && !source.contains { $0.includes(double) }
        }
        guard let double else { return nil }
        return TextDamage(explanation: "has \(double.quoted), which was escaped twice; write it as the source does")
    }

    /// The source's quotes as CSV spells them, or its line breaks as HTML does.
    private static func respelled(_ text: ByteString, source: [ByteString]) -> TextDamage? {
        let spellings: [(meant: ByteString, spelled: ByteString)] = [
            ("\"", "\"\""), ("\n", "<br>"), ("\n", "<br/>"), ("\n", "<br />"),
        ]
        func sourceHas(_ part: ByteString) -> Bool {
            source.contains { $0.includes(part) }
        }
        for (meant, spelled) in spellings where text.includes(spelled) {
            guard sourceHas(meant), !sourceHas(spelled), !sourceHas("</") else { continue }
            return TextDamage(
                explanation:
                    "has \(spelled.quoted), which the app would show as it stands; write it as the source does",
                mended: text.replacingAll(spelled, with: meant))
        }
        return nil
    }
}
