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
        guard var parts = URLComponents(string: base),
            ["http", "https"].contains(parts.scheme?.lowercased()),
            let name = parts.host,
            !name.isEmpty,
            base.utf8.count <= Self.lengthLimit
        else { throw L10nError.failure("the service's address is no URL; write one such as http://localhost:11434/v1") }
        let given = parts.path.pathNames
        let known = (0...path.count).last { given.suffix($0) == path.prefix($0) } ?? 0
        parts.path = "/" + (given + path.dropFirst(known)).joined(separator: "/")
        url = parts.string ?? base
        host = name + (parts.port.map { ":\($0)" } ?? "")
        isLoopback = ["localhost", "127.0.0.1", "::1", "[::1]"].contains(name.lowercased())
        self.key = try Self.validKey(key)
        secrets = Secrets([self.key].compactMap { $0 } + Self.secrets(in: parts))
    }

    /// The key without the white space around it; nil if that leaves nothing.
    private static func validKey(_ given: String?) throws -> String? {
        let key = ByteString(given ?? "").trimmed
        if key.isEmpty {
            return nil
        }
        guard key.count <= lengthLimit, key.allSatisfy({ (0x21...0x7E).contains($0) }) else {
            throw L10nError.failure(
                "the API key has a space or another character that no key has; set L10N_API_KEY again")
        }
        return key.string
    }

    private static func secrets(in address: URLComponents) -> [String] {
        var secrets = [address.password]
        for item in address.queryItems ?? [] {
            let name = ByteString(item.name).lowercased
            if ["key", "token", "secret"].contains(where: name.includes) {
                secrets.append(item.value)
            }
        }
        return secrets.compactMap { $0 }
    }

    func isKey(in text: ByteString) -> Bool {
        secrets.occur(in: text)
    }

    /// What a service said, fit for a message.
    func quoting(_ text: String) -> String {
        let hidden = secrets.hidden(in: ByteString(text).slice(0..<Self.quotedLength)).string
        return String(hidden.split(whereSeparator: \.isWhitespace).joined(separator: " ").prefix(300))
    }
}
