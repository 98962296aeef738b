import L10nText

/// The standard library's precedence groups, from the loosest to the tightest.
enum Precedence: Comparable {
    case assignment, arrow, ternary
    /// That of an operator which the app declares, as far as we know.
    case standard
    case disjunction, conjunction, comparison, coalescing, casting, range, addition, multiplication, shift

    private static let byOperator: [ByteString: Precedence] = {
        let groups: [(Precedence, [ByteString])] = [
            (.assignment, ["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^="]),
            (.assignment, ["&+=", "&-=", "&*=", "&<<=", "&>>="]),
            (.arrow, ["->"]),
            (.disjunction, ["||"]),
            (.conjunction, ["&&"]),
            (.comparison, ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "~="]),
            (.coalescing, ["??"]),
            (.range, ["..<", "..."]),
            (.addition, ["+", "-", "&+", "&-", "|", "^"]),
            (.multiplication, ["*", "/", "%", "&*", "&"]),
            (.shift, ["<<", ">>", "&<<", "&>>"]),
        ]
        return Dictionary(uniqueKeysWithValues: groups.flatMap { group, operators in operators.map { ($0, group) } })
    }()

    init(ofOperator spelling: ByteString) {
        self = Self.byOperator[spelling] ?? .standard
    }

    /// Whether an operator of this group, standing to the left of one of `later`, is applied first.
    func binds(before later: Precedence) -> Bool {
        guard self == later else { return self > later }
        return ![.assignment, .arrow, .ternary, .coalescing].contains(self)
    }
}
