import L10nText

/// One printf specifier in a text.
package struct Placeholder: Sendable {
    /// What the specifier reads from the arguments. Specifiers of one type are interchangeable.
    package enum ValueType: Sendable {
        case object, int32, int64, double, cString, wideString, pointer

        package var isNumber: Bool { self == .int32 || self == .int64 || self == .double }
    }

    package enum Kind: Equatable, Sendable {
        case value(ValueType)
        /// `%#@name@`
        case substitution(String)
        /// `%arg`, the argument of the substitution that the text is a case of.
        case ownArgument
    }

    package let kind: Kind
    package let range: Range<Int>
    /// The `2` of `%2$@`.
    package let position: Int?
    /// Where the part after `%`, the position and the name begins.
    package let bodyStart: Int
    /// How many arguments a `*` width or precision takes before the value.
    package var starCount: Int = 0
    /// Whether it is more likely a percent sign in a sentence or a URL, as in `50%-off`.
    package var looksLikeProse: Bool = false

    /// The specifiers of `text`. A space is no flag here, so `20% done` has none.
    package static func all(in text: ByteString) -> [Placeholder] {
        var found: [Placeholder] = []
        var index = 0
        var wordStart = 0
        var isInURL = false
        while let start = text.find(byte: .percent, from: index) {
            guard var placeholder = parse(text, at: start) else {
                let isEscapedSign = text[start + 1] == .percent
                index = start + (isEscapedSign ? 2 : 1)
                continue
            }
            if text[start + 1].hexValue != nil, text[start + 2].hexValue != nil, !text[start + 1].isLowercase {
                for offset in wordStart..<start {
                    if text[offset].isSpace {
                        isInURL = false
                    }
                    if text[offset] == .colon, text[offset + 1] == .slash {
                        isInURL = true
                    }
                }
                wordStart = start
                if isInURL {
                    placeholder.looksLikeProse = true
                }
            }
            found.append(placeholder)
            index = placeholder.range.upperBound
        }
        return found
    }

    /// The first percent sign that starts no specifier, nor an app's own token such as `%1`. Formatting would drop it
    /// with what follows, or read `% d` as a specifier.
    package static func lonePercentSign(in text: ByteString, includesProse: Bool) -> Int? {
        var index = 0
        while let start = text.find(byte: .percent, from: index) {
            let found = parse(text, at: start)
            let next = text[start + 1]
            let isLone =
                if let found {
                    found.looksLikeProse && includesProse && !next.isDigit
                } else {
                    next != .percent && !next.isAlphanumeric && next != .openBrace
                }
            if isLone {
                return start
            }
            index = found?.range.upperBound ?? start + 2
        }
        return nil
    }

    /// The type that a specifier without its percent sign reads, such as `lld`.
    package static func type(ofSpecifier specifier: String) -> ValueType? {
        guard case .value(let type) = parse(ByteString("%" + specifier), at: 0)?.kind else { return nil }
        return type
    }

    /// The text with a hole for each specifier and `${token}`, and `%` for `%%`: the form in which a key
    /// equals the interpolated literal that it was extracted from.
    package static func shape(of text: ByteString) -> ByteString {
        guard text.includes(byte: .percent) || text.includes(byte: .dollar) else { return text }
        var shape: [UInt8] = []
        shape.reserveCapacity(text.count)
        var index = 0
        while index < text.count {
            if text[index] == .percent, let found = parse(text, at: index), !found.looksLikeProse {
                shape.append(.hole)
                index = found.range.upperBound
            } else if text[index] == .dollar,
                text[index + 1] == .openBrace,
                let end = nameEnd(text, from: index + 2, .closeBrace)
            {
                shape.append(.hole)
                index = end + 1
            } else {
                shape.append(text[index])
                let isEscapedSign = text[index] == .percent && text[index + 1] == .percent
                index += isEscapedSign ? 2 : 1
            }
        }
        return ByteString(shape)
    }

    /// The text with positions on its specifiers if it has several, as Xcode writes extracted source text.
    package static func numbering(_ text: ByteString, evenOne: Bool = false) -> ByteString {
        let found = all(in: text).filter { !$0.looksLikeProse }
        guard found.count > 1 || evenOne, found.allSatisfy({ $0.position == nil }) else { return text }
        let positions = found.enumerated().map { index, placeholder in
            Splice(at: placeholder.range.lowerBound + 1, "\(index + 1)$")
        }
        return text.applying(positions)
    }

    private static func nameEnd(_ text: ByteString, from start: Int, _ closer: UInt8) -> Int? {
        let limit = min(text.count, start + 200)
        var end = start
        while end < limit, text[end] != closer, text[end] != .percent, !text[end].isLineBreak {
            end += 1
        }
        guard end > start, text[end] == closer else { return nil }
        return end
    }

    private static func parse(_ text: ByteString, at start: Int) -> Placeholder? {
        var index = start + 1
        var number = 0
        while text[index].isDigit, index - start < 5 {
            number = number * 10 + Int(text[index] - 0x30)
            index += 1
        }
        var position: Int?
        if text[index] == .dollar, number > 0 {
            position = number
            index += 1
        } else {
            index = start + 1
        }
        let isNamed = text[index] == .openParen
        if isNamed {
            guard let end = nameEnd(text, from: index + 1, .closeParen),
                text.slice(index + 1..<end).allSatisfy({ $0.isAlphanumeric || $0 == .underscore || $0 >= 0x80 })
            else { return nil }
            index = end + 1
        }
        let body = index
        if text[index] == .pound, text[index + 1] == .at, let end = nameEnd(text, from: index + 2, .at) {
            let name = text.slice(index + 2..<end).string
            return Placeholder(kind: .substitution(name), range: start..<end + 1, position: position, bodyStart: body)
        }
        if text.spells("arg", in: index..<index + 3) {
            return Placeholder(kind: .ownArgument, range: start..<index + 3, position: position, bodyStart: body)
        }
        while text[index] == .minus || text[index] == .plus || text[index] == .pound {
            index += 1
        }
        var stars = 0
        for part in 0..<2 where part == 0 || text[index] == .dot {
            index += part
            if text[index] == .star {
                stars += 1
            }
            while text[index].isDigit || text[index] == .star {
                index += 1
            }
        }
        let lengthStart = index
        while index < lengthStart + 2, isLengthModifier(text[index]) {
            index += 1
        }
        let isWide = index > lengthStart && text[lengthStart] != UInt8(ascii: "h")
        guard let type = type(ofConversion: text[index], isWide: isWide) else { return nil }
        var placeholder = Placeholder(
            kind: .value(type), range: start..<index + 1, position: position, bodyStart: body, starCount: stars)
        if position == nil, !isNamed, type != .object, text[index + 1].isLetter {
            let isCommon = "diuf".utf8.contains(text[index])
            let followsNumber = text[start - 1].isDigit && !isWide
            placeholder.looksLikeProse = !isCommon || followsNumber
        }
        // Padding on the left without a width does nothing, but Hungarian writes suffixes so: `%-a`.
        if position == nil, text[body] == .minus, index == body + 1, type != .object {
            placeholder.looksLikeProse = true
        }
        return placeholder
    }

    private static func isLengthModifier(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "h", "l", "q", "L", "z", "t", "j": true
        default: false
        }
    }

    private static func type(ofConversion conversion: UInt8, isWide: Bool) -> ValueType? {
        switch Unicode.Scalar(conversion) {
        case "@": .object
        case "d", "i", "u", "x", "X", "o", "D", "U", "O": isWide ? .int64 : .int32
        case "c", "C": .int32
        case "f", "F", "e", "E", "g", "G", "a", "A": .double
        case "s": .cString
        case "S": .wideString
        case "p": .pointer
        default: nil
        }
    }
}
