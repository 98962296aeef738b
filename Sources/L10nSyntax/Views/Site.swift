import L10nText

/// A name or a literal, with what its neighbours show at a glance. Unlike the other views it does not hold its file,
/// so that passing over one costs no reference counting.
@usableFromInline
package struct Site {
    private static let typeHash: UInt32 = Name.hash(of: "type")

    /// Its place among the file's tokens.
    @usableFromInline package let index: Int
    /// Equal to `Name.hash(of:)` for its text.
    package let hash: UInt32
    @usableFromInline let marks: Token.Marks

    @inline(__always)
    init(_ index: Int, in buffer: TokenBuffer) {
        var marks = buffer[index].marks
        if marks.contains(.member), case let end = buffer[index &- 2], end.kind != .name {
            let isTypeOfValue = end.kind == .close && buffer[Int(end.partner) &- 1].hash == Self.typeHash
            marks.formUnion(end.kind == .otherOperator || isTypeOfValue ? .mayBeOnComputedType : [])
        }
        if marks.contains(.capitalized),
            buffer[index &+ 1].kind == .openParen || buffer[index &- 1].kind == .otherOperator
        {
            marks.formUnion(.mayBeConstructedOrGeneric)
        }
        self.index = index
        self.marks = marks
        hash = buffer[index].hash
    }

    @inlinable package var isLiteral: Bool { marks.contains(.literal) }

    @inlinable package var isCapitalized: Bool { marks.contains(.capitalized) }

    /// Whether it follows a dot.
    @inlinable package var isMember: Bool { marks.contains(.member) }

    /// Whether that dot starts the expression, as in `.title`.
    @inlinable package var isImplicitMember: Bool { marks.contains(.implicitMember) }

    /// Whether it is a member, or is called, passed on or assigned to.
    @inlinable package var isUsed: Bool { marks.contains(.used) }

    /// Whether a `(` or a `=` follows.
    @inlinable package var isCalledOrAssigned: Bool { marks.contains(.calledOrAssigned) }

    /// Whether a dot and another name follow.
    @inlinable package var startsChain: Bool { marks.contains(.startsChain) }

    @inlinable package var isInitializer: Bool { marks.contains(.initializer) }

    /// Whether its dot follows `type(…)` or an operator such as `>`.
    @inlinable package var mayBeOnComputedType: Bool { marks.contains(.mayBeOnComputedType) }

    /// Whether it is capitalized, and a `(` follows it or an operator such as `<` stands before it.
    @inlinable package var mayBeConstructedOrGeneric: Bool { marks.contains(.mayBeConstructedOrGeneric) }
}

extension SwiftFile {
    @inlinable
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

    @inlinable
    package func literal(at site: Site) -> StringLiteral {
        StringLiteral(file: self, index: site.index)
    }
}
