import L10nModel
import L10nText

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Where requests go, and the key that they carry.
struct Endpoint: Sendable {
    private static let lengthLimit: Int = 3_000
    /// No more of a reply is read for a message.
    private static let quotedLength: Int = 100_000

    let url: String
    /// All of the address that a message may show.
    let host: String
    let isLoopback: Bool
    let key: String?
    private let secrets: Secrets

    /// `path` is appended, but for the names with which `base` ends already.
    init(base: String, path: [String], key: String?) throws {
        guard var parts = URLComponents(string: base), ["http", "https"].contains(parts.scheme?.lowercased()),
            let name = parts.host,
            !name.isEmpty, base.utf8.count <= Self.lengthLimit
        else { throw L10nError.failure("the service's address is no URL; write one such as http://localhost:11434/v1") }
        let given: [String] = parts.path.pathNames
        let known: Int = (0...path.count).last { given.suffix($0) == path.prefix($0) } ?? 0
        parts.path = "/" + (given + path.dropFirst(known)).joined(separator: "/")
        (url, host) = (parts.string ?? base, name + (parts.port.map { ":\($0)" } ?? ""))
        isLoopback = ["localhost", "127.0.0.1", "::1", "[::1]"].contains(name.lowercased())
        self.key = key.map { ByteString($0).trimmed.string }.flatMap { $0.isEmpty ? nil : $0 }
        let inAddress: [String?] =
            [parts.password]
            + (parts.queryItems ?? []).filter { item in
                ["key", "token", "secret"].contains { ByteString(item.name).lowercased.includes($0) }
            }.map(\.value)
        secrets = Secrets(([self.key] + inAddress).compactMap { $0 })
        guard
            self.key.map({ $0.utf8.count <= Self.lengthLimit && $0.utf8.allSatisfy { (0x21...0x7E).contains($0) } })
                ?? true
        else {
            throw L10nError.failure(
                "the API key has a space or another character that no key has; set L10N_API_KEY again")
        }
    }

    func isKey(in text: ByteString) -> Bool { secrets.occur(in: text) }

    /// What a service said, fit for a message.
    func quoting(_ text: String) -> String {
        let hidden: String = secrets.hidden(in: ByteString(text).slice(0..<Self.quotedLength)).string
        return String(hidden.split(whereSeparator: \.isWhitespace).joined(separator: " ").prefix(300))
    }
}
