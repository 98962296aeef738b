import L10nExchange
import L10nModel
import L10nText

/// A service that `planTranslation` may send texts to.
public struct TranslationService: Sendable {
    /// How many seconds one request may take.
    public var timeout: Double = 120
    let endpoint: Endpoint
    let scheme: String
    let makeTranslator: @Sendable (HTTPClient) -> any Translator

    /// Any server of OpenAI's chat completions. `url` is its base, such as `http://localhost:11434/v1`.
    public static func openAI(url: String, model: String, key: String? = nil) throws -> TranslationService {
        TranslationService(
            endpoint: try Endpoint(base: url, path: ["chat", "completions"], key: key), scheme: "Bearer"
        ) {
            ChatTranslator(client: $0, model: model)
        }
    }

    /// Without `url`, the key tells DeepL's free host from its paid one.
    public static func deepL(key: String?, url: String? = nil) throws -> TranslationService {
        let isFree = ByteString(key ?? "").trimmed.hasSuffix(":fx")
        let base = url ?? (isFree ? "https://api-free.deepl.com" : "https://api.deepl.com")
        return TranslationService(
            endpoint: try Endpoint(base: base, path: ["v2", "translate"], key: key), scheme: "DeepL-Auth-Key"
        ) {
            DeepLTranslator(client: $0)
        }
    }
}

protocol Translator: Sendable {
    /// The questions have one source and one target language. Throws if the service is of no further use.
    func ask(_ questions: [Question]) throws -> Reply
}

/// The reasons follow "it", the service.
enum Reply {
    /// For each form of each question, in order; empty where there is none.
    case texts([ByteString])
    case tooLong(String)
    case refusal(String)
    /// It cannot translate between these two languages at all.
    case unknownLanguage(String)
}
