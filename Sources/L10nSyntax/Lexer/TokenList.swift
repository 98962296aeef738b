import L10nText

/// The tokens of a file, and ways to move among them. An index outside the list gives an empty token.
/// It is a class, since views would otherwise copy it for each question.
final class TokenList {
    let text: ByteString
    let buffer: TokenBuffer
    /// The offset of each line; line 1 is at index 0.
    let lineStarts: [Int32]

    init(text: ByteString, buffer: TokenBuffer, lineStarts: [Int32]) {
        self.text = text
        self.buffer = buffer
        self.lineStarts = lineStarts
    }

    deinit { buffer.deallocate() }

    var withoutSpareRoom: TokenList {
        TokenList(text: text, buffer: buffer.copy(), lineStarts: lineStarts.withoutSpareRoom)
    }

    var count: Int { buffer.count }

    subscript(index: Int) -> Token { buffer[index] }

    /// The token after `index`, past the group or string that it opens.
    func after(_ index: Int) -> Int {
        max(index, Int(self[index].partner)) &+ 1
    }

    /// The first token of the group or string that ends at `index`.
    func groupStart(endingAt index: Int) -> Int {
        guard self[index].kind == .close else { return index }
        let opener = Int(self[index].partner)
        guard self[opener].kind == .openHole else { return opener }
        return Int(self[opener].parent)
    }

    func inside(_ opener: Int) -> Range<Int> {
        let start = opener + 1
        return start..<max(start, Int(self[opener].partner))
    }

    /// The first token that starts at or after `offset`.
    func index(atOffset offset: Int) -> Int {
        (0..<count).partitionPoint { Int(self[$0].start) >= offset }
    }

    func position(_ index: Int) -> Position {
        let token = self[index]
        guard token.line > 0 else { return .start }
        let lineStart = lineStarts[Int(token.line) - 1]
        return Position(line: Int(token.line), column: Int(token.start - lineStart) + 1)
    }

    func line(atOffset offset: Int) -> Int {
        lineStarts.indices.partitionPoint { Int(lineStarts[$0]) > offset }
    }

    func bytes(_ range: Range<Int>) -> Range<Int> {
        let start = Int(self[range.lowerBound].start)
        let last = range.upperBound - 1
        let end = max(self[last].end, self[groupStart(endingAt: last)].end)
        return start..<max(start, Int(end))
    }

    /// The range of a name without its backticks.
    func nameRange(_ index: Int) -> Range<Int> {
        let range = self[index].range
        guard text[range.lowerBound] == .backtick, range.count > 1 else { return range }
        return range.lowerBound + 1..<range.upperBound - 1
    }

    func spells(_ index: Int, _ word: StaticString) -> Bool {
        text.spells(word, in: nameRange(index))
    }

    func isPlainString(_ range: Range<Int>) -> Bool {
        range.count == 1 && self[range.lowerBound].kind == .string
    }

    /// Whether the range is one string or one pair of brackets of that kind, with all that it holds.
    func isGroup(_ kind: Token.Kind, _ range: Range<Int>) -> Bool {
        self[range.lowerBound].kind == kind && after(range.lowerBound) == range.upperBound
    }

    /// Whether the dot at `index` starts an expression, as in `.title`.
    func isImplicitDot(_ index: Int) -> Bool {
        self[index &+ 1].marks.contains(.implicitMember)
    }

    func isChain(at index: Int) -> Bool {
        self[index].marks.contains(.startsChain) && self[index &+ 2].kind == .name
    }

    /// The index past `A.B.c`, which starts at `index`.
    func chainEnd(from index: Int) -> Int {
        var end = index + 1
        while isChain(at: end - 1) {
            end += 2
        }
        return end
    }

    /// The last name of the type that starts at `index`: `LocalizationValue` for `String.LocalizationValue?`.
    func typeName(at index: Int) -> Int? {
        let start = self[index].kind == .at ? index + 2 : index
        guard self[start].kind == .name else { return nil }
        return chainEnd(from: start) - 1
    }

    /// The parts of `range` between its own tokens of a kind, groups being opaque.
    func split(_ range: Range<Int>, at separator: Token.Kind) -> [Range<Int>] {
        var parts: [Range<Int>] = []
        var start = range.lowerBound
        while let end = first(separator, in: start..<range.upperBound) {
            parts.append(start..<end)
            start = end + 1
        }
        if start < range.upperBound {
            parts.append(start..<range.upperBound)
        }
        return parts
    }

    func first(_ kind: Token.Kind, in range: Range<Int>) -> Int? {
        first(in: range) { self[$0].kind == kind }
    }

    /// The first of the range's own tokens that fits, groups being opaque.
    func first(in range: Range<Int>, where fits: (Int) -> Bool) -> Int? {
        var index = range.lowerBound
        while index < range.upperBound, !fits(index) {
            index = after(index)
        }
        guard index < range.upperBound else { return nil }
        return index
    }
}
