import L10nModel
import L10nText

/// Finds the run-time patterns that fit a key.
struct PatternMatcher: Sendable {
    /// A few patterns are enough to explain a verdict.
    private static var matchLimit: Int { 4 }
    private let globs: GlobSet

    /// The pattern that a literal forms: by its holes, as a format like `tier.%@`, or as a prefix like `tier.`.
    static func pattern(in literal: ByteString) -> ByteString? {
        guard literal.count >= 4, !literal.includes(byte: .space) else { return nil }
        if literal.includes(byte: .hole) {
            return literal.isPattern ? literal : nil
        }
        let isPrefix = literal[literal.count - 1] == .dot || literal[literal.count - 1] == .underscore
        guard isPrefix || literal.includes(byte: .percent) else { return nil }
        let pattern = isPrefix ? literal + ByteString([.hole]) : Placeholder.shape(of: literal)
        return pattern.isPattern && (pattern.includes(byte: .dot) || pattern.includes(byte: .underscore))
            ? pattern : nil
    }

    init(_ patterns: [ByteString]) {
        globs = GlobSet(patterns.map(Glob.init(holesIn:)))
    }

    /// The first few, by their order at creation.
    func patterns(matching key: ByteString) -> [Int] {
        globs.matches(of: key, limit: Self.matchLimit)
    }
}
