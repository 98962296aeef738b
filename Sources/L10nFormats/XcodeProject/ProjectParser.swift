import L10nText

/// Reads the old-style plist of `project.pbxproj`, or the JSON5 of `project.xcproj`. They differ only in their marks.
package struct ProjectParser {
    private let text: ByteString
    private let isJSON: Bool
    private var index: Int
    private let commentEnd: ByteString = "*/"

    package static func root(of text: ByteString, isJSON: Bool) throws -> ProjectNode {
        if let offset = text.firstInvalidUTF8 {
            throw SyntaxError.invalidUTF8(in: text, at: offset)
        }
        var parser = ProjectParser(text: text, isJSON: isJSON, index: text.byteOrderMarkLength)
        parser.skipTrivia()
        guard text[parser.index] == .openBrace else { throw parser.unexpected("'{'") }
        let root = try parser.readValue(depth: 0)
        parser.skipTrivia()
        guard parser.index >= text.count else { throw parser.unexpected("the end of the file") }
        return root
    }

    private var listOpener: UInt8 { isJSON ? .openBracket : .openParen }
    private var listCloser: UInt8 { isJSON ? .closeBracket : .closeParen }
    private var nameSeparator: UInt8 { isJSON ? .colon : .equals }

    private mutating func readValue(depth: Int) throws -> ProjectNode {
        guard depth < Limits.documentDepth else {
            throw SyntaxError(
                "the project is nested more than \(Limits.documentDepth) levels deep, which is the limit",
                at: text.position(at: index))
        }
        let start = index
        let kind: ProjectNode.Kind =
            switch text[index] {
            case .openBrace: .dictionary
            case listOpener: .list
            default: .text
            }
        let node = ProjectNode(kind)
        if node.kind == .text {
            node.text = try readString()
        } else {
            let closer = kind == .dictionary ? .closeBrace : listCloser
            index += 1
            skipTrivia()
            while text[index] != closer {
                node.children.append(try readChild(of: node.kind, before: closer, depth: depth))
            }
            index += 1
        }
        node.range = start..<index
        return node
    }

    private mutating func readChild(of kind: ProjectNode.Kind, before closer: UInt8, depth: Int) throws -> ProjectNode {
        let start = index
        var name: ByteString = .empty
        if kind == .dictionary {
            name = try readString()
            skipTrivia()
            guard text[index] == nameSeparator else { throw unexpected("'\(Unicode.Scalar(nameSeparator))'") }
            index += 1
            skipTrivia()
        }
        let child = try readValue(depth: depth + 1)
        skipTrivia()
        let separator: UInt8 = kind == .dictionary && !isJSON ? .semicolon : .comma
        guard text[index] == separator || (text[index] == closer && separator == .comma) else {
            throw unexpected("'\(Unicode.Scalar(separator))'")
        }
        if text[index] == separator {
            index += 1
        }
        let end = text[index - 1] == separator ? index : child.range.upperBound
        child.name = name
        child.extent = start..<end
        skipTrivia()
        return child
    }

    private mutating func readString() throws -> ByteString {
        let start = index
        let quote = text[index]
        guard quote == .quote || quote == .apostrophe else {
            while isBare(text[index]) {
                index += 1
            }
            guard index > start else { throw unexpected("a value") }
            return text.slice(start..<index)
        }
        var hasEscapes = false
        index += 1
        while index < text.count, text[index] != quote {
            if text[index] == .backslash {
                hasEscapes = true
                index += 1
            }
            index += 1
        }
        guard index < text.count else {
            throw SyntaxError("this string has no closing quote", at: text.position(at: start))
        }
        index += 1
        let body = text.slice(start + 1..<index - 1)
        guard hasEscapes else { return body }
        if isJSON, let decoded = try? JSONReader.value(of: text.slice(start..<index)).text {
            return decoded
        }
        return StringsEscapes.decode(body) ?? body
    }

    private func isBare(_ byte: UInt8) -> Bool {
        if byte.isAlphanumeric {
            return true
        }
        switch byte {
        case .underscore, .dot, .dollar, .minus: return true
        case .plus: return isJSON
        case .slash, .colon: return !isJSON
        default: return false
        }
    }

    private mutating func skipTrivia() {
        while true {
            while text[index].isSpace {
                index += 1
            }
            guard text[index] == .slash else { return }
            if text[index + 1] == .slash {
                index = text.lineEnd(at: index)
            } else if text[index + 1] == .star {
                index = text.find(commentEnd, from: index + 2).map { $0 + 2 } ?? text.count
            } else {
                return
            }
        }
    }

    private func unexpected(_ expectation: String) -> SyntaxError {
        if let marker = SyntaxError.conflictMarker(in: text, at: index) {
            return marker
        }
        let found = SyntaxError.describeCharacter(in: text, at: index)
        return SyntaxError("expected \(expectation) but found \(found)", at: text.position(at: index))
    }
}
