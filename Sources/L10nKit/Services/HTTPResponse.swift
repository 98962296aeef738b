import L10nText

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

package struct HTTPResponse: Sendable {
    let status: Int
    let body: ByteString
    /// The headers, by their names in lower case.
    private let headers: [ByteString: String]

    /// Reads what `curl --include` prints. A proxy's headers may come before the server's.
    package init?(_ output: ByteString) {
        var head: [ByteString] = []
        var rest = output
        while rest.hasPrefix("HTTP/"), let end = rest.find("\r\n\r\n") ?? rest.find("\n\n") {
            head = rest.slice(0..<end).components(separatedBy: .newline)
            rest = rest.slice(from: end).trimmed
        }
        let statusWords = head.first?.trimmed.components(separatedBy: .space) ?? []
        guard statusWords.count > 1, let status = Int(statusWords[1].string) else { return nil }
        var headers: [ByteString: String] = [:]
        for line in head {
            guard let colon = line.find(byte: .colon) else { continue }
            headers[line.slice(0..<colon).lowercased] = line.slice(from: colon + 1).trimmed.string
        }
        self.status = status
        self.headers = headers
        body = rest
    }

    func decoded<Value: Decodable>(_ type: Value.Type) -> Value? {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        return try? decoder.decode(type, from: Data(body.bytes))
    }

    /// How many seconds the server asks to be left alone.
    package var requestedPause: Double? {
        if let milliseconds = headers["retry-after-ms"].flatMap(Double.init) {
            return milliseconds / 1_000
        }
        guard let value = headers["retry-after"] else { return nil }
        return Double(value) ?? Self.date(value)?.timeIntervalSinceNow
    }

    /// `Fri, 31 Dec 1999 23:59:59 GMT`. Foundation reads that only from macOS 26 on.
    private static func date(_ text: String) -> Date? {
        let words = text.split(separator: " ")
        let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
        guard words.count == 6, let month = months.firstIndex(of: words[2]) else { return nil }
        let twoDigitMonth = "0\(month + 1)".suffix(2)
        return try? Date("\(words[3])-\(twoDigitMonth)-\(words[1])T\(words[4])Z", strategy: .iso8601)
    }

    /// What an error's body says, in the shapes that OpenAI, DeepL, Gemini and Ollama give it.
    package var complaint: String {
        struct Message: Decodable { let message: String }
        struct Detail: Decodable { let detail: String }
        struct Wrapped<Content: Decodable>: Decodable { let error: Content }
        let messages = [
            decoded(Wrapped<Message>.self)?.error.message,
            decoded([Wrapped<Message>].self)?.first?.error.message,
            decoded(Wrapped<String>.self)?.error,
            decoded(Message.self)?.message,
        ]
        let parts = [messages.lazy.compactMap { $0 }.first, decoded(Detail.self)?.detail].compactMap { $0 }
        guard parts.isEmpty else { return parts.joined(separator: ": ") }
        if body.hasPrefix("<") {
            return ""
        }
        return body.string
    }

    /// Whether the service has understood the request, and will not take it.
    var isRefusal: Bool { status == 400 || status == 422 }
}
