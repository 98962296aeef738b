import L10nText

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Finds API keys in what a service says: whole or in part, in either case, escaped in any common way, or in Base64.
struct Secrets: Sendable {
    /// A run of a key that is this long is hidden. Local servers take any word as a key, and such a word may well occur
    /// in a translation, so a shorter key is never looked for there.
    private static let runLength: Int = 8
    /// A run of a key that is this long is in no translation by chance.
    private static let telltaleLength: Int = 16
    private static let escapes: [Escape.Kind] = [.backslash, .entity, .percent]

    private let keys: [ByteString]
    private let runs: Set<ByteString>

    init(_ given: [String]) {
        let plain = given.map { ByteString($0) }.filter { !$0.isEmpty }
        keys = plain.flatMap { [$0, Escape.undoing(Self.escapes, in: $0)] }.uniqued()
        // In Base64, a key's spelling depends on how many bytes stand before it.
        let encoded = plain.flatMap { key in
            (0..<3).map { ByteString(Data(repeatElement(UInt8.space, count: $0) + key.bytes).base64EncodedString()) }
        }
        runs = Set((keys + encoded).flatMap { Self.runs(of: $0.lowercased, length: Self.runLength) })
    }

    func occur(in text: ByteString) -> Bool {
        let spellings = [text, Escape.undoing(Self.escapes, in: text)].map(\.lowercased)
        return keys.filter { $0.count >= Self.runLength }.contains { key in
            Self.runs(of: key.lowercased, length: min(key.count, Self.telltaleLength)).contains { run in
                spellings.contains { $0.includes(run) }
            }
        }
    }

    /// A text that hides a key behind escapes is shown without them.
    func hidden(in text: ByteString) -> ByteString {
        let plain = Escape.undoing(Self.escapes, in: text)
        let hidden = hidingRuns(in: plain)
        if hidden != plain {
            return hidden
        }
        return hidingRuns(in: text)
    }

    private func hidingRuns(in text: ByteString) -> ByteString {
        var ranges: [Range<Int>] = []
        for start in text.indices where runs.contains(text.slice(start..<start + Self.runLength).lowercased) {
            let end = start + Self.runLength
            if let last = ranges.last, last.upperBound >= start {
                ranges[ranges.count - 1] = last.lowerBound..<end
            } else {
                ranges.append(start..<end)
            }
        }
        let long = text.applying(ranges.map { Splice($0, "[key]") })
        return keys.filter { $0.count < Self.runLength }.reduce(long) { $0.replacingAll($1, with: "[key]") }
    }

    private static func runs(of key: ByteString, length: Int) -> [ByteString] {
        guard key.count >= length else { return [] }
        return (0...key.count - length).map { key.slice($0..<$0 + length) }
    }
}
