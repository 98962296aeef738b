import L10nSyntax
import L10nText

/// Takes items out of a list of cases or of an array's elements, with their commas.
struct ListRemoval {
    private(set) var splices: [Splice] = []

    /// `offsets` are those of the items that go.
    init(of offsets: Set<Int>, from items: [Expression], in file: SwiftFile) {
        let text: ByteString = file.text
        let ranges: [Range<Int>] = items.map(\.range)
        var gone: [Range<Int>] = ranges.filter { offsets.contains($0.lowerBound) }.map { item in
            let comma: Range<Int>? =
                item == ranges.last && items.last?.enclosingArray == nil ? nil : file.separator(after: item.upperBound)
            return file.withOwnComments(item.lowerBound..<(comma ?? item).upperBound)
        }
        let kept: [Range<Int>] = ranges.filter { !offsets.contains($0.lowerBound) }
        // A list that had no comma after its last item must not get one.
        var lastComma: Range<Int>?
        if let last = ranges.last, let lastKept = kept.last, lastKept != last,
            items.last?.enclosingArray == nil || file.separator(after: last.upperBound) == nil
        {
            lastComma = file.separator(after: lastKept.upperBound)
            gone += lastComma.map { [$0] } ?? []
        }
        splices = text.merging(gone).map { run in
            if run == lastComma { return Splice(run, .empty) }
            // What is now the first item moves up to the keyword or the bracket.
            if run.lowerBound == ranges.first?.lowerBound, !text.startsLine(at: run.lowerBound), let next = kept.first,
                text.slice(run.upperBound..<next.lowerBound).trimmed.isEmpty
            {
                return Splice(run.lowerBound..<next.lowerBound, .empty)
            }
            return text.deletion(of: run)
        }
    }
}
