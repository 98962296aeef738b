import L10nFormats
import L10nModel
import L10nText

extension FileChange {
    /// A patch that `git apply` takes. UTF-16 is shown as UTF-8, so such a patch is only for reading.
    package var unifiedDiff: String {
        let header: String =
            "--- \(old == nil ? "/dev/null" : "a/" + path)\n+++ \(new == nil ? "/dev/null" : "b/" + path)\n"
        guard let before = Self.readable(old ?? []), let after = Self.readable(new ?? []) else {
            return header + "Binary files differ\n"
        }
        let diff = LineDiff(before, after)
        let context = 3
        var output: [UInt8] = Array(header.utf8)
        func write(_ sign: UInt8, _ lines: ArraySlice<ByteString>) {
            for line in lines {
                output.append(sign)
                output += line
                if line.last != .newline { output += "\n\\ No newline at end of file\n".utf8 }
            }
        }
        var rest: ArraySlice<LineDiff.Hunk> = diff.hunks[...]
        while var last = rest.popFirst() {
            var group: [LineDiff.Hunk] = [last]
            while let next = rest.first, next.old.lowerBound - last.old.upperBound <= 2 * context {
                last = rest.removeFirst()
                group.append(last)
            }
            let lead: Int = min(context, group[0].old.lowerBound)
            let trail: Int = min(context, diff.oldLines.count - last.old.upperBound)
            let spans: [String] = [(group[0].old, last.old), (group[0].new, last.new)].map { first, last in
                let count: Int = last.upperBound + trail - first.lowerBound + lead
                return "\(first.lowerBound - lead + (count == 0 ? 0 : 1)),\(count)"
            }
            output += "@@ -\(spans[0]) +\(spans[1]) @@\n".utf8
            var line: Int = group[0].old.lowerBound - lead
            for hunk in group {
                write(.space, diff.oldLines[line..<hunk.old.lowerBound])
                write(.minus, diff.oldLines[hunk.old])
                write(.plus, diff.newLines[hunk.new])
                line = hunk.old.upperBound
            }
            write(.space, diff.oldLines[line..<line + trail])
        }
        return ByteString(output).string
    }

    private static func readable(_ bytes: [UInt8]) -> ByteString? {
        let encoding = TextEncoding(markOf: bytes)
        let text: ByteString? = encoding == .utf8WithMark ? ByteString(bytes) : try? TextEncoding.text(of: bytes)
        return text?.includes(byte: 0) == false ? text : nil
    }
}
