import L10nModel
import L10nSyntax
import L10nText

/// The strings that a value can be. Text that was looked up already is no key, and so is not among them.
struct PossibleStrings {
    struct Template: Hashable {
        /// With a hole for each part that is not known.
        let text: ByteString
        /// False for a string as some literal or case spells it, which is evidence by itself.
        let isDerived: Bool
    }

    static var none: PossibleStrings { PossibleStrings(spelled: []) }
    /// Strings that are all evidence, though it is not known which.
    static var spelledElsewhere: PossibleStrings { PossibleStrings(spelled: [.anyText]) }

    static var scalar: PossibleStrings {
        var scalar = none
        scalar.mayBeScalar = true
        return scalar
    }

    /// Past this many results, one side of a join is taken to be any text.
    private static let productLimit: Int = 4_000

    private(set) var templates: Set<Template>
    /// A number or a truth value may be among them, which no string literal shows.
    private(set) var mayBeScalar: Bool = false
    /// Where text that is not known comes in.
    private(set) var unknown: SyntaxNode?

    init(spelled texts: [ByteString]) {
        templates = Set(texts.map { Template(text: $0, isDerived: false) })
    }

    init(anythingFrom place: SyntaxNode?) {
        templates = [Template(text: .anyText, isDerived: true)]
        unknown = place
    }

    var isAnything: Bool { templates.contains(Template(text: .anyText, isDerived: true)) }

    var isEmpty: Bool { templates.isEmpty && !mayBeScalar }

    mutating func formUnion(_ other: PossibleStrings) {
        templates.formUnion(other.templates)
        mayBeScalar = mayBeScalar || other.mayBeScalar
        unknown = unknown ?? other.unknown
    }

    /// Derived strings are matched in any case of letters, so a change of case needs no `change`.
    func derived(_ change: (ByteString) -> ByteString = { $0 }) -> PossibleStrings {
        var result = self
        result.templates = Set(templates.map { Template(text: change($0.text), isDerived: true) })
        return result
    }

    func joined(with next: PossibleStrings) -> PossibleStrings {
        var starts = texts
        var ends = next.texts
        if starts.count * ends.count > Self.productLimit {
            if starts.count < ends.count {
                starts = [.anyText]
            } else {
                ends = [.anyText]
            }
        }
        var result = PossibleStrings.none
        result.unknown = unknown ?? next.unknown
        for start in starts {
            for end in ends {
                let joinsHoles = start.last == .hole && end.first == .hole
                let text = start + end.slice(from: joinsHoles ? 1 : 0)
                result.templates.insert(Template(text: text, isDerived: true))
            }
        }
        return result
    }

    /// With a hole for a number.
    private var texts: [ByteString] { templates.map(\.text) + (mayBeScalar ? [.anyText] : []) }
}

extension ByteString {
    static let anyText: ByteString = ByteString([.hole])
}
