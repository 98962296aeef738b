import L10nModel
import L10nText

/// Literals outside any known call. Each may still reach a lookup by a way that tokens do not show.
extension SwiftScanner {
    @inline(never)
    mutating func recognizeLiteral(at index: Int) {
        guard !tokens[index].marks.contains(.claimed), !recognizeWrapper(onLiteralAt: index) else { return }
        let end: Int = tokens.after(index)
        let isJoined: Bool = tokens[end].kind == .plus || tokens[index - 1].kind == .plus
        if !isJoined, tokens[end].kind != .dot, isLocalizedResult(index) {
            return recordLocalizedResult(index)
        }
        // Separators and log messages repeat often, and are rarely keys.
        let isHint: Bool = end > index + 1 || tokens[index].range.count <= 4
        if !isJoined, isHint, !isNewHint(tokens.text.quickHash(of: tokens[index].range).narrow) { return }
        addLiteral(pooled { $0.appendValue(of: index, to: &$1) }, at: index)
        if isJoined, !tokens[index].marks.contains(.joined) { addConcatenation(from: index) }
    }

    @inline(never)
    private mutating func recordLocalizedResult(_ string: Int) {
        var site: CallSite = callSite(at: string, kind: .value)
        (site.lookup.table, site.lookup.bundle, site.lookup.isCertain) = (.assumed, .unknown, false)
        recordLiteral(string, at: site)
    }

    @inline(never)
    private mutating func addConcatenation(from index: Int) {
        var last: Int = tokens.operandEnd(from: index)
        while tokens[last].kind == .plus { last = max(last + 1, tokens.operandEnd(from: last + 1)) }
        let value: StringValue = concatenation(index..<last)
        for literal in value.literals { tokens.mark(literal, .joined) }
        let text: ByteString = tokens[index - 1].kind == .plus ? ByteString([.hole]) + value.text : value.text
        addLiteral(pooled { $1.append(contentsOf: text) }, at: index)
    }

    /// Whether the expression at `index` is the value of something declared with a localized type.
    @inline(__always)
    func isLocalizedResult(_ index: Int) -> Bool {
        let before: Token = tokens[index - 1]
        if before.kind == .equals {
            let type: Int = tokens[index - 2].kind == .postfix ? index - 3 : index - 2
            return tokens.isLocalizedType(at: type)
        }
        guard context.hasLocalizedResult, tokens[Int(tokens[index].parent)].kind == .openBrace else {
            return false
        }
        return before.keyword == .return || before.kind == .openBrace || before.kind == .colon
            || before.kind == .question
    }

    private mutating func addLiteral(_ text: Span32, at index: Int) {
        guard !text.range.isEmpty else { return }
        file.literals.append(Literal(text: text, position: tokens.position(index), isInPreview: context.isInPreview))
    }
}
