import L10nSyntax
import L10nText

/// The `#if` directives that a removal leaves with nothing to govern.
struct EmptiedConditions {
    private(set) var directives: [Range<Int>] = []
    private(set) var splices: [Splice] = []

    /// `gone` is sorted, and covers `statements`.
    init(around statements: [Declaration], gone: [Range<Int>]) {
        let touched: Set<Clause> = Set(
            statements.compactMap(\.clause).uniqued().flatMap { sequence(first: $0, next: \.parent) })
        for block in Set(touched.map(\.block)) {
            let isEmptied: [Bool] = block.map { !$0.body.hasCode(outside: gone) }
            let tail: ArraySlice<Clause> = block[(isEmptied.lastIndex(of: false).map { $0 + 1 } ?? 0)...]
            if tail.contains(where: touched.contains) { directives += tail.map(\.directive.range) }
            if tail.count == block.count, let last = block.last {
                directives.append(last.terminator.range)
            } else if isEmptied == [true, false], touched.contains(block[0]), let condition = block[0].condition,
                block[1].condition == nil
            {
                let isSimple: Bool = condition.isOperand
                splices +=
                    [Splice(at: condition.range.lowerBound, isSimple ? "!" : "!(")]
                    + (isSimple ? [] : [Splice(at: condition.range.upperBound, ")")])
                directives.append(block[1].directive.range)
            }
        }
    }
}
