import L10nSyntax
import L10nText

/// Takes items out of a list of cases or of an array's elements, with their commas.
struct ListRemoval {
    private(set) var splices: [Splice] = []

    /// `offsets` are those of the items that go.
    init(of offsets: Set<Int>, from items: [Expression], in file: SwiftFile) {
        let text = file.text
        let ranges = items.map(\.range)
        let kept = ranges.filter { !offsets.contains($0.lowerBound) }
        // What follows the last case is no part of its list.
        var trailingComma: Range<Int>?
        if let last = items.last, last.enclosingArray != nil {
            trailingComma = file.separator(after: last.range.upperBound)
        }

        var gone: [Range<Int>] = []
        for item in ranges where offsets.contains(item.lowerBound) {
            let comma = item == ranges.last ? trailingComma : file.separator(after: item.upperBound)
            gone.append(file.withOwnComments(item.lowerBound..<(comma ?? item).upperBound))
        }
        // A list that had no comma after its last item must not get one.
        var lastComma: Range<Int>?
        if trailingComma == nil, let lastKept = kept.last, lastKept != ranges.last {
            lastComma = file.separator(after: lastKept.upperBound)
        }
        if let lastComma {
            gone.append(lastComma)
        }
        splices = text.merging(gone).map { run in
            if run == lastComma {
                return Splice(run, .empty)
            }
            // What is now the first item moves up to the keyword or the bracket.
            if run.lowerBound == ranges.first?.lowerBound,
                !text.startsLine(at: run.lowerBound),
                let next = kept.first,
                text.slice(run.upperBound..<next.lowerBound).trimmed.isEmpty
            {
                return Splice(run.lowerBound..<next.lowerBound, .empty)
            }
            return text.deletion(of: run)
        }
    }
}
