import L10nModel
import L10nText

struct WrongScript: Rule {
    let info: RuleInfo = RuleInfo(
        id: "wrong-script", severity: .warning, harm: .text,
        summary: "A translation is written in another language's script.",
        explanation: """
            It was pasted into the wrong column, or copied from another language's file. The rule also tells Simplified \
            from Traditional Chinese, and Russian from Ukrainian. Latin letters, a few signs, the names of languages and \
            letters that the source text has too are exempt.
            """,
        reported: .pair(en: "Your cart", es: "Ваша корзина"), accepted: .pair(en: "Your cart", es: "Tu cesta"))

    /// Letters that a kindred language has, and this one lacks.
    private struct Alphabet {
        let name: String
        /// The UTF-8 of each, as a number.
        let letters: NameHashes
        /// How many different ones show that a text is in it.
        let proof: Int

        init(_ name: String, _ letters: String, proof: Int) {
            self.name = name
            self.letters = NameHashes(Self.characters(in: ByteString(letters)) { _ in true })
            self.proof = proof
        }

        func count(in text: ByteString) -> Int {
            let found = Self.characters(in: text, where: letters.contains)
            return found.isEmpty ? 0 : Set(found).count
        }

        private static func characters(in text: ByteString, where isWanted: (UInt32) -> Bool) -> [UInt32] {
            ByteView.borrow(text) { bytes in
                (0..<bytes.count).compactMap { index in
                    guard bytes[index] >= 0xD0, case let word = bytes.word(at: index) else { return nil }
                    let character = UInt32(truncatingIfNeeded: word.prefix(bytes: word.sequenceLength))
                    return isWanted(character) ? character : nil
                }
            }
        }
    }

    /// What a quick look at a language's texts goes by.
    private final class Writing {
        private let scripts: [Script]
        private let other: Alphabet?

        init?(_ language: Language) {
            guard let scripts = Script.all(of: language) else { return nil }
            self.scripts = scripts
            other = WrongScript.neighbours[language.inApplesSpelling.code]?.other
        }

        func mayBeForeign(_ text: ByteString) -> Bool {
            text.hasLetter(outside: scripts) || other?.count(in: text) ?? 0 > 0
        }
    }

    private static let simplified: Alphabet = Alphabet(
        "Simplified Chinese", "这们设载试请时间开关发见说语软应务动态错误连网络图览认删选择确账户录帮页码显输换传导备复书标题类别项经过还没为无个从对长问单击员频视简", proof: 2)
    private static let traditional: Alphabet = Alphabet(
        "Traditional Chinese", "這們設載試請時間開關發見說語軟應務動態錯誤連網絡圖覽認刪選擇確賬戶錄幫頁碼顯輸換傳導備復書標題類別項經過還沒為無個從對長問單擊員頻視簡", proof: 2)
    private static let russian: Alphabet = Alphabet("Russian", "ыэъёЫЭЁ", proof: 1)
    private static let ukrainian: Alphabet = Alphabet("Ukrainian", "іїєґІЇЄҐ", proof: 1)
    /// By language: its own letters, and those of the language that it is taken for.
    private static let neighbours: [String: (own: Alphabet, other: Alphabet)] = [
        "zh-Hans": (simplified, traditional), "zh-Hant": (traditional, simplified), "zh-HK": (traditional, simplified),
        "ru": (russian, ukrainian), "uk": (ukrainian, russian),
    ]
    /// Fewer may be a sign or a face, as in `5 Ω`.
    private static let smallestRun: Int = 3

    func check(_ table: CheckedTable, report: inout RuleReport) {
        var writings = HashIndex<Writing>(capacity: table.model.languages.count)
        for language in table.model.languages where language != table.model.sourceLanguage {
            if let writing = Writing(language) {
                writings.add(writing, under: language.identity)
            }
        }
        for index in table.usage.indices where table.mayHave(.nonASCII, entry: index) {
            let suspects = table.model.entries[index].localizations.suspects(having: .nonASCII) { text, language in
                writings.lastValue(under: language)?.mayBeForeign(text) == true
            }
            for texts in suspects {
                guard let writing = writings.lastValue(under: texts.language.identity) else { continue }
                for unit in texts where writing.mayBeForeign(unit.text) {
                    let entry = table.model.entries[index]
                    let source = table.model.sourceText(of: entry)?.first?.text ?? .empty
                    guard let script = Self.foreignScript(in: unit.text, language: texts.language, source: source),
                        table.needsTranslation(index), !Self.namesLanguage(unit.text, source: source, in: table)
                    else { continue }
                    report.add(entry, in: table, texts, unit, "is written in \(script); translate it again")
                    break
                }
            }
        }
    }

    private static func namesLanguage(_ text: ByteString, source: ByteString, in table: CheckedTable) -> Bool {
        table.context.names.mayBeName(text) || (source.wordCount <= 3 && source.words.contains(where: Language.isName))
    }

    private static func foreignScript(in text: ByteString, language: Language, source: ByteString) -> String? {
        let allowed = (Script.all(of: language) ?? []) + source.scripts
        let foreign = text.scripts.filter { !allowed.contains($0) }
        if foreign.count >= smallestRun, Share(1, in: 3).isReached(by: foreign.count, of: text.letterCount(upTo: .max))
        {
            return foreign[0].name
        }
        guard let (own, other) = neighbours[language.inApplesSpelling.code], source.scripts.isEmpty || text != source
        else { return nil }
        return other.count(in: text) >= other.proof && own.count(in: text) == 0 ? other.name : nil
    }
}
