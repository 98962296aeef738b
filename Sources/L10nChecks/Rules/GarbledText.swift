import L10nModel
import L10nText
import L10nUsage

struct GarbledText: Rule {
    let info: RuleInfo = RuleInfo(
        id: "garbled-text", severity: .warning, summary: "A text was damaged by a wrong encoding or escape.",
        explanation: """
            Finds UTF-8 that was once read as Latin-1 or Mac Roman, the replacement character U+FFFD, and `\\u00e9` \
            in a `.strings` file, where the escape is `\\U00e9`. The message gives the text that was probably meant. \
            It also finds `\\n` as two characters where the source has a line break, and `%%` in a text that is shown \
            without being formatted.
            """,
        reported: .pair(en: "Year", es: "AÃ±o"), accepted: .pair(en: "Year", es: "Año"))

    /// For each encoding, the byte that a character stands for.
    private static let encodings: [(name: String, bytes: [Unicode.Scalar: UInt8])] = [
        (
            "Latin-1",
            table("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ").merging(
                (0x80...0xFF).map { (Unicode.Scalar($0), $0) }
            ) { first, _ in first }
        ),
        (
            "Mac Roman",
            table(
                """
                ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
                ¿¡¬√ƒ≈∆«»…\u{A0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{F8FF}
                """)
        ),
    ]

    private static func table(_ upperHalf: String) -> [Unicode.Scalar: UInt8] {
        Dictionary(zip(upperHalf.unicodeScalars, UInt8(0x80)...0xFF)) { first, _ in first }
    }

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for defect in table.model.defects where defect.kind == .lowercaseUnicodeEscape {
            report.add(
                "\(defect.key.quoted) has a \\u escape, which a .strings file shows as 'u' and digits; write \\U, or the character itself",
                at: defect.location, key: defect.key, table: table.model.name, tableIndex: table.index,
                language: defect.language)
        }
        reportEscapes(in: table, report: &report)
        for (_, entry) in table.entries(having: .encodingHint) {
            for localization in entry.localizations.having(.encodingHint) {
                guard let unit = localization.first(where: { Self.fault(in: $0.text) != nil }),
                    let fault = Self.fault(in: unit.text)
                else { continue }
                report.add(entry, in: table, localization, unit, fault)
            }
        }
    }

    private func reportEscapes(in table: CheckedTable, report: inout RuleReport) {
        for entry in table.model.entries where table.sourceText(of: entry, hasAnyOf: [.newline]) {
            table.forEachTranslation(of: entry) { translation, source in
                guard let unit = translation.first(where: { $0.text.includes("\\n") }),
                    !source.contains(where: { $0.text.includes("\\n") })
                else { return }
                report.add(
                    entry, in: table, translation, unit,
                    "shows a backslash and an n where the source text has a line break")
            }
        }
        for (index, entry) in table.entries(having: .percentSign) {
            let calls: [LookupCall] = table.usage[index].calls
            guard !calls.isEmpty, calls.allSatisfy({ $0.lookup.isShownUnformatted && $0.lookup.givesPlainString }),
                table.usage[index].declarations.isEmpty
            else { continue }
            for texts in entry.localizations.suspects(where: { $0.includes("%%") }) {
                guard let unit = texts.plain, unit.text.includes("%%") else { continue }
                report.add(entry, in: table, texts, unit, "shows %% as two signs, since no code formats it; write one")
            }
        }
    }

    private static func fault(in text: ByteString) -> String? {
        let scalars: [Unicode.Scalar] = Array(text.string.unicodeScalars)
        if scalars.contains("\u{FFFD}") { return "holds U+FFFD, the mark of a character that was lost; retype it" }
        for encoding in encodings {
            let bytes = ByteString(
                scalars.map { $0.isASCII ? UInt8($0.value) : encoding.bytes[$0] ?? .question })
            for start in bytes.indices {
                guard let end = garbledRunEnd(in: bytes, at: start, scalars: scalars) else { continue }
                return
                    "has '\(String(String.UnicodeScalarView(scalars[start..<end])))', which is \(bytes.slice(start..<end).quoted) read as \(encoding.name); retype it"
            }
        }
        return nil
    }

    /// Real words can spell one valid sequence by chance, as `É…` does, so a lone one must be a common character.
    private static func garbledRunEnd(in bytes: ByteString, at start: Int, scalars: [Unicode.Scalar]) -> Int? {
        var end: Int = start
        var sequences = 0
        while bytes.sequenceLength(at: end) > 1 {
            (end, sequences) = (end + bytes.sequenceLength(at: end), sequences + 1)
        }
        guard sequences > 0 else { return nil }
        let lead: UInt8 = bytes[start]
        let endsCapitals: Bool =
            bytes[start - 1].isUppercase && !bytes[end].isLetter
            && "’”…»\u{A0}®™".unicodeScalars.contains(scalars[start + 1])
        let isLatin: Bool =
            ((lead == 0xC3 || (lead == 0xC2 && bytes[start + 1] >= 0xA0)) && !endsCapitals)
            || ((lead == 0xC4 || lead == 0xC5) && bytes[start - 1].isLowercase)
        let isSymbol: Bool =
            (lead == 0xE2 && bytes[start + 1] < 0xA0) || (lead == 0xF0 && bytes[start + 1] == 0x9F)
            || (lead == 0xEF && bytes[start + 1] >= 0xBB)
        return isLatin || isSymbol || sequences >= 2 ? end : nil
    }
}
