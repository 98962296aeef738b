import L10nLoading
import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// Posts JSON through the `curl` program. Linking a network library would slow the start of every command.
struct HTTPClient: Sendable {
    /// As DeepL's own client does: five more tries, over about 16 seconds.
    private static let retries: Int = 5
    /// A request without an answer has cost its whole time-out, and may have been paid for.
    private static let retriesWithoutAnswer: Int = 2
    private static let pauseGrowth: Double = 1.6
    private static let longestPause: Double = 120
    private static let replyLimit: Int = 8 << 20

    let endpoint: Endpoint
    /// The word before the key in the `Authorization` header.
    let scheme: String
    let timeout: Double
    let isCancelled: @Sendable () -> Bool

    /// Tries again after a passing failure. Returns any other status, and throws if the service cannot be reached.
    func post(_ body: JSONValue) throws -> HTTPResponse {
        var attempt = 0
        while true {
            let terms = Subprocess.Terms(
                input: body.compact.bytes, secret: secretOptions.bytes, outputLimit: Self.replyLimit,
                isCancelled: isCancelled)
            let result = try Subprocess.run(arguments, on: terms)
            if !result.succeeded, isCancelled() {
                throw CancellationError()
            }
            let response = result.succeeded ? HTTPResponse(result.output) : nil
            guard let pause = Self.pause(after: response, attempt: attempt) else {
                guard let response else { throw noAnswer(result.errors) }
                return response
            }
            try wait(seconds: pause)
            attempt += 1
        }
    }

    /// How many seconds to wait before the next try; nil if there is to be none. `attempt` counts from 0.
    private static func pause(after response: HTTPResponse?, attempt: Int) -> Double? {
        // Requests that failed together should not come back together.
        var pause = Double.random(in: 0.9...1.1)
        for _ in 0..<attempt {
            pause *= pauseGrowth
        }
        guard let response else {
            guard attempt < retriesWithoutAnswer else { return nil }
            return pause / 2
        }
        if let requested = response.requestedPause, requested >= 0 {
            pause = requested
        }
        guard attempt < retries, pause <= longestPause, isPassing(response) else { return nil }
        return pause
    }

    private func noAnswer(_ curlErrors: String) -> L10nError {
        let isTimeout = curlErrors.hasPrefix("curl: (28)")
        let advice = isTimeout ? "give it longer with --timeout" : "check the address, and that the server runs"
        return .failure("no answer from \(endpoint.host) (\(endpoint.quoting(curlErrors))); \(advice)")
    }

    /// `later` are the refusals of the same request in other forms.
    func failure(_ response: HTTPResponse, then later: [HTTPResponse] = []) -> L10nError {
        let advice =
            switch response.status {
            case 300..<400: "a redirect is not followed, so give the final address"
            case 401 where endpoint.key == nil, 403 where endpoint.key == nil: "put its key in L10N_API_KEY"
            case 401, 403: "check the key in L10N_API_KEY"
            case 402, 456: "its quota is used up"
            case 429 where Self.isOutOfQuota(response): "its quota is used up"
            case 408, 409, 429, 500...: "try again later"
            default: "check the address, the model and the languages"
            }
        let complaints = ([response] + later).map { endpoint.quoting($0.complaint) }.uniqued().filter { !$0.isEmpty }
        var message = "\(endpoint.host) answered with status \(response.status)"
        if !complaints.isEmpty {
            message += " (\(complaints.joined(separator: "; on another try: ")))"
        }
        return .failure("\(message); \(advice)")
    }

    private static func isOutOfQuota(_ response: HTTPResponse) -> Bool {
        response.body.includes("insufficient_quota")
    }

    private static func isPassing(_ response: HTTPResponse) -> Bool {
        [408, 409].contains(response.status) || response.status >= 500
            || (response.status == 429 && !isOutOfQuota(response))
    }

    /// An older curl reads a decimal point by the user's locale.
    private var wholeSeconds: Int { Int(min(max(timeout, 1), 1_000_000).rounded(.up)) }

    /// `--disable` keeps a `.curlrc` from logging or redirecting the key.
    private var arguments: [String] {
        var arguments = [
            "curl", "--disable", "--silent", "--show-error", "--include", "--globoff", "--proto", "=http,https",
            "--max-time", "\(wholeSeconds)",
            "--user-agent", "\(Product.name)/\(Product.version)", "--header", "Content-Type: application/json",
            "--header", "Expect:",
            "--data-binary", "@-", "--config", Subprocess.secretPath,
        ]
        if endpoint.isLoopback {
            arguments += ["--noproxy", "*"]
        }
        return arguments
    }

    /// The address may hold a password too. Both are printable ASCII, which curl unquotes as JSON does.
    private var secretOptions: ByteString {
        "url = \(JSONValue(endpoint.url).compact)\n"
            + (endpoint.key.map { "header = \(JSONValue("Authorization: \(scheme) \($0)").compact)\n" } ?? .empty)
    }

    private func wait(seconds: Double) throws {
        let end: ContinuousClock.Instant = .now + .seconds(seconds)
        while .now < end {
            if isCancelled() {
                throw CancellationError()
            }
            usleep(10_000)
        }
    }
}
