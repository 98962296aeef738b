import L10nText

/// Splits Objective-C and C into tokens, with every `#if` branch. Of the directives, only `#define` gives any.
struct ObjectiveCLexer {
    struct Token {
        enum Kind: Equatable {
            case name, number, character
            /// With its `@`, and with the pieces that the compiler joins to it.
            case string
            /// These two stand around a macro's definition, as brackets do.
            case define, endOfDefine
            case mark(UInt8)
        }

        let kind: Kind
        let span: Span32
    }

    let text: ByteString
    /// The offsets of the comments that start with `l10n:`, each just after that word.
    private(set) var commands: [Int] = []
    /// The bytes under `#if 0`.
    private(set) var disabledRanges: [Range<Int>] = []
    /// Where the `#if 0` around this place starts, and how many conditions are open from there.
    private var disabling: (start: Int, depth: Int)?
    private var offset: Int = 0
    private var isInDefine: Bool = false

    init(_ text: ByteString) {
        self.text = text
    }

    mutating func next() -> Token? {
        while offset < text.count {
            skip(while: \.isBlank)
            guard offset < text.count else { break }
            let start = offset
            if let kind = read() {
                return Token(kind: kind, span: Span32(start..<min(offset, text.count)))
            }
        }
        guard isInDefine else { return nil }
        isInDefine = false
        return Token(kind: .endOfDefine, span: Span32(text.count..<text.count))
    }

    /// Nil for what is passed over.
    private mutating func read() -> Token.Kind? {
        let byte = text[offset]
        if byte.isNamePart {
            skip { $0.isNamePart || (byte.isDigit && $0 == .dot) }
            if text[offset] == .quote, text[offset - 1] == UInt8(ascii: "R") {
                return readRawString()
            }
            return byte.isDigit ? .number : .name
        }
        if byte == .quote || (byte == .at && text[offset + 1] == .quote) {
            readString()
            return .string
        }
        offset += 1
        switch byte {
        case .newline where isInDefine:
            isInDefine = false
            return .endOfDefine
        case .backslash: offset += text.has("\r\n", at: offset) ? 2 : 1
        case .slash where text[offset] == .slash: readLineComment()
        case .slash where text[offset] == .star: offset = (text.find("*/", from: offset + 1) ?? text.count) + 2
        case .apostrophe: return readCharacter()
        case .pound where !isInDefine: return readDirective()
        default: return byte.isSpace ? nil : .mark(byte)
        }
        return nil
    }

    private mutating func skip(while isPassed: (UInt8) -> Bool) {
        offset = ByteView.borrow(text) { [offset] bytes in
            var end = offset
            while end < bytes.count, isPassed(bytes[end]) {
                end &+= 1
            }
            return end
        }
    }

    private mutating func readLineComment() {
        offset += 1
        skip(while: \.isBlank)
        if text.has("l10n:", at: offset) {
            commands.append(offset + 5)
        }
        skip { !$0.isLineBreak }
    }

    private mutating func readCharacter() -> Token.Kind {
        offset += text[offset] == .backslash ? 2 : 1
        skip(while: \.isAlphanumeric)
        if text[offset] == .apostrophe {
            offset += 1
        }
        return .character
    }

    private mutating func readDirective() -> Token.Kind? {
        skip(while: \.isBlank)
        guard text.has("define", at: offset) else {
            let start = offset
            skip { !$0.isLineBreak && $0 != .slash }
            noteCondition(text.slice(start..<offset).trimmed)
            return nil
        }
        offset += "define".utf8.count
        isInDefine = true
        return .define
    }

    private mutating func noteCondition(_ directive: ByteString) {
        guard let (start, depth) = disabling else {
            disabling = directive == "if 0" ? (offset, 1) : nil
            return
        }
        let ends = directive.hasPrefix("endif") || (depth == 1 && directive.hasPrefix("el"))
        let newDepth = depth + (directive.hasPrefix("if") ? 1 : 0) - (ends ? 1 : 0)
        disabling = newDepth == 0 ? nil : (start, newDepth)
        disabledRanges += newDepth == 0 ? [start..<offset] : []
    }

    /// C++'s `R"x(…)x"`, which is never a key.
    private mutating func readRawString() -> Token.Kind {
        let delimiter = ByteString(Array(text.slice(offset + 1..<offset + 18).prefix { $0 != .openParen }))
        guard delimiter.count <= 16 else { return .name }
        offset = text.find(")" + delimiter + "\"", from: offset).map { $0 + delimiter.count + 2 } ?? text.count
        return .character
    }

    private mutating func readString() {
        while true {
            offset += text[offset] == .at ? 2 : 1
            while offset < text.count, text[offset] != .quote, !text[offset].isLineBreak {
                offset += text[offset] != .backslash ? 1 : text.has("\r\n", at: offset + 1) ? 3 : 2
            }
            guard text[offset] == .quote else { return }
            offset += 1
            var next = offset
            while text[next].isBlank || (text[next].isLineBreak && !isInDefine) {
                next += 1
            }
            guard text[next] == .quote || (text[next] == .at && text[next + 1] == .quote) else { return }
            offset = next
        }
    }
}

extension ByteString {
    /// The value of this string token of Objective-C.
    var objectiveCValue: ByteString {
        var units: [UInt8] = []
        var isInside = false
        var index = 0
        while index < count {
            let byte = self[index]
            index += 1
            if byte == .quote {
                isInside.toggle()
            } else if isInside, byte == .backslash {
                index = appendEscape(at: index, to: &units)
            } else if isInside {
                units.append(byte)
            }
        }
        return ByteString(units)
    }

    /// Returns the offset past the escape.
    private func appendEscape(at index: Int, to units: inout [UInt8]) -> Int {
        func digits(from start: Int, atMost limit: Int, below radix: UInt32) -> (value: UInt32, end: Int) {
            let values = slice(start..<start + limit).map(\.hexValue).prefix { $0 ?? radix < radix }.compactMap { $0 }
            return (values.reduce(0) { $0 &* radix &+ $1 }, start + values.count)
        }
        let letter = Unicode.Scalar(self[index])
        switch letter {
        case "u", "U":
            let number = digits(from: index + 1, atMost: letter == "u" ? 4 : 8, below: 16)
            units.append(scalar: number.value)
            return number.end
        case "x", "0"..."7":
            let number =
                letter == "x" ? digits(from: index + 1, atMost: 2, below: 16) : digits(from: index, atMost: 3, below: 8)
            units.append(UInt8(truncatingIfNeeded: number.value))
            return number.end
        case "\r": return index + (self[index + 1] == .newline ? 2 : 1)
        case "\n": break
        case "n": units.append(.newline)
        case "r": units.append(.carriageReturn)
        case "t": units.append(.tab)
        default: units.append(self[index])
        }
        return index + 1
    }
}
