/// A run of tokens that all lie directly in one declaration. A file's stretches cover it once, in order.
/// Like a `Site`, it does not hold its file.
package struct Stretch {
    /// That of the declaration; nil at the top of the file.
    package let ordinal: Int?
    /// Whether the declaration starts here, rather than goes on after a nested one.
    package let opensDeclaration: Bool
    fileprivate var tokens: Range<Int>
}

extension SwiftFile {
    /// Moves past its next literal, or name that it uses. Without `includingLocals` it passes over names that can only
    /// be variables or labels.
    package func takeSite(from stretch: inout Stretch, includingLocals: Bool) -> Site? {
        let wanted: Token.Marks = includingLocals ? [.name, .literal] : [.used, .capitalized, .literal]
        let buffer = tokens.buffer
        let place = buffer.first(in: stretch.tokens) {
            !$0.marks.isDisjoint(with: wanted) && !$0.marks.contains(.declared)
        }
        guard let place else { return nil }
        stretch.tokens = place &+ 1..<stretch.tokens.upperBound
        return Site(place, in: buffer)
    }

    package var stretches: [Stretch] {
        var found: [Stretch] = []
        found.reserveCapacity(outline.nodes.count * 2 + 1)
        var start = 0
        var open: Int? = nil
        var isNew = false
        func close(at end: Int) {
            guard end > start else { return }
            found.append(Stretch(ordinal: open, opensDeclaration: isNew, tokens: start..<end))
            start = end
            isNew = false
        }
        for next in 0...outline.nodes.count {
            let keyword = next < outline.nodes.count ? outline.nodes[next].keyword : tokens.count
            while let inner = open, outline.nodes[inner].end <= keyword {
                close(at: outline.nodes[inner].end)
                open = outline.nodes[inner].parent
            }
            close(at: keyword)
            open = next
            isNew = true
        }
        return found
    }
}
