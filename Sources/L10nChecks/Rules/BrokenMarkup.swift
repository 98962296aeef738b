import L10nModel
import L10nText

struct BrokenMarkup: Rule {
    let info: RuleInfo = RuleInfo(
        id: "broken-markup", severity: .warning, harm: .text,
        summary: "A translation lost or damaged a link, bold marks or a `${token}`.",
        explanation: """
            A damaged Markdown link shows as brackets, a changed URL leads elsewhere, and damaged bold or \
            inflection marks show as they are. A URL may differ by a language code, as in `/es/terms`. A shortcut phrase \
            without `${applicationName}` is an error, since Xcode does not build it.
            """,
        reported: .pair(en: "[Terms](https://example.com)", es: "[Términos] (https://example.com)"),
        accepted: .pair(en: "[Terms](https://example.com)", es: "[Términos](https://example.com)"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let faulty = table.model.name == Table.shortcutsName ? reportPhrases(in: table, report: &report) : []
        for (index, entry) in table.entries(withSourceHavingAnyOf: Self.marks) where !faulty.contains(index) {
            table.forEachTranslation(of: entry) { translation, source in
                for unit in translation where !unit.text.isEmpty {
                    guard let fault = fault(in: unit, language: translation.language, source: source) else { continue }
                    return report.add(entry, in: table, translation, unit, fault)
                }
            }
        }
    }

    /// Returns the entries that store a faulty phrase.
    private func reportPhrases(in table: CheckedTable, report: inout RuleReport) -> Set<Int> {
        var faulty: Set<Int> = []
        for (index, entry) in table.model.entries.enumerated() {
            let translations = entry.localizations.filter { $0.language != table.model.sourceLanguage }
            for texts in [entry.source(in: table.model.sourceLanguage)] + translations {
                if let (unit, explanation) = texts.phraseFault {
                    report.add(entry, in: table, texts, unit, severity: .error, harm: .build, explanation)
                }
            }
            if entry.localizations.contains(where: { $0.phraseFault != nil }) {
                faulty.insert(index)
            }
        }
        return faulty
    }

    private static let marks: [UInt8] = [.closeBracket, .openBrace, .star, .slash]

    private func fault(in unit: TextUnit, language: Language, source: Localization) -> String? {
        guard let original = source.counterpart(of: unit.path)?.text else { return nil }
        // Phrases are not translated one for one, so only a token that all of them have is needed.
        let needed = Self.tokens(in: original).filter { token in
            !unit.path.isPhrase || source.allSatisfy { $0.text.includes(token) }
        }
        if let lost = needed.first(where: { !unit.text.includes($0) }) {
            return "lacks \(lost)"
        }
        if let damage = TextMarks.damage(in: unit.text, original: original) {
            return damage
        }
        let wanted = Self.linkTargets(in: original)
        let found = Self.linkTargets(in: unit.text)
        let languages = [language, source.language]
        lazy var neutral = found.map { Self.withoutLanguages($0, languages) }
        let lost = wanted.first { !found.contains($0) && !neutral.contains(Self.withoutLanguages($0, languages)) }
        guard let lost else { return nil }
        if found.count >= wanted.count, let changed = found.first(where: { !wanted.contains($0) }) {
            return "links to \(changed) instead of \(lost)"
        }
        return "has lost or damaged the link to \(lost); write it as [text](\(lost))"
    }

    private static func tokens(in text: ByteString) -> [ByteString] {
        text.components(separatedBy: .dollar).dropFirst().compactMap { piece in
            guard piece[0] == .openBrace, let close = piece.find(byte: .closeBrace) else { return nil }
            return "$" + piece.slice(0..<close + 1)
        }
    }

    /// The URLs of Markdown links. `^[text](inflect: true)` is grammar markup, which a translation may leave out.
    private static func linkTargets(in text: ByteString) -> [ByteString] {
        var targets: [ByteString] = []
        var openers: [Int] = []
        for index in text.indices {
            if text[index] == .openBracket {
                openers.append(index)
            }
            guard text[index] == .closeBracket, let open = openers.popLast() else { continue }
            guard text[index + 1] == .openParen, text[open - 1] != UInt8(ascii: "^") else { continue }
            guard let end = text.slice(0..<index + 2_048).find(byte: .closeParen, from: index) else { continue }
            let target = text.slice(index + 2..<end).trimmed
            if !target.isEmpty, !target.includes(byte: .space) || target.includes(" \"") {
                targets.append(target.components(separatedBy: .space)[0])
            }
        }
        return targets
    }

    /// The words of a URL, without language and region codes or the numbers of placeholders.
    private static func withoutLanguages(_ url: ByteString, _ languages: [Language]) -> [String] {
        var codes: Set<String> = ["hl", "lang", "locale"]
        for language in languages {
            codes.formUnion(language.code.lowercased().split(separator: "-").map(String.init))
        }
        let text = Placeholder.shape(of: url).string.lowercased()
        var words: [String] = []
        for part in text.split(whereSeparator: { "/.?&=#".contains($0) }) {
            let own = part.split { $0 == "-" || $0 == "_" }.map(String.init)
            // A code may bring its own region along, as in `es-mx`.
            let isCode = codes.contains(own.first ?? "") && own.allSatisfy { $0.count <= 4 }
            if !isCode {
                words += own.filter { !codes.contains($0) }
            }
        }
        return words
    }
}
