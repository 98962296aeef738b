import L10nModel
import L10nSyntax
import L10nText

/// Names that may refer to a key's declaration or to its generated symbol.
enum References {
    struct Found {
        let chain: Chain
        var traits: Reference.Traits = []
        /// Whether the type is handed to code that may walk over all its members, as `Type.self` is.
        var isWholeType: Bool = false
        /// Where it is reported, if not at the chain.
        var position: Position?
    }

    /// Generic types that hold values without ever making one.
    private static let containers: Set<String> = [
        "Array", "Set", "Dictionary", "Optional", "Result", "Binding", "State", "Published", "KeyPath", "AnyPublisher",
        "PassthroughSubject", "CurrentValueSubject", "AsyncStream", "Task",
    ]

    /// Rules out most names before a view of them is made.
    static func mayStart(at site: Site, in context: DeclarationContext) -> Bool {
        if site.isImplicitMember || site.isInitializer {
            return true
        }
        return site.isCapitalized
            ? site.startsChain || site.mayBeConstructedOrGeneric : context.seesStaticMembers && !site.isMember
    }

    /// Nil for a member of some value, which is at most a hint.
    static func reference(at name: Name, in context: DeclarationContext) -> Found? {
        if name.isImplicitMember {
            return name.isInitializer
                ? construction(at: name, in: context) : Found(chain: name.chain, traits: .implicit)
        }
        if name.isInitializer {
            guard name.qualifier?.isSelf == true,
                name.call != nil,
                constructs(name, in: context),
                let type = name.enclosingType,
                context.member?.parameters.first?.label != "rawValue"
            else { return nil }
            return Found(chain: type.chain.head, traits: .constructs, position: name.position)
        }
        if name.isCapitalized {
            if name.startsChain || (!name.isMember && constructs(name, in: context)) {
                return Found(chain: name.chain, traits: constructs(name.chain.last, in: context) ? .constructs : [])
            }
            // `Picker<Key>` may walk over every case. Swift's own containers do not.
            guard let generic = name.genericType, !containers.contains(generic.text) else { return nil }
            return Found(chain: name.chain, isWholeType: true)
        }
        guard context.seesStaticMembers, !name.isMember else { return nil }
        if name.isSelf, name.startsChain {
            return Found(chain: name.chain.tail.head)
        }
        return name.isValue && context.member?.hasInSignature(name) != true ? Found(chain: name.chain.head) : nil
    }

    /// `.init(rawValue: text)`, where a declaration gives the type.
    private static func construction(at name: Name, in context: DeclarationContext) -> Found? {
        guard let call = name.call,
            call.firstLabel?.spells("rawValue") == true,
            let type = call.expression.initializedType ?? context.member?.type,
            type.isCapitalized,
            constructs(name, in: context)
        else { return nil }
        return Found(chain: type.chain.head, traits: .constructs, position: name.position)
    }

    /// `Key(rawValue: text)` or `Key.init`, where the text is too little known to stand as evidence by itself.
    private static func constructs(_ name: Name, in context: DeclarationContext) -> Bool {
        guard let call = name.call else { return name.isInitializer }
        let takesString =
            call.firstLabel.map { $0.spells("rawValue") || $0.spells("stringLiteral") } ?? name.hasSuffix("Key")
        // A literal's own initializer hands on a string that the literal has shown already.
        guard takesString,
            let value = call.arguments.first?.value,
            context.member?.parameters.first?.label != "stringLiteral"
        else { return false }
        return value.branches.map { StringTemplate($0).text }.contains { $0.includes(byte: .hole) && !$0.isPattern }
    }
}
