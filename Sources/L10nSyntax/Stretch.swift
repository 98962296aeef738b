/// A run of tokens that all lie directly in one declaration. A file's stretches cover it once, in order.
package struct Stretch {
    /// Nil at the top of the file.
    package let declaration: Declaration?
    /// Whether the declaration starts here, rather than goes on after a nested one.
    package let opensDeclaration: Bool
    fileprivate let file: SwiftFile
    fileprivate let tokens: Range<Int>

    /// Without `includingLocals` it passes over names that can only be variables or labels.
    package func sites(includingLocals: Bool) -> Sites {
        Sites(file: file, index: tokens.lowerBound, end: tokens.upperBound, includesLocals: includingLocals)
    }
}

/// The literals of a stretch, and the names that it uses.
package struct Sites: Sequence, IteratorProtocol {
    package enum Site {
        case name(Name)
        case literal(StringLiteral)
    }

    fileprivate let file: SwiftFile
    fileprivate var index: Int
    fileprivate let end: Int
    fileprivate let includesLocals: Bool

    package mutating func next() -> Site? {
        let buffer: TokenBuffer = file.tokens.buffer
        for place in index..<end {
            let token: Token = buffer[place]
            if token.kind == .name {
                guard
                    includesLocals || token.marks.contains(.capitalized) || buffer[place &+ 1].kind.followsUse
                        || buffer[place &- 1].kind == .dot, !token.marks.contains(.declared)
                else { continue }
                index = place &+ 1
                return .name(Name(file: file, index: place))
            } else if token.kind == .string {
                index = place &+ 1
                return .literal(StringLiteral(file: file, index: place))
            }
        }
        index = end
        return nil
    }
}

extension SwiftFile {
    package var stretches: [Stretch] {
        var found: [Stretch] = []
        found.reserveCapacity(outline.nodes.count * 2 + 1)
        var (start, open, isNew): (Int, Int?, Bool) = (0, nil, false)
        func close(at end: Int) {
            guard end > start else { return }
            found.append(
                Stretch(
                    declaration: open.map { Declaration(file: self, ordinal: $0) }, opensDeclaration: isNew, file: self,
                    tokens: start..<end))
            (start, isNew) = (end, false)
        }
        for next in 0...outline.nodes.count {
            let keyword: Int = next < outline.nodes.count ? outline.nodes[next].keyword : tokens.count
            while let inner = open, outline.nodes[inner].end <= keyword {
                close(at: outline.nodes[inner].end)
                open = outline.nodes[inner].parent
            }
            close(at: keyword)
            (open, isNew) = (next, true)
        }
        return found
    }
}
