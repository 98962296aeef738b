import L10nModel
import L10nScanner

/// The wrappers that no walk finds: those from the config, from libraries, from type aliases and by inheritance.
struct GivenWrappers {
    /// How many generations of subclasses inherit an initializer.
    private static let inheritanceLimit: Int = 6

    private let project: Project
    private let configured: [Wrapper]
    private let aliases: [Wrapper]
    private let libraries: [Wrapper]

    init(_ project: Project) {
        self.project = project
        configured = project.settings.lookupFunctionNames.map {
            Wrapper(signature: Wrapper.Signature(name: $0), table: .assumed)
        }
        let shipping: [SourceFile] = project.sources.filter { !$0.isTest }
        // Calling an alias of a localized type makes a key, as calling the type does.
        aliases = project.localizedAliases.flatMap { alias in
            ["", "stringLiteral"].flatMap { label in
                Wrapper(
                    signature: Wrapper.Signature(
                        name: alias, parameters: [Wrapper.Parameter(label: label)], keyParameter: 0), table: .assumed
                )
                .asInitializers(of: alias).filter { $0.signature.owner == nil || label.isEmpty }
            }
        }
        // A string's own member also answers for a value whose type is not known.
        let own = Set(
            project.sources.flatMap { $0.ownLibraryMembers }.flatMap {
                [$0, MemberSignature(name: $0.name, firstLabel: $0.firstLabel, isOnString: false)]
            })
        let foreign: [MemberSignature] = shipping.flatMap { $0.usedLibraryMembers }.filter { !own.contains($0) }
        libraries = foreign.map(\.name).uniqued().map { name in
            Wrapper(signature: Wrapper.Signature(name: name), libraryUses: Set(foreign.filter { $0.name == name }))
        }
    }

    /// All wrappers, given those that walks have found. One whose definition is known replaces one that is only named.
    func completing(_ found: [Wrapper]) -> [Wrapper] {
        let defined: [Wrapper] = Self.merged(found + aliases)
        let definedNames = Set(defined.map(\.signature.name))
        let named: [Wrapper] =
            configured.filter { !definedNames.contains($0.title) }
            + libraries.filter { library in !configured.contains { $0.title == library.title } }
        return (named + defined + inherited(from: defined)).uniqued()
    }

    private func inherited(from wrappers: [Wrapper]) -> [Wrapper] {
        var initializers: [Wrapper] = wrappers.filter { $0.signature.owner != nil }
        guard !initializers.isEmpty else { return [] }
        let subclasses: [String: [TypeScope]] = Dictionary(
            grouping: project.sources.flatMap { $0.scopes.filter { $0.kind == .reference } }
        ) { $0.inherited.first ?? "" }
        var all: [Wrapper] = []
        for _ in 0..<Self.inheritanceLimit {
            let next: [Wrapper] = initializers.flatMap { own in
                (subclasses[own.title] ?? []).flatMap { own.asInitializers(of: $0.name) }
            }.uniqued()
            all += next
            initializers = next.filter { $0.signature.owner != nil }
        }
        return all
    }

    /// A wrapper that tries several tables or bundles is one wrapper, whose table or bundle is not known.
    private static func merged(_ wrappers: [Wrapper]) -> [Wrapper] {
        let groups: [Wrapper.Signature: [Wrapper]] = Dictionary(grouping: wrappers, by: \.signature)
        return wrappers.map(\.signature).uniqued().compactMap { signature in
            guard let group = groups[signature], var first = group.first else { return nil }
            if group.contains(where: { $0.table != first.table }) { first.table = .unknown }
            if group.contains(where: { $0.bundle != first.bundle }) { first.bundle = .unknown }
            first.hasOtherJob = group.contains(where: \.hasOtherJob)
            return first
        }
    }
}
