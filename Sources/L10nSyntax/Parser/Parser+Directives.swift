/// `#if` and its kin. Their conditions are skipped, and every branch is read.
extension Parser {
    enum Directive {
        case opening, branch, closing

        /// How it changes the number of open conditions.
        var step: Int {
            switch self {
            case .opening: 1
            case .branch: 0
            case .closing: -1
            }
        }
    }

    func directive(at place: Int) -> Directive? {
        guard token(at: place).kind == .pound else { return nil }
        if tokens.spells(place, "#if") {
            return .opening
        }
        if tokens.spells(place, "#else") || tokens.spells(place, "#elseif") {
            return .branch
        }
        return tokens.spells(place, "#endif") ? .closing : nil
    }

    @discardableResult
    mutating func skipDirective() -> Directive? {
        guard let directive = directive(at: index) else { return nil }
        let end = endOfDirective(at: index)
        while index < end, !isAtEnd {
            advance()
        }
        return directive
    }

    /// The first token after the directives that stand in a row here.
    var firstAfterDirectives: Int {
        var place = index
        while directive(at: place) != nil {
            place = endOfDirective(at: place)
        }
        return place
    }

    private func endOfDirective(at start: Int) -> Int {
        guard tokens.spells(start, "#if") || tokens.spells(start, "#elseif") else { return start + 1 }
        var place = start + 1
        while token(at: place).kind != .none {
            // A condition goes on in the next line after an operator, or with one.
            let isJoined = tokens[place].kind == .otherOperator || tokens[place - 1].kind == .otherOperator
            let isNegation = tokens.spells(place, "!") && tokens[place - 1].kind != .otherOperator
            if tokens[place].startsLine, !isJoined || isNegation {
                break
            }
            place = tokens.after(place)
        }
        return place
    }
}
