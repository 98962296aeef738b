import L10nModel
import L10nSyntax
import L10nText

/// The strings that a value can be, or hold if it is a collection. Text that was looked up already is no key, and
/// so is not among them.
struct Strings {
    struct Template: Hashable {
        /// With a hole for each part that is not known.
        let text: ByteString
        /// False for a string as some literal or case spells it, which is evidence by itself.
        let isDerived: Bool
    }

    static var none: Strings { Strings() }
    /// Strings that are all evidence, though it is not known which.
    static var spelledElsewhere: Strings { Strings(spelled: [.anyText]) }

    static var scalar: Strings {
        var scalar = Strings()
        scalar.mayBeScalar = true
        return scalar
    }

    /// Strings that are all evidence, in collections of any depth, as in a plist.
    static var treeSpelledElsewhere: Strings {
        var tree: Strings = spelledElsewhere
        tree.isTree = true
        return tree
    }

    /// Past this many results, one side of a join is taken to be any text.
    private static let productLimit: Int = 4_000

    private(set) var templates: Set<Template> = []
    /// How many collections deep its strings are, at least.
    private(set) var depth: Int = 0
    /// A number or a truth value may be among them, which no string literal shows.
    private(set) var mayBeScalar: Bool = false
    private var isTree: Bool = false
    /// Where text that is not known comes in.
    private(set) var unknown: Expression?

    private init() {}

    init(spelled texts: [ByteString]) { templates = Set(texts.map { Template(text: $0, isDerived: false) }) }

    init(anythingFrom place: Expression?) {
        (templates, unknown) = ([Template(text: .anyText, isDerived: true)], place)
    }

    /// It stops at the first that may be anything.
    init<Item>(unionOf items: [Item], _ strings: (Item) -> Strings) {
        for item in items where !isAnything { formUnion(strings(item)) }
    }

    var isCollection: Bool { depth > 0 }

    var isAnything: Bool { templates.contains(Template(text: .anyText, isDerived: true)) }

    /// What taking an item gives. A part of a string is a new string.
    func item(at place: Expression) -> Strings {
        guard isCollection || isTree || templates.isEmpty || isAnything else { return Strings(anythingFrom: place) }
        return nested(max(0, depth - 1))
    }

    /// A collection of these.
    func asCollection() -> Strings { nested(depth + 1) }

    func nested(_ depth: Int) -> Strings {
        var result: Strings = self
        result.depth = depth
        return result
    }

    mutating func formUnion(_ other: Strings) {
        if templates.isEmpty {
            depth = other.templates.isEmpty ? max(depth, other.depth) : max(min(depth, 1), other.depth)
        } else if !other.templates.isEmpty {
            depth = min(depth, other.depth)
        }

        isTree = (isTree || templates.isEmpty) && (other.isTree || other.templates.isEmpty)
        templates.formUnion(other.templates)
        mayBeScalar = mayBeScalar || other.mayBeScalar
        unknown = unknown ?? other.unknown
    }

    /// Derived strings are matched in any case of letters, so a change of case needs no `change`.
    func derived(_ change: (ByteString) -> ByteString = { $0 }) -> Strings {
        var result: Strings = self
        result.templates = Set(templates.map { Template(text: change($0.text), isDerived: true) })
        return result
    }

    func joined(with next: Strings) -> Strings {
        var sides: [[ByteString]] = [self, next].map { $0.templates.map(\.text) + ($0.mayBeScalar ? [.anyText] : []) }
        if sides[0].count * sides[1].count > Self.productLimit {
            sides[sides[0].count < sides[1].count ? 0 : 1] = [.anyText]
        }
        var result = Strings()
        result.unknown = unknown ?? next.unknown
        for start in sides[0] {
            for end in sides[1] {
                result.templates.insert(
                    Template(
                        text: start + end.slice(from: start.last == .hole && end.first == .hole ? 1 : 0),
                        isDerived: true))
            }
        }
        return result
    }
}

extension ByteString {
    static let anyText: ByteString = ByteString([.hole])
}
