import L10nModel
import L10nScanner
import L10nText

/// Finds the run-time patterns that fit a key, in time that does not grow with the number of patterns.
///
/// Each pattern is filed under its least common fixed piece in an Aho–Corasick automaton. One pass over
/// a key finds the pieces in it, and only their patterns are tried.
struct PatternMatcher: Sendable {
    private struct Node {
        var children: [(byte: UInt8, node: Int32)] = []
        var fallback: Int32 = 0
        /// The nearest node on the fallback chain that has patterns; 0 for none.
        var nextWithPatterns: Int32 = 0
        var patterns: [Int] = []
    }

    private let globs: [Glob]
    private var nodes: [Node] = [Node()]
    private static var anchorLimit: Int { 48 }
    /// A few patterns are enough to explain a verdict.
    private static var matchLimit: Int { 4 }

    /// The pattern that a literal forms: by its holes, as a format like `tier.%@`, or as a prefix like `tier.`.
    static func pattern(in literal: ByteString) -> ByteString? {
        guard literal.count >= 4 else { return nil }
        if literal.includes(byte: .hole) { return literal.isPattern ? literal : nil }
        let isPrefix: Bool = literal[literal.count - 1] == .dot || literal[literal.count - 1] == .underscore
        guard isPrefix || literal.includes(byte: .percent), !literal.includes(byte: .space) else { return nil }
        let pattern: ByteString = isPrefix ? literal + ByteString([.hole]) : Placeholder.shape(of: literal)
        return pattern.isPattern && (pattern.includes(byte: .dot) || pattern.includes(byte: .underscore))
            ? pattern : nil
    }

    init(_ patterns: [ByteString]) {
        globs = patterns.map(Glob.init(holesIn:))
        let anchors: [[ByteString]] = globs.map {
            $0.pieces.filter { !$0.isEmpty }.map { $0.slice(from: max(0, $0.count - Self.anchorLimit)) }
        }
        var uses: [ByteString: Int] = [:]
        for anchor in anchors.joined() { uses[anchor, default: 0] += 1 }
        for (pattern, options) in anchors.enumerated() {
            guard
                let anchor = options.min(by: {
                    ($0.count < 3 ? 1 : 0, uses[$0] ?? 0, $1.count) < ($1.count < 3 ? 1 : 0, uses[$1] ?? 0, $0.count)
                })
            else { continue }
            var node = 0
            for byte in anchor {
                if child(of: node, byte) == nil {
                    nodes[node].children.append((byte, Int32(nodes.count)))
                    nodes.append(Node())
                }
                node = child(of: node, byte) ?? 0
            }
            nodes[node].patterns.append(pattern)
        }
        linkFallbacks()
    }

    /// The first few, by their order at creation.
    func patterns(matching key: ByteString) -> [Int] {
        var found: [Int] = []
        var state = 0
        for byte in key {
            state = step(from: state, byte)
            var node: Int = nodes[state].patterns.isEmpty ? Int(nodes[state].nextWithPatterns) : state
            while node != 0 {
                found += nodes[node].patterns.lazy.filter { globs[$0].matches(key) }.prefix(Self.matchLimit)
                node = Int(nodes[node].nextWithPatterns)
            }
        }
        return found.count > 1 ? Array(found.uniqued().sorted().prefix(Self.matchLimit)) : found
    }

    private func child(of node: Int, _ byte: UInt8) -> Int? {
        nodes[node].children.first { $0.byte == byte }.map { Int($0.node) }
    }

    private func step(from start: Int, _ byte: UInt8) -> Int {
        var node: Int = start
        while true {
            if let next = child(of: node, byte) { return next }
            if node == 0 { return 0 }
            node = Int(nodes[node].fallback)
        }
    }

    private mutating func linkFallbacks() {
        var queue: [Int] = nodes[0].children.map { Int($0.node) }
        var head = 0
        while head < queue.count {
            let parent: Int = queue[head]
            head += 1
            for (byte, node) in nodes[parent].children {
                let fallback: Int = step(from: Int(nodes[parent].fallback), byte)
                nodes[Int(node)].fallback = Int32(fallback)
                nodes[Int(node)].nextWithPatterns =
                    nodes[fallback].patterns.isEmpty ? nodes[fallback].nextWithPatterns : Int32(fallback)
                queue.append(Int(node))
            }
        }
    }
}
