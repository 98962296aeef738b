/// A run of tokens that all lie directly in one declaration. A file's stretches cover it once, in order.
/// Like a `Site`, it does not hold its file.
package struct Stretch {
    /// That of the declaration; nil at the top of the file.
    package let ordinal: Int?
    /// Whether the declaration starts here, rather than goes on after a nested one.
    package let opensDeclaration: Bool
    fileprivate let tokens: Range<Int>
}

@usableFromInline
package struct Sites: Sequence, IteratorProtocol {
    fileprivate let owner: TokenList
    fileprivate let buffer: TokenBuffer
    fileprivate var rest: Range<Int>
    fileprivate let wanted: Token.Marks

    @usableFromInline
    package mutating func next() -> Site? {
        let place = buffer.first(in: rest) { [wanted] in
            !$0.marks.isDisjoint(with: wanted) && !$0.marks.contains(.declared)
        }
        guard let place else { return nil }
        rest = place &+ 1..<rest.upperBound
        return Site(place, in: buffer)
    }
}

extension SwiftFile {
    /// Its literals and the names that it uses. Without `includingLocals` it passes over names that can only be variables or labels.
    package func sites(in stretch: Stretch, includingLocals: Bool) -> Sites {
        Sites(
            owner: tokens, buffer: tokens.buffer, rest: stretch.tokens,
            wanted: includingLocals ? [.name, .literal] : [.used, .capitalized, .literal])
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
