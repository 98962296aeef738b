import L10nModel

/// `String(format:)` and `localizedStringWithFormat`, which show how many arguments a text is given.
extension SwiftScanner {
    mutating func recognizeFormatCall(at callee: Int) {
        guard !tokens.spells(callee, "String") || tokens.spells(callee + 2, "format") else { return }
        let arguments: [TokenList.Argument] = tokens.arguments(callee + 1).filter { tokens.label(of: $0) != "locale" }
        guard let format = arguments.first?.value, arguments.dropFirst().allSatisfy({ $0.label == nil }),
            tokens.operandEnd(from: format.lowerBound) == format.upperBound
        else { return }
        // The commas of `Pair<A, B>(…)` cannot be told from those between arguments.
        guard !tokens.inside(callee + 1).contains(where: { tokens.spells($0, "<") && tokens.isCapitalized($0 - 1) })
        else { return }
        // The lookup must be the last thing that happens to the format: a call, or a member such as `.localized`.
        let last: Int = tokens.groupStart(endingAt: format.upperBound - 1)
        argumentCounts[tokens[last].kind == .openParen ? last - 1 : last] = arguments.count - 1
    }
}
