/// String and regex literals.
extension SwiftLexer {
    mutating func beginString(pounds: Int) {
        let quote = index + pounds
        var isMultiline = bytes[quote + 1] == .quote && bytes[quote + 2] == .quote
        // `#"""#` is a raw string that holds one quote.
        if isMultiline, pounds > 0 {
            isMultiline = bytes[quote + 3].isSpace && text.slice(quote + 3..<text.lineEnd(at: quote)).trimmed.isEmpty
        }
        let string = OpenString(token: tokens.count, pounds: pounds, isMultiline: isMultiline)
        cursor.marks.insert(.literal)
        open(.string, length: pounds + string.quoteCount)
        continueString(string)
    }

    /// Reads on to the closing quote, or to the next interpolation.
    mutating func continueString(_ string: OpenString) {
        while index < bytes.count {
            let word = bytes.word(at: index)
            let special =
                word.bytes(equalTo: .quote) | word.bytes(equalTo: .backslash) | word.bytes(below: 0x0E)
            guard special != 0 else {
                index &+= 8
                continue
            }
            index &+= special.firstMarkedByte
            if index >= bytes.count {
                break
            }
            let byte = bytes[index]
            if byte == .backslash, hasPounds(string.pounds, at: index + 1) {
                let escaped = index + 1 + string.pounds
                if bytes[escaped] == .openParen {
                    openStrings.append(string)
                    return open(.openHole, length: string.pounds + 2)
                }
                index = bytes[escaped].isLineBreak ? escaped : escaped + 1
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
        cursor.leaveParent()
    }

    private func closingDelimiterEnd(of string: OpenString) -> Int? {
        guard !string.isMultiline || (bytes[index + 1] == .quote && bytes[index + 2] == .quote) else { return nil }
        let end = index + string.quoteCount
        guard hasPounds(string.pounds, at: end) else { return nil }
        return end + string.pounds
    }

    private func hasPounds(_ count: Int, at offset: Int) -> Bool {
        count == 0 || (0..<count).allSatisfy { bytes[offset + $0] == .pound }
    }

    mutating func lexExtendedRegex(pounds: Int) {
        let token = tokens.count
        emit(.regex, until: index + pounds + 1)
        while index < bytes.count, !(bytes[index] == .slash && hasPounds(pounds, at: index + 1)) {
            if bytes[index].isLineBreak {
                passLineBreak()
            } else {
                let isEscape = bytes[index] == .backslash && !bytes[index + 1].isLineBreak
                index += isEscape ? 2 : 1
            }
        }
        if index >= bytes.count {
            fail("this regex is never closed; mend the code, or exclude the file", at: Int(tokens[token].start))
        }
        index = min(text.count, index + pounds + 1)
        tokens[token].end = Int32(truncatingIfNeeded: index)
    }

    /// A slash starts a regex where an expression may start, if it closes on its line, has no space at
    /// either end, and closes no bracket that it did not open.
    mutating func lexBareRegex() -> Bool {
        guard !bytes[index + 1].isSpace else { return false }
        let startsLine = Int(tokens.last.line) < lineStarts.count && text.startsLine(at: index)
        let followsTry = tokens.last.kind == .postfix && tokens[tokens.count - 2].keyword == .try
        guard startsLine || followsTry || !tokens.last.endsExpression, tokens.last.keyword != .operator
        else { return false }
        var end = index + 1
        var groups = 0
        var classes = 0
        while bytes[end] != .slash {
            switch bytes[end] {
            case 0, .newline, .carriageReturn: return false
            case .backslash where !bytes[end + 1].isLineBreak: end += 1
            case .openBracket: classes += 1
            case .closeBracket where classes > 0: classes -= 1
            case .openParen where classes == 0: groups += 1
            case .closeParen where classes == 0: groups -= 1
            default: break
            }
            guard groups >= 0, end - index < 4_096 else { return false }
            end += 1
        }
        let endsInSpace = bytes[end - 1].isBlank && bytes[end - 2] != .backslash
        guard !endsInSpace, bytes[end + 1] != .slash, bytes[end + 1] != .star else { return false }
        emit(.regex, until: end + 1)
        return true
    }
}
