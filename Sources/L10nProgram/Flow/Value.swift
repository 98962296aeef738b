import L10nSyntax
import L10nText

/// A value in the code, or a part of one.
@usableFromInline
package struct Value: QuickHashable {
    package enum Holder: Hashable {
        case expression
        /// A variable or a parameter; or a function, which holds its result.
        case declaration
        /// The `self` of the member that the node declares.
        case receiver
    }

    /// One step into a collection or a tuple.
    package enum Part: Hashable {
        /// An element of a collection, or a value of a dictionary.
        case element
        case key
        /// Either may be known without the other.
        case field(label: String, place: Int?)
    }

    package let node: SyntaxNode
    package let holder: Holder
    /// From the outside in. Optionals and bindings are no steps.
    package let path: [Part]

    @usableFromInline package var hashWord: UInt64 { node.hashWord ^ UInt64(path.count) &<< 60 }

    package static func expression(_ node: SyntaxNode, _ path: [Part] = []) -> Value {
        Value(node: node, holder: .expression, path: path)
    }

    package static func declaration(_ node: SyntaxNode, _ path: [Part] = []) -> Value {
        Value(node: node, holder: .declaration, path: path)
    }

    package static func receiver(of member: SyntaxNode, _ path: [Part] = []) -> Value {
        Value(node: member, holder: .receiver, path: path)
    }
}

extension [Value.Part] {
    /// The rest of the path after an element. Nil if it starts otherwise.
    var afterElement: [Value.Part]? { first == .element ? Array(dropFirst()) : nil }
}

extension Value.Part {
    /// The field that `.name` or `.0` after a tuple means.
    init(fieldNamed name: String, of tuple: SwiftType) {
        var labels: [String] = []
        if case .tuple(_, let known) = tuple.withoutOptionals {
            labels = known
        }
        if let place = Int(name) {
            self = .field(label: labels.dropFirst(place).first ?? "", place: place)
        } else {
            self = .field(label: name, place: labels.firstIndex(of: name))
        }
    }

    /// Whether two steps may be the same.
    func mayEqual(_ other: Value.Part) -> Bool {
        guard case .field(let label, let place) = self, case .field(let otherLabel, let otherPlace) = other else {
            return self == other
        }
        if !label.isEmpty, !otherLabel.isEmpty {
            return label == otherLabel
        }
        guard let place, let otherPlace else { return true }
        return place == otherPlace
    }
}
