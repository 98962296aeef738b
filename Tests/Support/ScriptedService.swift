import Foundation
import L10nText

/// An HTTP server on loopback that answers as a test says.
final class ScriptedService: Sendable {
    struct Request: Sendable {
        /// From 1.
        let number: Int
        let head: String
        let body: JSONValue

        /// The entries of a chat request, by id.
        var texts: [JSONValue.Member] {
            (try? json(body["messages"]?.elements?.last?["content"]?.text?.string ?? ""))?.members ?? []
        }
        var sources: [String] { texts.compactMap { $0.value["source"]?.text?.string } }

        func completion(_ translate: (JSONValue) -> String) -> Response {
            .chat([
                "content": .string(
                    JSONValue.object(texts.map { JSONValue.Member($0.name, JSONValue(translate($0.value))) }).compact)
            ])
        }

        /// Each source text with a mark before it.
        var marked: Response { completion { "¡" + ($0["source"]?.text?.string ?? "") } }
    }

    enum Response {
        case http(Int, JSONValue, headers: [String] = [])
        case raw(String)
        /// Says nothing until the client hangs up.
        case stall

        static func chat(_ message: JSONValue, finish: JSONValue = "stop") -> Response {
            .http(200, ["choices": [["message": message, "finish_reason": finish]]])
        }
    }

    let url: String
    private let listener: Int32
    private let log = Guarded([Request]())
    private let isOpen = Guarded(true)

    var requests: [Request] { log.update { $0 } }

    init(_ answer: @escaping @Sendable (Request) -> Response) {
        #if canImport(Darwin)
            listener = socket(AF_INET, SOCK_STREAM, 0)
        #else
            listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        #endif
        var address = sockaddr_in()
        (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), inet_addr("127.0.0.1"))
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        withUnsafeMutablePointer(to: &address) { [listener] in
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                precondition(
                    bind(listener, $0, size) == 0 && listen(listener, 16) == 0 && getsockname(listener, $0, &size) == 0)
            }
        }
        url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"
        Thread.detachNewThread { [listener, log, isOpen] in
            while isOpen.update({ $0 }) {
                var waiting = pollfd(fd: listener, events: Int16(POLLIN), revents: 0)
                guard poll(&waiting, 1, 50) > 0, case let client = accept(listener, nil, nil), client >= 0 else {
                    continue
                }
                Thread.detachNewThread { Self.serve(client, log: log, answer: answer) }
            }
            close(listener)
        }
    }

    deinit { isOpen.update { $0 = false } }

    private static func serve(_ client: Int32, log: Guarded<[Request]>, answer: (Request) -> Response) {
        defer {
            shutdown(client, Int32(SHUT_RDWR))
            close(client)
        }
        var (received, buffer) = (ByteString.empty, [UInt8](repeating: 0, count: 1 << 16))
        while case let count = read(client, &buffer, buffer.count), count > 0 {
            received = received + ByteString(Array(buffer[..<count]))
            guard let end = received.find("\r\n\r\n"), let body = try? json(received.slice(from: end).string) else {
                continue
            }
            let request = log.update {
                $0.append(Request(number: $0.count + 1, head: received.slice(0..<end).string, body: body))
                return $0[$0.count - 1]
            }
            var text: String
            switch answer(request) {
            case .stall: continue
            case .raw(let raw): text = raw
            case .http(let status, let body, let headers):
                text =
                    (["HTTP/1.1 \(status) X", "Content-Length: \(body.compact.count)"]
                    + (headers.isEmpty ? ["retry-after-ms: 1"] : headers) + ["", body.compact.string]).joined(
                        separator: "\r\n")
            }
            _ = text.withUTF8 { send(client, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
            return
        }
    }
}
