import L10nModel
import L10nScanner
import L10nSyntax

/// Where a string that is not spelled out comes from: one step of the backward walk.
enum Origin {
    /// A `let`, with its value.
    case constant(Expression)
    case parameter(Parameter)
    /// The `self` of a member of `String`.
    case receiver(Declaration)
    /// The walk ends here. `type` is what holds the string, or `Type.member` for a constant, if that shows.
    case opaque(type: String?)

    /// `value` is nil for an implicit `self`.
    init(of value: Expression?, in scene: Scene) {
        let name: Name? = value?.name
        if value == nil || name?.isSelf == true, scene.extendsString, let member = scene.member {
            self = .receiver(member)
        } else if let name, let constant = name.binding?.variable?.constantValue(at: name) {
            self = .constant(constant)
        } else if let parameter = name?.parameter, KnownAPIs.stringTypes.contains(parameter.type?.text ?? "") {
            self = .parameter(parameter)
        } else {
            self = .opaque(type: value.flatMap { Self.type(holding: $0, in: scene) })
        }
    }

    static func type(holding value: Expression, in scene: Scene) -> String? {
        guard var root = value.firstName, !root.isImplicitMember, !changesString(value) else { return nil }
        if root.isCapitalized {
            guard let names = value.chain?.names.map({ $0.isSelfType ? scene.type?.name ?? "" : $0.text }) else {
                return nil
            }
            return names.last == "rawValue" ? names.dropLast(2).last : names.suffix(2).joined(separator: ".")
        }
        if root.isSelf, root.startsChain { root = root.chain.tail.first }
        let ownType: String? = scene.member?.isStatic == false ? scene.type?.name : nil
        switch root.binding {
        case nil: return root.isCapitalized ? nil : ownType
        case .element: return nil
        case .parameter(let parameter): return parameter.type?.text
        case .variable(let variable):
            guard value.lastName?.index == root.index else { return variable.type?.text }
            return variable.isMember && !changesString(variable.statement) ? ownType : nil
        }
    }

    /// Whether a string is changed on its way, as in `rawValue.capitalized`.
    private static func changesString(_ code: Expression) -> Bool {
        code.names.contains {
            $0.isMember && ($0.qualifier?.spells("rawValue") == true || KnownAPIs.stringTransforms.contains($0.text))
        }
    }
}
