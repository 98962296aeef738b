import L10nSyntax
import L10nText

/// Something that can be called: a function, an initializer, a subscript, a case with values, or a closure.
struct Signature {
    struct Parameter {
        let label: String
        /// For a variadic one, that of each value.
        let type: SwiftType
        var isOptional: Bool = false
        var isVariadic: Bool = false

        /// A stand-in ends with `_rest: Any...` in place of many overloads. That takes arguments with any label.
        var takesTheRest: Bool { isVariadic && label == "_rest" }

        /// Swift passes over a parameter that surely takes no closure when it matches a trailing one.
        var mayTakeClosure: Bool {
            switch type.withoutOptionals {
            case .nominal(let nominal, _): nominal.isForeign || nominal.name == "Any"
            case .tuple, .metatype, .literal: false
            default: true
            }
        }
    }

    /// Nil for what the compiler makes, and for a closure.
    let declaration: SyntaxNode?
    let parameters: [Parameter]
    let result: SwiftType
    let substitution: Substitution

    /// For each argument, the place of its parameter. Nil if the call is one of something else.
    func places(of arguments: [SyntaxNode]) -> [Int]? {
        var places: [Int] = []
        var next = 0
        for argument in arguments {
            let label = argument.label
            if let last = places.last, parameters[last].takesTheRest {
                places.append(last)
                continue
            }
            let isFirstTrailing = argument.role == .trailingClosure && label.isEmpty
            if label.isEmpty, !isFirstTrailing, let last = places.last, parameters[last].isVariadic {
                places.append(last)
                continue
            }
            let found =
                isFirstTrailing ? placeOfTrailingClosure(from: next, among: arguments) : place(of: label, from: next)
            guard let found else { return nil }
            places.append(found)
            next = found + 1
        }
        return parameters[next...].allSatisfy(\.isOptional) ? places : nil
    }

    private func place(of label: String, from start: Int) -> Int? {
        let place = parameters[start...].firstIndex { $0.label == label || $0.takesTheRest || !$0.isOptional }
        return place.flatMap { parameters[$0].label == label || parameters[$0].takesTheRest ? $0 : nil }
    }

    /// An optional closure is passed over where a later one is needed, and no labelled closure gives that.
    private func placeOfTrailingClosure(from start: Int, among arguments: [SyntaxNode]) -> Int? {
        let labelled = arguments.filter { $0.role == .trailingClosure }.map(\.label)
        let end =
            parameters[start...].firstIndex { !$0.label.isEmpty && labelled.contains($0.label) } ?? parameters.count
        let needed = parameters[start..<end].firstIndex { !$0.isOptional }
        let place = needed ?? parameters[start..<end].firstIndex(where: \.mayTakeClosure)
        return place.flatMap { parameters[$0].mayTakeClosure ? $0 : nil }
    }
}

/// A signature that a call fits.
struct Callee {
    let signature: Signature
    /// For each argument, the place of its parameter.
    let places: [Int]
    /// With what the arguments tell, closures aside.
    var substitution: Substitution
    /// The lower, the likelier it is the one that Swift picks.
    var cost: Int = 0
}

extension Signature.Parameter {
    init(_ node: SyntaxNode, type: SwiftType) {
        let isVariadic = node.has(.isVariadic) || node.text.includes(": repeat ")
        self.init(label: node.label, type: type, isOptional: node[.value] != nil || isVariadic, isVariadic: isVariadic)
    }
}
