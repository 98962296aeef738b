import L10nModel

/// String and regex literals.
extension SwiftLexer {
    mutating func beginString(pounds: Int) {
        let quote: Int = index + pounds
        var isMultiline: Bool = text[quote + 1] == .quote && text[quote + 2] == .quote
        // `#"""#` is a raw string that holds one quote.
        if isMultiline, pounds > 0 {
            isMultiline = text[quote + 3].isSpace && text.slice(quote + 3..<text.lineEnd(at: quote)).trimmed.isEmpty
        }
        let string: OpenString = OpenString(token: tokens.count, pounds: pounds, isMultiline: isMultiline)
        open(.string, length: pounds + (isMultiline ? 3 : 1))
        continueString(string)
    }

    /// Reads on to the closing quote, or to the next interpolation.
    mutating func continueString(_ string: OpenString) {
        while index < text.count {
            let word: UInt64 = text.word(at: index)
            let special: UInt64 =
                word.bytes(equalTo: .quote) | word.bytes(equalTo: .backslash) | word.bytes(below: 0x0E)
            index &+= special.firstMarkedByte
            if special == 0 || index >= text.count { continue }
            let byte: UInt8 = text[index]
            if byte == .backslash, hasPounds(string.pounds, at: index + 1) {
                let escaped: Int = index + 1 + string.pounds
                if text[escaped] == .openParen {
                    openStrings.append(string)
                    return open(.openHole, length: string.pounds + 2)
                }
                index = text[escaped].isLineBreak ? escaped : escaped + 1
            } else if byte == .quote, let end = closingDelimiterEnd(of: string) {
                index = end
                return endString(string)
            } else if byte.isLineBreak {
                guard string.isMultiline else { break }
                passLineBreak()
            } else {
                index += 1
            }
        }
        fail(
            "this string has no closing quote; mend the code, or exclude the file", at: Int(tokens[string.token].start))
        index = min(index, text.count)
        endString(string)
    }

    private mutating func endString(_ string: OpenString) {
        tokens[string.token].end = Int32(truncatingIfNeeded: index)
        leaveParent()
    }

    private func closingDelimiterEnd(of string: OpenString) -> Int? {
        guard !string.isMultiline || (text[index + 1] == .quote && text[index + 2] == .quote) else { return nil }
        let end: Int = index + (string.isMultiline ? 3 : 1)
        return hasPounds(string.pounds, at: end) ? end + string.pounds : nil
    }

    private func hasPounds(_ count: Int, at offset: Int) -> Bool {
        (0..<count).allSatisfy { text[offset + $0] == .pound }
    }

    mutating func lexExtendedRegex(pounds: Int) {
        let token: Int = tokens.count
        emit(.regex, until: index + pounds + 1)
        while index < text.count, !(text[index] == .slash && hasPounds(pounds, at: index + 1)) {
            if text[index].isLineBreak {
                passLineBreak()
            } else {
                index += text[index] == .backslash && !text[index + 1].isLineBreak ? 2 : 1
            }
        }
        if index >= text.count {
            fail("this regex is never closed; mend the code, or exclude the file", at: Int(tokens[token].start))
        }
        index = min(text.count, index + pounds + 1)
        tokens[token].end = Int32(truncatingIfNeeded: index)
    }

    /// A slash starts a regex where an expression may start, if it closes on its line, has no space at
    /// either end, and closes no bracket that it did not open.
    mutating func lexBareRegex() -> Bool {
        let startsLine: Bool = tokens.last.map { Int($0.line) < lineStarts.count && text.startsLine(at: index) } ?? true
        let followsTry: Bool = tokens.last?.kind == .postfix && tokens.dropLast().last?.keyword == .try
        guard startsLine || followsTry || tokens.last?.endsExpression == false, tokens.last?.keyword != .operator,
            !text[index + 1].isSpace
        else { return false }
        var end: Int = index + 1
        var groups: Int = 0
        var classes: Int = 0
        while text[end] != .slash {
            switch text[end] {
            case 0, .newline, .carriageReturn: return false
            case .backslash where !text[end + 1].isLineBreak: end += 1
            case .openBracket: classes += 1
            case .closeBracket where classes > 0: classes -= 1
            case .openParen where classes == 0: groups += 1
            case .closeParen where classes == 0: groups -= 1
            default: break
            }
            guard groups >= 0, end - index < 4_096 else { return false }
            end += 1
        }
        let endsInSpace: Bool = text[end - 1].isBlank && text[end - 2] != .backslash
        guard !endsInSpace, text[end + 1] != .slash, text[end + 1] != .star else { return false }
        emit(.regex, until: end + 1)
        return true
    }
}
