/// A JSON value that keeps the order of its members and the spelling of its numbers.
package enum JSONValue: Equatable, Sendable {
    case object([Member])
    case array([JSONValue])
    case string(ByteString)
    /// A number, `true`, `false` or `null`, as written.
    case token(ByteString)

    package struct Member: Equatable, Sendable {
        package let name: ByteString
        package let value: JSONValue

        package init(_ name: ByteString, _ value: JSONValue) {
            self.name = name
            self.value = value
        }
    }

    package static let null: JSONValue = .token("null")

    package init(_ text: String?) { self = text.map { .string(ByteString($0)) } ?? .null }

    package init(_ number: Int?) { self = number.map { .token(ByteString(String($0))) } ?? .null }

    package init(_ flag: Bool) { self = .token(flag ? "true" : "false") }

    package var members: [Member]? { if case .object(let members) = self { members } else { nil } }

    package var elements: [JSONValue]? { if case .array(let elements) = self { elements } else { nil } }

    package var text: ByteString? { if case .string(let text) = self { text } else { nil } }

    package var integer: Int? { if case .token(let token) = self { Int(token.string) } else { nil } }

    package subscript(name: ByteString) -> JSONValue? { members?.first { $0.name == name }?.value }

}

extension JSONValue: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringLiteral {
    package init(dictionaryLiteral members: (ByteString, JSONValue)...) { self = .object(members.map(Member.init)) }

    package init(arrayLiteral elements: JSONValue...) { self = .array(elements) }

    package init(stringLiteral value: String) { self.init(value) }
}
