import L10nSyntax
import L10nText

/// The `#if` directives that a removal leaves with nothing to govern.
struct EmptiedConditions {
    private(set) var directives: [Range<Int>] = []
    private(set) var splices: [Splice] = []

    /// `gone` is sorted, and covers `statements`.
    init(around statements: [Declaration], gone: [Range<Int>]) {
        let innermost = statements.compactMap(\.clause).uniqued()
        let touched = Set(innermost.flatMap { sequence(first: $0, next: \.parent) })
        for block in Set(touched.map(\.block)) {
            let areEmptied = block.map { !$0.body.hasCode(outside: gone) }
            let emptiedTail = block.suffix(areEmptied.reversed().prefix { $0 }.count)
            if emptiedTail.contains(where: touched.contains) {
                directives += emptiedTail.map(\.directive.range)
            }
            if emptiedTail.count == block.count, let last = block.last {
                directives.append(last.terminator.range)
            } else if areEmptied == [true, false], touched.contains(block[0]) {
                keepOnlyElse(of: block)
            }
        }
    }

    /// Turns `#if A`, nothing, `#else` into `#if !A`.
    private mutating func keepOnlyElse(of block: [Clause]) {
        guard let condition = block[0].condition, block[1].condition == nil else { return }
        if condition.isOperand {
            splices.append(Splice(at: condition.range.lowerBound, "!"))
        } else {
            splices.append(Splice(at: condition.range.lowerBound, "!("))
            splices.append(Splice(at: condition.range.upperBound, ")"))
        }
        directives.append(block[1].directive.range)
    }
}
