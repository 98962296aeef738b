import L10nText

/// The value of a string literal.
extension TokenList {
    /// The opening tokens of its interpolations.
    func holes(of string: Int) -> [Int] {
        var holes: [Int] = []
        var index = string + 1
        while index < after(string) {
            holes.append(index)
            index = after(index)
        }
        return holes
    }

    func stringValue(_ string: Int) -> ByteString {
        var bytes: [UInt8] = []
        appendValue(of: string, to: &bytes)
        return ByteString(bytes)
    }

    /// The value of a literal, or of literals joined by `+`, that has no interpolation.
    func constantString(_ range: Range<Int>) -> ByteString? {
        if isPlainString(range) {
            return stringValue(range.lowerBound)
        }
        let parts = split(range, at: .plus)
        guard !parts.isEmpty, parts.allSatisfy(isPlainString) else { return nil }
        var bytes: [UInt8] = []
        for part in parts {
            appendValue(of: part.lowerBound, to: &bytes)
        }
        return ByteString(bytes)
    }

    /// Decodes escapes and indentation, and puts a hole for each interpolation.
    func appendValue(of string: Int, to output: inout [UInt8]) {
        let token = self[string]
        var pounds = 0
        while text[Int(token.start) &+ pounds] == .pound {
            pounds &+= 1
        }
        var index = Int(token.start) + pounds + 1
        var end = Int(token.end) - pounds - 1
        var margin = 0
        let isMultiline =
            text[index] == .quote && text[index + 1] == .quote && text[index + 2].isSpace
            && text.lineEnd(at: index) < end
        func startLine(after offset: Int) {
            index = text.nextLineStart(after: offset)
            let limit = index + margin
            while index < limit, text[index].isBlank {
                index += 1
            }
        }
        if isMultiline {
            let lastLine = text.lineStart(at: end - 2)
            margin = end - 2 - lastLine
            let followsCRLF = text[lastLine - 2] == .carriageReturn && text[lastLine - 1] == .newline
            end = lastLine - (followsCRLF ? 2 : 1)
            startLine(after: index)
        }
        var hole = string + 1
        while index < end {
            let byte = text[index]
            if byte.isLineBreak {
                output.append(.newline)
                startLine(after: index)
            } else if byte != .backslash || (0..<pounds).contains(where: { text[index + 1 + $0] != .pound }) {
                let next = plainEnd(from: index + 1, before: end)
                output.append(text, index..<next)
                index = next
            } else if self[hole].kind == .openHole, Int(self[hole].start) == index {
                output.append(.hole)
                let closer = self[Int(self[hole].partner)]
                index = max(index + 1, Int(closer.end))
                hole = after(hole)
            } else if text[index + 1 + pounds].isSpace {
                startLine(after: index)
            } else {
                index = appendEscape(at: index + 1 + pounds, to: &output)
            }
        }
    }

    /// The offset of the next backslash or control character, or else `end`.
    private func plainEnd(from start: Int, before end: Int) -> Int {
        ByteView.borrow(text) { bytes in
            var index = start
            while index < end {
                let word = bytes.word(at: index)
                let stops = word.bytes(equalTo: .backslash) | word.bytes(below: 0x0E)
                index &+= stops.firstMarkedByte
                guard stops == 0 else { break }
            }
            return min(index, end)
        }
    }

    private func appendEscape(at index: Int, to output: inout [UInt8]) -> Int {
        switch Unicode.Scalar(text[index]) {
        case "n": output.append(.newline)
        case "r": output.append(.carriageReturn)
        case "t": output.append(.tab)
        case "0": output.append(0)
        case "u" where text[index + 1] == .openBrace:
            var end = index + 2
            var value: UInt32 = 0
            while let digit = text[end].hexValue {
                value = value &* 16 &+ digit
                end += 1
            }
            output.append(scalar: value)
            return end + 1
        default: output.append(text[index])
        }
        return index + 1
    }
}
