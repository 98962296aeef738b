import L10nText

/// The tokens of an Objective-C file, with their brackets paired. A stretch of code is a range of them.
final class ObjectiveCFile {
    typealias Kind = ObjectiveCLexer.Token.Kind

    let text: ByteString
    /// Where the brackets are nested past the limit. The tokens end there.
    private(set) var failure: SyntaxError?
    private var tokens: [ObjectiveCLexer.Token] = []
    /// For each token, the bracket around it, or -1.
    private var parents: [Int32] = []
    private var disabledRanges: [Range<Int>] = []
    /// For each token, the other one of its pair, or -1.
    private var partners: [Int32] = []
    private lazy var lineStarts: [Int] = Array(
        sequence(first: 0) { [text] start in text.find(byte: .newline, from: start).map { $0 + 1 } })

    init(_ text: ByteString) {
        self.text = text
        var lexer = ObjectiveCLexer(text)
        var open: [Int] = []
        while let token = lexer.next() {
            partners.append(-1)
            if let opener = Self.opener(closedBy: token.kind) {
                close(opener, among: &open)
            }
            parents.append(Int32(open.last ?? -1))
            tokens.append(token)
            guard Self.isOpener(token.kind) else { continue }
            open.append(tokens.count - 1)
            guard open.count <= Limits.swiftDepth else {
                let message =
                    "brackets are nested more than \(Limits.swiftDepth) deep, which is the limit; exclude the file"
                failure = SyntaxError(message, at: position(tokens.count - 1))
                return
            }
        }
        disabledRanges = lexer.disabledRanges
    }

    private static func isOpener(_ kind: Kind) -> Bool {
        kind == .define || kind == .mark(.openParen) || kind == .mark(.openBracket) || kind == .mark(.openBrace)
    }

    private static func opener(closedBy kind: Kind) -> Kind? {
        switch kind {
        case .endOfDefine: .define
        case .mark(.closeParen): .mark(.openParen)
        case .mark(.closeBracket): .mark(.openBracket)
        case .mark(.closeBrace): .mark(.openBrace)
        default: nil
        }
    }

    /// The branches of an `#if` may each open a bracket, and a macro may close one that it never opened.
    private func close(_ kind: Kind, among open: inout [Int]) {
        guard let place = open.lastIndex(where: { tokens[$0].kind == kind || tokens[$0].kind == .define }),
            tokens[open[place]].kind == kind
        else { return }
        partners[open[place]] = Int32(tokens.count)
        partners[tokens.count] = Int32(open[place])
        open.removeSubrange(place...)
    }

    var indices: Range<Int> { tokens.indices }

    /// Nil outside the file.
    func kind(_ index: Int) -> Kind? {
        tokens.indices.contains(index) ? tokens[index].kind : nil
    }

    /// Whether it stands under `#if 0`.
    func isDisabled(_ index: Int) -> Bool {
        disabledRanges.suffix(fromFirst: { $0.upperBound > offset(index) }).first?.contains(offset(index)) == true
    }

    func isMark(_ mark: UInt8, at index: Int) -> Bool {
        kind(index) == .mark(mark)
    }

    func spelling(_ index: Int) -> ByteString {
        tokens.indices.contains(index) ? text.slice(tokens[index].span.range) : .empty
    }

    func isWord(_ word: StaticString, at index: Int) -> Bool {
        tokens.indices.contains(index) && text.spells(word, in: tokens[index].span.range)
    }

    func parent(_ index: Int) -> Int? {
        parents[index] < 0 ? nil : Int(parents[index])
    }

    /// From the inside out.
    func brackets(around index: Int) -> [Int] {
        Array(sequence(first: index, next: parent).dropFirst())
    }

    /// The other one of a pair of brackets.
    func partner(_ index: Int) -> Int? {
        partners.indices.contains(index) && partners[index] >= 0 ? Int(partners[index]) : nil
    }

    /// What stands between a bracket and its partner.
    func contents(of opener: Int) -> Range<Int>? {
        partner(opener).flatMap { $0 > opener ? opener + 1..<$0 : nil }
    }

    /// The tokens that no bracket in the stretch holds. Of a pair, only the first is among them.
    func outermost(in stretch: Range<Int>) -> [Int] {
        var found: [Int] = []
        var index = stretch.lowerBound
        while index < stretch.upperBound {
            found.append(index)
            index = max(index, partner(index) ?? index) + 1
        }
        return found
    }

    /// The stretch, cut at each of its own commas.
    func items(in stretch: Range<Int>) -> [Range<Int>] {
        let commas = outermost(in: stretch).filter { isMark(.comma, at: $0) }
        return zip([stretch.lowerBound - 1] + commas, commas + [stretch.upperBound]).map { $0 + 1..<$1 }
    }

    /// Without parentheses, a cast to a pointer, or `CFSTR` around it.
    func core(of stretch: Range<Int>) -> Range<Int> {
        var core = stretch
        while core.count > 2 {
            let first = isWord("CFSTR", at: core.lowerBound) ? core.lowerBound + 1 : core.lowerBound
            guard isMark(.openParen, at: first), let inner = contents(of: first), inner.upperBound < core.upperBound
            else { break }
            if inner.upperBound == core.upperBound - 1 {
                core = inner
            } else if isMark(.star, at: inner.upperBound - 1) {
                core = inner.upperBound + 1..<core.upperBound
            } else {
                break
            }
        }
        return core
    }

    /// The token, if the stretch is only one of that kind.
    func only(_ wanted: Kind, in stretch: Range<Int>) -> Int? {
        let core = core(of: stretch)
        return core.count == 1 && kind(core.lowerBound) == wanted ? core.lowerBound : nil
    }

    func isNil(_ stretch: Range<Int>) -> Bool {
        only(.name, in: stretch).map { isWord("nil", at: $0) || isWord("NULL", at: $0) } == true
    }

    /// Byte offsets.
    func range(of stretch: Range<Int>) -> Range<Int> {
        guard let first = stretch.first, let last = stretch.last else { return 0..<0 }
        return tokens[first].span.range.lowerBound..<tokens[last].span.range.upperBound
    }

    func offset(_ index: Int) -> Int {
        tokens[index].span.range.lowerBound
    }

    func position(_ index: Int) -> Position {
        let start = offset(index)
        let line = lineStarts.count - lineStarts.suffix(fromFirst: { $0 > start }).count
        return Position(line: line, column: start - lineStarts[line - 1] + 1)
    }
}
