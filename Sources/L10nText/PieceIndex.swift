/// Narrows many patterns down to those that a text may fit, in time that does not grow with their number.
///
/// Each pattern is filed under its least common fixed piece in an Aho–Corasick automaton. One pass over
/// a text finds the pieces in it.
package struct PieceIndex: Sendable {
    private struct Node {
        var children: [(byte: UInt8, node: Int32)] = []
        var fallback: Int32 = 0
        /// The nearest node on the fallback chain that has patterns; 0 for none.
        var nextWithPatterns: Int32 = 0
        var patterns: [Int] = []
    }

    private static var anchorLimit: Int { 48 }
    /// The first is the root, which holds the patterns that have no fixed piece.
    private var nodes: [Node] = [Node()]

    /// For each pattern, the pieces that every text which fits it has.
    package init(_ pieces: [[ByteString]]) {
        let anchors = pieces.map { own in
            own.filter { !$0.isEmpty }.map { $0.slice(from: max(0, $0.count - Self.anchorLimit)) }
        }
        var uses: [ByteString: Int] = [:]
        for anchor in anchors.joined() {
            uses[anchor, default: 0] += 1
        }
        for (pattern, options) in anchors.enumerated() {
            let anchor = options.min { left, right in
                // Very short pieces come last, since they occur in most texts.
                let isLeftShort = left.count < 3
                let isRightShort = right.count < 3
                if isLeftShort != isRightShort {
                    return isRightShort
                }
                let leftUses = uses[left] ?? 0
                let rightUses = uses[right] ?? 0
                if leftUses != rightUses {
                    return leftUses < rightUses
                }
                return left.count > right.count
            }
            var node = 0
            for byte in anchor ?? .empty {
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

    /// The numbers of the patterns that pass `fits`, in order, and no more than `limit`.
    package func patterns(in text: ByteString, limit: Int = .max, where fits: (Int) -> Bool) -> [Int] {
        var found: [Int] = []
        func take(_ node: Int) {
            var left = limit
            for pattern in nodes[node].patterns where fits(pattern) {
                found.append(pattern)
                left -= 1
                if left == 0 {
                    return
                }
            }
        }
        take(0)
        var state = 0
        for byte in text {
            state = step(from: state, byte)
            var node = nearestNodeWithPatterns(from: state)
            while node != 0 {
                take(node)
                node = Int(nodes[node].nextWithPatterns)
            }
        }
        guard found.count > 1 else { return found }
        return Array(found.uniqued().ordered().prefix(limit))
    }

    private func nearestNodeWithPatterns(from node: Int) -> Int {
        if nodes[node].patterns.isEmpty {
            return Int(nodes[node].nextWithPatterns)
        }
        return node
    }

    private func child(of node: Int, _ byte: UInt8) -> Int? {
        nodes[node].children.first { $0.byte == byte }.map { Int($0.node) }
    }

    private func step(from start: Int, _ byte: UInt8) -> Int {
        var node = start
        while true {
            if let next = child(of: node, byte) {
                return next
            }
            if node == 0 {
                return 0
            }
            node = Int(nodes[node].fallback)
        }
    }

    private mutating func linkFallbacks() {
        var queue = nodes[0].children.map { Int($0.node) }
        var head = 0
        while head < queue.count {
            let parent = queue[head]
            head += 1
            for (byte, node) in nodes[parent].children {
                let fallback = step(from: Int(nodes[parent].fallback), byte)
                nodes[Int(node)].fallback = Int32(fallback)
                nodes[Int(node)].nextWithPatterns = Int32(nearestNodeWithPatterns(from: fallback))
                queue.append(Int(node))
            }
        }
    }
}
