import L10nFormats
import L10nModel
import L10nText

extension FileChange {
    /// A patch that `git apply` takes. UTF-16 is shown as UTF-8, so such a patch is only for reading.
    package var unifiedDiff: String {
        let oldName = old == nil ? "/dev/null" : "a/" + path
        let newName = new == nil ? "/dev/null" : "b/" + path
        let header = "--- \(oldName)\n+++ \(newName)\n"
        guard let before = Self.readable(old ?? []), let after = Self.readable(new ?? []) else {
            return header + "Binary files differ\n"
        }
        let diff = LineDiff(before, after)
        var output = Array(header.utf8)
        for section in diff.sections {
            diff.write(section, to: &output)
        }
        return ByteString(output).string
    }

    private static func readable(_ bytes: [UInt8]) -> ByteString? {
        // A patch of UTF-8 must keep the byte order mark.
        let keepsBytes = TextEncoding(markOf: bytes) == .utf8WithMark
        let text = keepsBytes ? ByteString(bytes) : try? TextEncoding.text(of: bytes)
        guard let text, !text.includes(byte: 0) else { return nil }
        return text
    }
}

extension LineDiff {
    private static let contextLines: Int = 3

    /// The hunks, in groups whose lines of context touch.
    fileprivate var sections: [[Hunk]] {
        var sections: [[Hunk]] = []
        for hunk in hunks {
            if let previous = sections.last?.last,
                hunk.old.lowerBound - previous.old.upperBound <= 2 * Self.contextLines
            {
                sections[sections.count - 1].append(hunk)
            } else {
                sections.append([hunk])
            }
        }
        return sections
    }

    fileprivate func write(_ section: [Hunk], to output: inout [UInt8]) {
        guard let first = section.first, let last = section.last else { return }
        let lead = min(Self.contextLines, first.old.lowerBound)
        let trail = min(Self.contextLines, oldLines.count - last.old.upperBound)
        let oldSpan = Self.span(first.old.lowerBound - lead..<last.old.upperBound + trail)
        let newSpan = Self.span(first.new.lowerBound - lead..<last.new.upperBound + trail)
        output += "@@ -\(oldSpan) +\(newSpan) @@\n".utf8

        func write(_ sign: UInt8, _ lines: ArraySlice<ByteString>) {
            for line in lines {
                output.append(sign)
                output += line
                if line.last != .newline {
                    output += "\n\\ No newline at end of file\n".utf8
                }
            }
        }
        var line = first.old.lowerBound - lead
        for hunk in section {
            write(.space, oldLines[line..<hunk.old.lowerBound])
            write(.minus, oldLines[hunk.old])
            write(.plus, newLines[hunk.new])
            line = hunk.old.upperBound
        }
        write(.space, oldLines[line..<line + trail])
    }

    /// An empty range is named by the line before it.
    private static func span(_ lines: Range<Int>) -> String {
        if lines.isEmpty {
            return "\(lines.lowerBound),0"
        }
        return "\(lines.lowerBound + 1),\(lines.count)"
    }
}
