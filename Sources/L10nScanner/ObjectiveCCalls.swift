import L10nModel
import L10nText

/// Calls of a Swift wrapper from Objective-C.
package enum ObjectiveCCalls {
    /// A lookup for each use of a selector that starts with `stem`. `takesReceiver` is for a member of `NSString`.
    package static func lookups(ofSelector stem: ByteString, takesReceiver: Bool, in text: ByteString) -> [Lookup] {
        var lines = LineCounter(text)
        return sequence(first: -1) { text.find(stem, from: $0 + 1) }.dropFirst().compactMap { start in
            var end = start + stem.count
            guard !text[start - 1].isNamePart, !text[end].isNamePart || text[end].isUppercase else { return nil }
            while text[end].isNamePart {
                end += 1
            }
            let line = text.slice(text.lineStart(at: start)..<start).trimmed
            guard !["//", "- (", "+ (", "-(", "+("].contains(where: line.hasPrefix),
                text[end] == .colon || (takesReceiver && (text[end] == .closeBracket || text[start - 1] == .dot))
            else { return nil }
            let key =
                takesReceiver
                ? literal(ending: line) : literal(starting: text.slice(end + 1..<text.lineEnd(at: end)).trimmed)
            var lookup = Lookup(
                key: key ?? ByteString([.hole]), form: key == nil ? .built : .whole, position: lines.position(at: start)
            )
            lookup.isCertain = false
            return lookup
        }
    }

    private static func literal(starting text: ByteString) -> ByteString? {
        guard text.hasPrefix("@\""), let end = text.find(byte: .quote, from: 2) else { return nil }
        return text.slice(2..<end).detached
    }

    private static func literal(ending line: ByteString) -> ByteString? {
        let text = line.last == .dot ? line.slice(0..<line.count - 1) : line
        guard text.last == .quote, let start = text.dropLast().lastIndex(of: .quote) else { return nil }
        return literal(starting: text.slice(from: max(0, start - 1)))
    }
}
