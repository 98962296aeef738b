/// How JSON is laid out, and the writing of values in that layout.
package struct JSONStyle: Sendable {
    package var lineEnding: ByteString
    package var indent: ByteString = "  "
    package var colon: ByteString
    /// Whether an empty object is a brace, an empty line and a brace.
    package var spreadsEmptyContainers: Bool

    package static let plain: JSONStyle = JSONStyle()

    package init(lineEnding: ByteString = "\n", colon: ByteString = ": ", spreadsEmptyContainers: Bool = false) {
        self.lineEnding = lineEnding
        self.colon = colon
        self.spreadsEmptyContainers = spreadsEmptyContainers
    }

    package func text(of value: JSONValue) -> ByteString {
        var output: [UInt8] = []
        write(value, margin: .empty, to: &output)
        return ByteString(output)
    }

    /// Writes on one line when `margin` is nil.
    package func write(_ value: JSONValue, margin: ByteString?, to output: inout [UInt8]) {
        switch value {
        case .token(let token): output.append(contentsOf: token)
        case .string(let text): Self.write(string: text, to: &output)
        case .array(let elements):
            writeItems(elements, between: (.openBracket, .closeBracket), margin: margin, to: &output) {
                element, margin, output in
                write(element, margin: margin, to: &output)
            }
        case .object(let members):
            writeItems(members, between: (.openBrace, .closeBrace), margin: margin, to: &output) {
                member, margin, output in
                Self.write(string: member.name, to: &output)
                output.append(contentsOf: colon)
                write(member.value, margin: margin, to: &output)
            }
        }
    }

    private func writeItems<Item>(
        _ items: [Item], between brackets: (open: UInt8, close: UInt8), margin: ByteString?,
        to output: inout [UInt8], writeItem: (Item, ByteString?, inout [UInt8]) -> Void
    ) {
        let inner = margin.map { $0 + indent }
        output.append(brackets.open)
        for (index, item) in items.enumerated() {
            if index > 0 {
                output.append(.comma)
            }
            if let inner {
                output.append(contentsOf: lineEnding)
                output.append(contentsOf: inner)
            }
            writeItem(item, inner, &output)
        }
        if let margin, !items.isEmpty || spreadsEmptyContainers {
            if items.isEmpty {
                output.append(contentsOf: lineEnding)
            }
            output.append(contentsOf: lineEnding)
            output.append(contentsOf: margin)
        }
        output.append(brackets.close)
    }

    package static func write(string: ByteString, to output: inout [UInt8]) {
        output.append(.quote)
        for byte in string {
            switch byte {
            case .quote, .backslash: output += [.backslash, byte]
            case .newline: output += "\\n".utf8
            case .carriageReturn: output += "\\r".utf8
            case .tab: output += "\\t".utf8
            case 0x08: output += "\\b".utf8
            case 0x0C: output += "\\f".utf8
            case 0..<0x10: output += ("\\u000" + String(byte, radix: 16)).utf8
            case 0x10..<0x20: output += ("\\u00" + String(byte, radix: 16)).utf8
            default: output.append(byte)
            }
        }
        output.append(.quote)
    }

}

extension JSONValue {
    /// The JSON text on one line, without spaces.
    package var compact: ByteString {
        var output: [UInt8] = []
        JSONStyle(colon: ":").write(self, margin: nil, to: &output)
        return ByteString(output)
    }
}
