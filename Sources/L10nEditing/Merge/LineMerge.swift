import L10nFormats
import L10nModel
import L10nText

/// A three-way merge by lines, as git would make it.
enum LineMerge {
    static func merge(base: [UInt8], ours: [UInt8], theirs: [UInt8]) throws -> Merge.Result {
        let baseText = try TextEncoding.text(of: base)
        let ourDiff = LineDiff(baseText, try TextEncoding.text(of: ours))
        let theirDiff = LineDiff(baseText, try TextEncoding.text(of: theirs))
        let baseLines = ourDiff.oldLines
        var ourHunks = ourDiff.hunks[...]
        var theirHunks = theirDiff.hunks[...]

        var preferringOurs: [UInt8] = []
        var preferringTheirs: [UInt8] = []
        var clashes: [String] = []
        var line = 0
        for region in changedRegions(ourDiff.hunks + theirDiff.hunks) {
            let ourVersion = version(of: region, in: ourDiff, taking: &ourHunks)
            let theirVersion = version(of: region, in: theirDiff, taking: &theirHunks)
            let chosen = Merge.choose(
                bases: [Array(baseLines[region].joined())], ours: ourVersion, theirs: theirVersion)
            if chosen == nil {
                clashes.append("line \(region.lowerBound + 1)")
            }
            let unchanged = Array(baseLines[line..<region.lowerBound].joined())
            preferringOurs += unchanged + (chosen ?? ourVersion)
            preferringTheirs += unchanged + (chosen ?? theirVersion)
            line = region.upperBound
        }
        let rest = Array(baseLines[line...].joined())
        let encoding = TextEncoding(markOf: ours)
        return Merge.Result(
            preferringOurs: encoding.encode(ByteString(preferringOurs + rest)),
            preferringTheirs: encoding.encode(ByteString(preferringTheirs + rest)), clashes: clashes)
    }

    /// The base's lines that either side changes. Changes that touch each other are judged together.
    private static func changedRegions(_ hunks: [LineDiff.Hunk]) -> [Range<Int>] {
        var regions: [Range<Int>] = []
        for lines in hunks.map(\.old).sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let last = regions.last, lines.lowerBound <= last.upperBound {
                regions[regions.count - 1] = last.lowerBound..<max(last.upperBound, lines.upperBound)
            } else {
                regions.append(lines)
            }
        }
        return regions
    }

    /// What one side makes of a region. The hunks in the region are taken from the front of `hunks`.
    private static func version(of region: Range<Int>, in diff: LineDiff, taking hunks: inout ArraySlice<LineDiff.Hunk>)
        -> [UInt8]
    {
        var bytes: [UInt8] = []
        var line = region.lowerBound
        while let hunk = hunks.first, hunk.old.lowerBound <= region.upperBound {
            bytes += diff.oldLines[line..<hunk.old.lowerBound].joined()
            bytes += diff.newLines[hunk.new].joined()
            line = hunk.old.upperBound
            hunks.removeFirst()
        }
        return bytes + diff.oldLines[line..<region.upperBound].joined()
    }
}
