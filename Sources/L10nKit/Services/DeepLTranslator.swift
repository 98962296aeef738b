import L10nExchange
import L10nModel
import L10nText

/// Speaks DeepL's `/v2/translate`.
struct DeepLTranslator: Translator {
    private struct Translations: Decodable {
        struct Item: Decodable { let text: String }

        let translations: [Item]
    }

    let client: HTTPClient

    func ask(_ questions: [Question]) throws -> Reply {
        let texts: [DeepLText] = questions.flatMap { question in question.gap.forms.map { DeepLText($0, of: question) }
        }
        let context: [String] = questions.flatMap { [$0.comment, $0.context] }.compactMap { $0?.string }.uniqued()
        let response: HTTPResponse = try client.post([
            "text": .array(texts.map { JSONValue($0.markup.string) }),
            "source_lang": JSONValue(questions[0].gap.source.language.inApplesSpelling.primary.uppercased()),
            "target_lang": JSONValue(Self.targetCode(of: questions[0].gap.language)),
            "context": JSONValue(context.joined(separator: "\n")),
            "tag_handling": "xml", "ignore_tags": [.string(DeepLText.keepTag)],
        ])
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
        default: return language.primary.uppercased()
        }
    }
}
