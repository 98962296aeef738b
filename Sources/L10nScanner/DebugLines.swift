import L10nText

/// Finds the `#if` branches that no release compiles, in Swift and Objective-C alike.
enum DebugLines {
    private struct Branch {
        let firstLine: Int
        let isDebugOnly: Bool
        /// Whether an earlier branch of the block takes every release.
        let followsRelease: Bool
    }

    /// Conditions, without spaces and brackets.
    private static let debugFlags: Set<Substring> = [
        "DEBUG", "definedDEBUG", "DEBUG==1", "targetEnvironmentsimulator", "TARGET_OS_SIMULATOR",
        "TARGET_IPHONE_SIMULATOR",
    ]

    static func all(in text: ByteString) -> [ClosedRange<Int>] {
        var found: [ClosedRange<Int>] = []
        var open: [Branch] = []
        var lines = LineCounter(text)
        var offset = 0
        while let start = text.find(byte: .pound, from: offset) {
            offset = start + 1
            guard text[offset] == UInt8(ascii: "i") || text[offset] == UInt8(ascii: "e"), text.startsLine(at: start)
            else {
                continue
            }
            offset = text.lineEnd(at: start)
            let (keyword, condition) = parts(ofDirective: text.slice(start + 1..<offset))
            let line = Int(lines.position(at: start).line)
            var followsRelease = false
            if ["else", "elif", "elseif", "endif"].contains(keyword), let ended = open.popLast() {
                if ended.isDebugOnly {
                    found.append(ended.firstLine...line)
                }
                followsRelease = ended.followsRelease
            }
            guard ["if", "ifdef", "ifndef", "else", "elif", "elseif"].contains(keyword) else { continue }
            let test = keyword == "ifndef" ? "!" + condition : condition
            let takesEveryRelease = test.hasPrefix("!") && debugFlags.contains(test.dropFirst())
            open.append(
                Branch(
                    firstLine: line, isDebugOnly: followsRelease || isDebugOnly(test),
                    followsRelease: followsRelease || takesEveryRelease))
        }
        return found
    }

    private static func parts(ofDirective line: ByteString) -> (keyword: String, condition: String) {
        let keyword = line.prefix(while: \.isLetter)
        let rest = line.dropFirst(keyword.count).prefix { $0 != .slash }
        let condition = rest.filter { !$0.isSpace && $0 != .openParen && $0 != .closeParen }
        // Without its brackets, a negated group would read as a negated flag.
        let isNegatedGroup = line.includes("!(") && rest.contains { "&|".utf8.contains($0) }
        return (
            String(decoding: keyword, as: UTF8.self), isNegatedGroup ? "" : String(decoding: condition, as: UTF8.self)
        )
    }

    private static func isDebugOnly(_ condition: String) -> Bool {
        let alternatives = condition.split(separator: "|")
        return !alternatives.isEmpty
            && alternatives.allSatisfy { $0.split(separator: "&").contains(where: debugFlags.contains) }
    }
}
