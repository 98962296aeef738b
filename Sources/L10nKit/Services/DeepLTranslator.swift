import L10nExchange
import L10nModel
import L10nText

/// Speaks DeepL's `/v2/translate`.
struct DeepLTranslator: Translator {
    private struct Translations: Decodable {
        struct Item: Decodable { let text: String }

        let translations: [Item]
    }

    /// Where DeepL's code is not Apple's.
    private static let codes: [String: String] = ["fil": "TL", "ku": "KMR", "no": "NB"]

    let client: HTTPClient
    /// The languages for which DeepL has no tag handling.
    private let plainLanguages: Guarded<Set<Language>> = Guarded([])

    init(client: HTTPClient) {
        self.client = client
    }

    func ask(_ questions: [Question]) throws -> Reply {
        let gap = questions[0].gap
        let usesTags = !plainLanguages.update { $0.contains(gap.language) }
        let texts = questions.flatMap { question in
            question.gap.forms.map { DeepLText($0, of: question, usesTags: usesTags) }
        }
        let context = questions.flatMap { [$0.comment, $0.context] }.compactMap { $0?.string }.uniqued()
        let request: JSONValue = [
            "text": .array(texts.map { JSONValue($0.markup.string) }),
            "source_lang": JSONValue(Self.code(of: gap.source.language)),
            "target_lang": JSONValue(Self.targetCode(of: gap.language)),
            "context": JSONValue(context.joined(separator: "\n")),
            // Without it, DeepL changes the case and the punctuation at the ends of a text.
            "preserve_formatting": JSONValue(true),
        ]
        var members = request.members ?? []
        if usesTags {
            members.append(JSONValue.Member("tag_handling", "xml"))
            members.append(JSONValue.Member("ignore_tags", [.string(DeepLText.keepTag)]))
        }
        let response = try client.post(.object(members))
        if response.isRefusal {
            let complaint = ByteString(response.complaint).lowercased
            if usesTags, ["tag_handling", "tag handling", "ignore_tags"].contains(where: complaint.includes) {
                plainLanguages.update { _ = $0.insert(gap.language) }
                return try ask(questions)
            }
            if ["target_lang", "source_lang", "language"].contains(where: complaint.includes) {
                return .unknownLanguage(client.endpoint.quoting(response.complaint))
            }
        }
        guard response.status == 200 else { throw client.failure(response) }
        guard let items = response.decoded(Translations.self)?.translations, items.count == texts.count else {
            return .refusal("did not give one translation for each text")
        }
        return .texts(zip(texts, items).map { $0.restored(from: ByteString($1.text)) })
    }

    /// DeepL wants a variant of some languages. Without one, Apple means American English and Brazilian Portuguese.
    static func targetCode(of given: Language) -> String {
        let language = given.inApplesSpelling
        switch (language.primary, language.code) {
        case (_, "en"), (_, "en-US"), (_, "en-CA"): return "EN-US"
        case ("en", _): return "EN-GB"
        case (_, "pt"), (_, "pt-BR"): return "PT-BR"
        case ("pt", _): return "PT-PT"
        case (_, "es"), (_, "es-ES"): return "ES"
        case ("es", _): return "ES-419"
        case ("zh", let code) where ["zh-Hant", "zh-HK", "zh-MO"].contains(where: code.hasPrefix): return "ZH-HANT"
        case ("zh", _): return "ZH-HANS"
        default: return code(of: language)
        }
    }

    private static func code(of language: Language) -> String {
        let primary = language.inApplesSpelling.primary
        return codes[primary] ?? primary.uppercased()
    }
}
