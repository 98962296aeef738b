import L10nText

/// The body of a type or of an extension.
@usableFromInline
package struct TypeScope: Sendable {
    @usableFromInline
    package enum Kind: Sendable {
        case enumeration, structure, reference, protocolType, typeExtension
    }

    /// From the outermost type inward.
    package let path: [String]
    /// That of its own name, by which a search passes over most types without touching their names.
    package let nameHash: UInt32
    package let kind: Kind
    package var position: Position = .start
    package var inherited: [String] = []
    package var isPrivate: Bool = false
    package var isPublic: Bool = false

    package var caseCount: Int = 0
    /// The cases that are under no `#if` of their own.
    package var unconditionalCaseCount: Int = 0
    /// Its place among the file's declarations.
    package let ordinal: Int
    /// The name of every case and static member in the body, whether or not it holds a key.
    package var memberNames: [String] = []

    package init(path: [String], kind: Kind, ordinal: Int) {
        self.ordinal = ordinal
        self.path = path
        nameHash = (path.last ?? "").quickHash.narrow
        self.kind = kind
    }

    package var name: String { path.last ?? "" }

    /// Whether it is an enum whose cases stand for strings, by default their own names.
    package var hasStringRawValues: Bool {
        guard kind == .enumeration, let raw = inherited.first else { return false }
        return raw == "String" || raw == "LocalizedStringKey" || raw == "LocalizedStringResource"
    }
}

/// An enum case, or a static member that consists of one expression: something that may declare a key.
package struct StaticMember: Sendable {
    package let name: String
    package let scope: Int
    package let position: Position
    /// The place of its statement among the file's declarations.
    package let ordinal: Int
    /// All that the member does; empty for a case.
    package var expression: Range<Int> = 0..<0
    package var isCase: Bool = false
    /// Whether a case is under an `#if` inside its enum.
    package var isConditional: Bool = false
    package var isPublic: Bool = false
    /// Whether it is a value of its own type, which Swift lets code name as a bare `.name`.
    package var isOfOwnType: Bool = false
    /// Its raw value or string value.
    package var value: ByteString?
    /// Nil for an implicit raw value.
    package var valueRange: Range<Int>?

    package init(name: String, scope: Int, position: Position, ordinal: Int) {
        self.name = name
        self.scope = scope
        self.position = position
        self.ordinal = ordinal
    }
}

package struct TypeAlias: Sendable {
    package let name: String
    package let target: [String]
    package let scope: Int?
    package let position: Position

    package init(name: String, target: [String], scope: Int?, position: Position) {
        self.position = position
        self.name = name
        self.target = target
        self.scope = scope
    }
}

/// A chain of names that may lead to a declaration: `L10nKey.Cart.title`, `.title` or `title`.
@usableFromInline
package struct Reference: Sendable {
    @usableFromInline
    package struct Traits: OptionSet, Sendable {
        @usableFromInline package let rawValue: UInt8

        @inlinable
        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        /// Starts with a dot.
        @inlinable package static var implicit: Traits { Traits(rawValue: 1) }
        @inlinable package static var inPreview: Traits { Traits(rawValue: 2) }
        /// Stands where a known API takes its key.
        @inlinable package static var lookupArgument: Traits { Traits(rawValue: 4) }
        /// Makes a value from a string that is not known, as in `Key(rawValue: text)`.
        @inlinable package static var constructs: Traits { Traits(rawValue: 8) }
        /// Is a member of a type that no plain name gives, as in `type(of: page).title`.
        @inlinable package static var anyOwner: Traits { Traits(rawValue: 16) }
        /// Is all that a view is given, with no arguments of its own.
        @inlinable package static var shownAsItIs: Traits { Traits(rawValue: 32) }
    }

    /// The names with dots between them.
    package let text: Span32
    /// Where the chain stands in the file.
    package let source: Span32
    package let position: Position
    package let scope: Int32?
    /// The index of the member whose whole value is the array that this is an element of.
    package let list: Int32?
    package let traits: Traits

    package init(text: Span32, source: Span32, position: Position, scope: Int32?, list: Int32?, traits: Traits) {
        self.text = text
        self.source = source
        self.position = position
        self.scope = scope
        self.list = list
        self.traits = traits
    }
}
