import L10nFormats
import L10nModel
import L10nText

/// A three-way merge by lines, as git would make it.
enum LineMerge {
    static func merge(base: [UInt8], ours: [UInt8], theirs: [UInt8]) throws -> Merge.Result {
        let encoding = TextEncoding(markOf: ours)
        let texts: [ByteString] = try [base, ours, theirs].map { try TextEncoding.text(of: $0) }
        let diffs: [LineDiff] = [LineDiff(texts[0], texts[1]), LineDiff(texts[0], texts[2])]
        var pending: ArraySlice<(side: Int, hunk: LineDiff.Hunk)> = diffs.indices.flatMap { side in
            diffs[side].hunks.map { (side, $0) }
        }
        .sorted { $0.hunk.old.lowerBound < $1.hunk.old.lowerBound }[...]
        var outputs: [[UInt8]] = [[], []]
        var clashes: [String] = []
        var line = 0
        while let first = pending.first {
            // Changes that touch each other are judged together.
            var end: Int = first.hunk.old.upperBound
            var group: [(side: Int, hunk: LineDiff.Hunk)] = []
            while let next = pending.first, next.hunk.old.lowerBound <= end {
                end = max(end, next.hunk.old.upperBound)
                group.append(pending.removeFirst())
            }
            let start: Int = first.hunk.old.lowerBound
            let versions: [[UInt8]] = diffs.indices.map { side in
                var lines: [ByteString] = Array(diffs[side].oldLines[start..<end])
                for (_, hunk) in group.filter({ $0.side == side }).reversed() {
                    lines.replaceSubrange(
                        hunk.old.lowerBound - start..<hunk.old.upperBound - start, with: diffs[side].newLines[hunk.new])
                }
                return Array(lines.joined())
            }
            let chosen: [UInt8]? = Merge.choose(
                bases: [Array(diffs[0].oldLines[start..<end].joined())], ours: versions[0], theirs: versions[1])
            if chosen == nil { clashes.append("line \(start + 1)") }
            for side in outputs.indices {
                outputs[side] += diffs[0].oldLines[line..<start].joined() + (chosen ?? versions[side])
            }
            line = end
        }
        let results: [[UInt8]] = outputs.map { encoding.encode(ByteString($0 + diffs[0].oldLines[line...].joined())) }
        return Merge.Result(preferringOurs: results[0], preferringTheirs: results[1], clashes: clashes)
    }
}
