import L10nSyntax

/// What the generic parameters in a declaration stand for at one use of it.
struct Substitution {
    /// The value or type whose member it is.
    var receiver: SwiftType?
    var parameters: [SyntaxNode: SwiftType] = [:]
    /// The parameters that the use must infer. One that it cannot is not known.
    var open: [SyntaxNode] = []
}

extension Program {
    /// A type such as `(T, T)` can double with each step.
    private static let sizeLimit: Int = 64

    func substituting(_ type: SwiftType, _ substitution: Substitution) -> SwiftType {
        // An alias may stand for a member of itself.
        guard let result = descending({ replacingParameters(in: type, substitution) }) else { return .unknown }
        return result.size(upTo: Self.sizeLimit) < Self.sizeLimit ? result : .unknown
    }

    private func replacingParameters(in type: SwiftType, _ substitution: Substitution) -> SwiftType {
        switch type {
        case .parameter(let declaration):
            if let bound = substitution.parameters[declaration] {
                return bound
            }
            if substitution.open.contains(declaration) {
                return .unknown
            }
            return substitution.receiver.flatMap { argument(for: declaration, of: $0) } ?? type
        case .protocolSelf: return substitution.receiver.map(concrete) ?? type
        case .dependent(let base, let name):
            return memberType(named: name, of: replacingParameters(in: base, substitution), at: nil)
        default: return type.mappingParts { replacingParameters(in: $0, substitution) }
        }
    }

    /// What a generic parameter of the receiver's type, or of one of its supertypes, stands for.
    private func argument(for parameter: SyntaxNode, of receiver: SwiftType) -> SwiftType? {
        guard let declaration = parameter.parent, declaration.kind.isTypeDeclaration else { return nil }
        let owner = nominalType(declaredBy: declaration)
        if owner.kind == .protocolDeclaration, receiver.nominal !== owner {
            return memberType(named: parameter.name, of: receiver, at: nil)
        }
        guard let seen = view(of: receiver, as: owner) else { return receiver.nominal == nil ? nil : .unknown }
        let place = owner.genericParameters.firstIndex { $0.name == parameter.name }
        return place.flatMap { seen.arguments.dropFirst($0).first } ?? .unknown
    }

    /// The type as one of its superclasses, with that one's generic arguments.
    private func view(of type: SwiftType, as ancestor: NominalType) -> SwiftType? {
        var current = type
        for _ in lineage(of: type) {
            guard let nominal = current.nominal else { return nil }
            if nominal === ancestor {
                return current
            }
            guard let parent = supertypes(of: nominal).first else { return nil }
            let given = current.arguments + repeatElement(.unknown, count: nominal.genericParameters.count)
            let pairs = zip(nominal.genericParameters, given)
            current = substituting(parent, Substitution(parameters: Dictionary(pairs) { first, _ in first }))
        }
        return nil
    }

    /// Binds the open parameters in a declared type by the type of the value that is given for it.
    func infer(_ declared: SwiftType, from given: SwiftType, into substitution: inout Substitution) {
        switch (declared, given) {
        case (_, .unknown), (_, .literal(.none)): break
        case (.parameter(let parameter), _) where substitution.open.contains(parameter):
            substitution.parameters[parameter] =
                substitution.parameters[parameter].map { commonType($0, given) } ?? given
        case (.nominal(_, let arguments), _) where declared.isOptional && !given.isOptional:
            for wrapped in arguments {
                infer(wrapped, from: given, into: &substitution)
            }
        case (.nominal(let type, let arguments), .nominal(let other, let others)):
            let givenArguments =
                type === other ? others : type.genericParameters.map { argument(for: $0, of: given) ?? .unknown }
            for (inner, value) in zip(arguments, givenArguments) {
                infer(inner, from: value, into: &substitution)
            }
        case (.tuple(let elements, _), .tuple(let others, _)):
            for (inner, value) in zip(elements, others) {
                infer(inner, from: value, into: &substitution)
            }
        case (.function(_, let inner), .function(_, let value)), (.metatype(let inner), .metatype(let value)):
            infer(inner, from: value, into: &substitution)
        default: break
        }
    }

    /// The one type that two values share, as the arms of a ternary do. A literal takes that of the other.
    func commonType(_ left: SwiftType, _ right: SwiftType) -> SwiftType {
        switch (left, right) {
        case _ where left == right: return left
        case (.unknown, _), (_, .unknown): return .unknown
        case (.literal(.none), let other), (let other, .literal(.none)):
            return other.isOptional ? other : optional(other)
        case (.literal(.integer), .literal(.float)), (.literal(.float), .literal(.integer)): return .literal(.float)
        case (.literal, .literal): return .unknown
        case (.literal, let other), (let other, .literal): return other
        case _ where left.isOptional != right.isOptional: return optional(commonType(left.unwrapped, right.unwrapped))
        case (.nominal(let type, let arguments), .nominal(let other, let others)) where type === other:
            return .nominal(type, arguments: zip(arguments, others).map(commonType))
        case (.tuple(let elements, let labels), .tuple(let others, _)) where elements.count == others.count:
            return .tuple(zip(elements, others).map(commonType), labels: labels)
        default:
            // Swift converts these two into each other.
            return Set([left.standInName, right.standInName]) == ["Double", "CGFloat"] ? standard("Double") : .unknown
        }
    }

    /// The type that all agree on.
    func agreedType(among types: [SwiftType]) -> SwiftType {
        guard let first = types.first, types.allSatisfy({ $0 == first }) else { return .unknown }
        return first
    }

    /// What a loop over a value of the type gives.
    func elementType(of sequence: SwiftType) -> SwiftType {
        memberType(named: "Element", of: sequence, at: nil)
    }
}
