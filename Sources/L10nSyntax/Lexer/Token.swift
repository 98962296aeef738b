import L10nText

@usableFromInline
struct Token {
    enum Kind: UInt8 {
        case none, name, number, string, regex
        case openParen, openBracket, openBrace
        /// The `\(` of an interpolation. Its tokens follow the string's own.
        case openHole
        case close, dot, comma, colon, semicolon, equals, plus, question, coalesce, arrow, at, backslash
        /// A `?` or `!` that touches the expression before it.
        case postfix
        case otherOperator
        /// `#if`, `#Preview` and their kin, with the name.
        case pound

    }

    /// What a token's neighbours show about it, noted while they are at hand.
    @usableFromInline
    struct Marks: OptionSet {
        @usableFromInline let rawValue: UInt16

        @inlinable
        init(rawValue: UInt16) {
            self.rawValue = rawValue
        }

        @inlinable static var startsLine: Marks { Marks(rawValue: 1) }
        /// A name where it is declared, or in the path of an import or an alias.
        @inlinable static var declared: Marks { Marks(rawValue: 2) }
        /// The first token after an `#if` line, which continues nothing before it.
        @inlinable static var followsDirective: Marks { Marks(rawValue: 4) }
        @inlinable static var capitalized: Marks { Marks(rawValue: 8) }
        @inlinable static var literal: Marks { Marks(rawValue: 16) }
        @inlinable static var name: Marks { Marks(rawValue: 32) }
        // `Site` explains the rest.
        @inlinable static var used: Marks { Marks(rawValue: 64) }
        @inlinable static var member: Marks { Marks(rawValue: 128) }
        @inlinable static var implicitMember: Marks { Marks(rawValue: 256) }
        @inlinable static var startsChain: Marks { Marks(rawValue: 512) }
        @inlinable static var calledOrAssigned: Marks { Marks(rawValue: 1_024) }
        @inlinable static var initializer: Marks { Marks(rawValue: 2_048) }
        // Only a `Site` has these.
        @inlinable static var mayBeOnComputedType: Marks { Marks(rawValue: 4_096) }
        @inlinable static var mayBeConstructedOrGeneric: Marks { Marks(rawValue: 8_192) }
    }

    var kind: Kind = .none
    var keyword: Keyword = .none
    var marks: Marks = []
    var start: Int32 = 0
    var end: Int32 = 0
    var line: Int32 = 0
    /// The last token of the group or string that this one opens; for a closer, its opener; else 0.
    var partner: Int32 = 0
    var hash: UInt32 = 0
    /// The bracket, hole or string that encloses it; -1 at the top.
    var parent: Int32 = -1

    var range: Range<Int> { Int(start)..<Int(end) }

    var isOpener: Bool { kind == .openParen || kind == .openBracket || kind == .openBrace || kind == .openHole }

    var startsLine: Bool { marks.contains(.startsLine) }

    /// Whether a dot, bracket or slash after this token continues an expression.
    @inline(__always)
    var endsExpression: Bool {
        switch kind {
        case .name: !keyword.expectsExpression && keyword != .let && keyword != .var
        case .number, .string, .regex, .close, .postfix: true
        default: false
        }
    }
}

enum Keyword: UInt8, CaseIterable {
    case none
    case `enum`, `struct`, `class`, actor, `protocol`, `extension`, `typealias`, `import`
    case `func`, initializer, `subscript`, `let`, `var`, selfValue, selfType, `nil`, `true`, `false`
    case `static`, `private`, `fileprivate`, `public`, open, `internal`, package, final, nonisolated, indirect
    case override, lazy, weak, mutating, convenience, required, dynamic
    case `case`, `return`, `if`, `else`, `guard`, `switch`, `while`, `for`, `in`, `where`, `try`, await, `throw`
    case yield, `is`, `as`, `catch`, `operator`

    var isModifier: Bool { (Keyword.static.rawValue...Keyword.dynamic.rawValue).contains(rawValue) }

    var mayDeclare: Bool { (self != .none && rawValue <= Keyword.var.rawValue) || self == .case }

    /// Whether a name must follow, which may then stand on the next line.
    var expectsName: Bool { mayDeclare && self != .actor && self != .initializer }

    var expectsExpression: Bool { rawValue >= Keyword.case.rawValue }

    var continuesStatement: Bool { self == .else || self == .where || self == .as || self == .is || self == .catch }

    /// Words such as `open` and `required` are also ordinary names.
    var canBeName: Bool { self == .none || self == .actor || (isModifier && rawValue >= Keyword.open.rawValue) }

    var spelling: String {
        switch self {
        case .initializer: "init"
        case .selfValue: "self"
        case .selfType: "Self"
        default: "\(self)"
        }
    }
}

/// Finds a keyword by its hash, in tables small enough to stay in the fastest cache.
struct KeywordTable {
    static let shared: KeywordTable = KeywordTable()
    /// By keyword.
    private let hashes: ContiguousArray<UInt64> = ContiguousArray(Keyword.allCases.map(\.spelling.quickHash.wide))
    private var slots: ContiguousArray<Keyword> = []
    private var multiplier: UInt64 = 1

    /// Tries multipliers until one gives each keyword a slot of its own.
    private init() {
        let all = Array(zip(Keyword.allCases, hashes).dropFirst())
        repeat {
            multiplier += 2
            slots = ContiguousArray(repeating: .none, count: 1_024)
            for (keyword, hash) in all {
                slots[place(of: hash)] = keyword
            }
        } while all.contains { slots[place(of: $1)] != $0 }
    }

    func keyword(for hash: QuickHash) -> Keyword {
        let keyword = slots[place(of: hash.wide)]
        return hashes[Int(keyword.rawValue)] == hash.wide ? keyword : .none
    }

    private func place(of hash: UInt64) -> Int {
        Int(truncatingIfNeeded: (hash &* multiplier) &>> 54)
    }
}
