import L10nText

/// A name or a literal, with what its neighbours show at a glance. Unlike the other views it does not hold its file,
/// so that passing over one costs no reference counting.
package struct Site {
    /// Its place among the file's tokens.
    package let index: Int
    /// Equal to `Name.hash(of:)` for its text.
    package let hash: UInt32
    package let isLiteral: Bool
    package let isCapitalized: Bool
    /// Whether it follows a dot.
    package let isMember: Bool
    /// Whether that dot starts the expression, as in `.title`.
    package let isImplicitMember: Bool
    /// Whether it is a member, or is called, passed on or assigned to.
    package let isUsed: Bool
    /// Whether a `(` or a `=` follows.
    package let isCalledOrAssigned: Bool
    /// Whether a dot and another name follow.
    package let startsChain: Bool
    package let isInitializer: Bool
    /// Whether its dot follows `type(…)` or an operator such as `>`.
    package let mayBeOnComputedType: Bool
    /// Whether it is capitalized, and a `(` follows it or an operator such as `<` stands before it.
    package let mayBeConstructedOrGeneric: Bool

    private static let typeHash: UInt32 = Name.hash(of: "type")

    @inline(__always)
    init(_ index: Int, in buffer: TokenBuffer) {
        let token = buffer[index]
        let marks = token.marks
        let receiverEnd = marks.contains(.member) ? buffer[index &- 2] : Token()
        mayBeOnComputedType =
            receiverEnd.kind == .otherOperator
            || (receiverEnd.kind == .close && buffer[Int(receiverEnd.partner) &- 1].hash == Self.typeHash)
        let next = buffer[index &+ 1].kind
        isCalledOrAssigned = next == .openParen || next == .equals
        mayBeConstructedOrGeneric =
            marks.contains(.capitalized)
            && (next == .openParen || buffer[index &- 1].kind == .otherOperator)
        self.index = index
        hash = token.hash
        isLiteral = marks.contains(.literal)
        isCapitalized = marks.contains(.capitalized)
        isInitializer = token.keyword == .initializer
        isMember = marks.contains(.member)
        isImplicitMember = marks.contains(.implicitMember)
        isUsed = marks.contains(.used)
        startsChain = marks.contains(.startsChain)
    }
}

extension SwiftFile {
    package func name(at site: Site) -> Name {
        Name(file: self, index: site.index)
    }

    /// Of a name, without its backticks.
    package func range(of site: Site) -> Range<Int> {
        tokens.nameRange(site.index)
    }

    package func position(of site: Site) -> Position {
        tokens.position(site.index)
    }

    package func literal(at site: Site) -> StringLiteral {
        StringLiteral(file: self, index: site.index)
    }
}
