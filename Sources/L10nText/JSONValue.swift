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

    package init(_ text: String?) {
        self = text.map { .string(ByteString($0)) } ?? .null
    }

    package init(_ number: Int?) {
        self = number.map { .token(ByteString(String($0))) } ?? .null
    }

    package init(_ flag: Bool) {
        self = .token(flag ? "true" : "false")
    }

    package var members: [Member]? {
        guard case .object(let members) = self else { return nil }
        return members
    }

    package var elements: [JSONValue]? {
        guard case .array(let elements) = self else { return nil }
        return elements
    }

    package var text: ByteString? {
        guard case .string(let text) = self else { return nil }
        return text
    }

    package var integer: Int? {
        guard case .token(let token) = self else { return nil }
        return Int(token.string)
    }

    package subscript(name: ByteString) -> JSONValue? { members?.first { $0.name == name }?.value }

}

extension JSONValue: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringLiteral {
    package init(dictionaryLiteral members: (ByteString, JSONValue)...) {
        self = .object(members.map(Member.init))
    }

    package init(arrayLiteral elements: JSONValue...) {
        self = .array(elements)
    }

    package init(stringLiteral value: String) {
        self.init(value)
    }
}
