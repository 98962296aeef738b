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
    /// Those for which DeepL has no tag handling.
    private let plainLanguages: Guarded<Set<Language>> = Guarded([])

    init(client: HTTPClient) { self.client = client }

    func ask(_ questions: [Question]) throws -> Reply {
        let gap: Gap = questions[0].gap
        let usesTags: Bool = !plainLanguages.update { $0.contains(gap.language) }
        let texts: [DeepLText] = questions.flatMap { question in
            question.gap.forms.map { DeepLText($0, of: question, usesTags: usesTags) }
        }
        let context: [String] = questions.flatMap { [$0.comment, $0.context] }.compactMap { $0?.string }.uniqued()
        let request: JSONValue = [
            "text": .array(texts.map { JSONValue($0.markup.string) }),
            "source_lang": JSONValue(Self.code(of: gap.source.language)),
            "target_lang": JSONValue(Self.targetCode(of: gap.language)),
            "context": JSONValue(context.joined(separator: "\n")),
            // Without it, DeepL changes the case and the punctuation at the ends of a text.
            "preserve_formatting": JSONValue(true),
        ]
        let tags: JSONValue = usesTags ? ["tag_handling": "xml", "ignore_tags": [.string(DeepLText.keepTag)]] : [:]
        let response: HTTPResponse = try client.post(.object((request.members ?? []) + (tags.members ?? [])))
        let complaint: ByteString = response.isRefusal ? ByteString(response.complaint).lowercased : .empty
        if usesTags, ["tag_handling", "tag handling", "ignore_tags"].contains(where: complaint.includes) {
            plainLanguages.update { _ = $0.insert(gap.language) }
            return try ask(questions)
        }
        if ["target_lang", "source_lang", "language"].contains(where: complaint.includes) {
            return .unknownLanguage(client.endpoint.quoting(response.complaint))
        }
        guard response.status == 200 else { throw client.failure(response) }
        guard let items = response.decoded(Translations.self)?.translations, items.count == texts.count else {
            return .refusal("did not give one translation for each text")
        }
        return .texts(zip(texts, items).map { $0.restored(from: ByteString($1.text)) })
    }

    /// DeepL wants a variant of some languages. Without one, Apple means American English and Brazilian Portuguese.
    static func targetCode(of given: Language) -> String {
        let language: Language = given.inApplesSpelling
        switch language.primary {
        case "en": return ["en", "en-US", "en-CA"].contains(language.code) ? "EN-US" : "EN-GB"
        case "pt": return ["pt", "pt-BR"].contains(language.code) ? "PT-BR" : "PT-PT"
        case "es": return ["es", "es-ES"].contains(language.code) ? "ES" : "ES-419"
        case "zh":
            return ["zh-Hant", "zh-HK", "zh-MO"].contains(where: language.code.hasPrefix) ? "ZH-HANT" : "ZH-HANS"
        default: return code(of: language)
        }
    }

    private static func code(of language: Language) -> String {
        let primary: String = language.inApplesSpelling.primary
        return codes[primary] ?? primary.uppercased()
    }
}
