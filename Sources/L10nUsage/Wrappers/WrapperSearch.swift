import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// Finds the app's wrappers, and reads each of their calls as a lookup.
///
/// It starts at the lookups whose key is no literal. Where such a key is a parameter, the calls of that function are
/// traced next, and so on in rounds, until no new wrapper turns up.
struct WrapperSearch {
    /// How many wrappers deep a key is followed. The body of one past that stays a lookup whose key is not known.
    private static let roundLimit: Int = 16

    /// By file: the scanner's own lookups and those that the search found, in source order.
    private(set) var lookups: [[Lookup]]
    /// By file: the literals that turned out to be part of a lookup, and so are no evidence by themselves.
    private(set) var claimedLiterals: [Set<Position>]

    private let code: ProjectCode
    private var calls: [SyntaxNode: TracedCall] = [:]
    private var wrappers: [Wrapper.ID: Wrapper] = [:]
    /// Those that are new or have changed since their calls were traced.
    private var pending: [Wrapper.ID] = []
    /// Those with a call in some other function.
    private var called: Set<Wrapper.ID> = []
    /// Whether some search met a file that can no longer be read as it was scanned.
    private var hasLostFile: Bool = false

    private var project: Project { code.project }
    private var program: Program { code.program }

    init(_ code: ProjectCode) {
        self.code = code
        lookups = code.project.sources.map { $0.lookups }
        claimedLiterals = Array(repeating: [], count: lookups.count)
        traceComputedKeys()
        addNamedWrappers()
        followWrappers()
        addConfiguredWrappers()
        followWrappers()
        addObjectiveCLookups()
        followWrappers()
        collectLookups()
    }

    private mutating func traceComputedKeys() {
        let suspects = ImplicitInitializers(code)
        let keys = project.sources.map { file in file.computedKeys.filter { suspects.mayBeLookup($0, in: file) } }
        program.prepare(sources: keys.indices.filter { !keys[$0].isEmpty })
        for file in keys.indices {
            if lookups[file].contains(where: { $0.requiredLabel != nil }) {
                lookups[file].removeAll { !suspects.isLookup($0, inFile: file) }
            }
            for key in keys[file] {
                guard let callee = program.syntax(ofSource: file)?.node(namedAt: key.callee),
                    let name = callee.nameView,
                    let context = code.context(at: callee)
                else {
                    lookups[file].append(.unseen)
                    continue
                }
                for site in LookupSite.all(at: name, in: context) where suspects.isLookup(site.lookup, inFile: file) {
                    add(KeyTrace(KeyRoute(site, callee: callee), includingSpelledKeys: false, in: code), at: callee)
                }
            }
        }
    }

    private mutating func addNamedWrappers() {
        let members = project.sources.filter { !$0.isTest }.flatMap { $0.usedLibraryMembers }.uniqued()
        for name in members where !project.settings.lookupFunctionNames.contains(name) {
            add(Wrapper(id: Wrapper.ID(callee: .library(name)), title: name))
        }
        for name in code.localizedNames.aliases {
            add(Wrapper(id: Wrapper.ID(callee: .alias(name)), title: name, table: .assumed))
        }
    }

    /// A wrapper whose definition is known replaces one that is only named.
    private mutating func addConfiguredWrappers() {
        let defined = Set(wrappers.values.map(\.title))
        for name in project.settings.lookupFunctionNames + project.builds.lookupMacros where !defined.contains(name) {
            add(Wrapper(id: Wrapper.ID(callee: .configured(name)), title: name, table: .assumed))
        }
    }

    private mutating func followWrappers() {
        for _ in 0..<Self.roundLimit {
            let round = pending.uniqued().compactMap { wrappers[$0] }
            pending = []
            for wrapper in round {
                traceCalls(of: wrapper)
            }
        }
    }

    private mutating func traceCalls(of wrapper: Wrapper) {
        guard let uses = uses(of: wrapper.id.callee) else {
            hasLostFile = true
            return
        }
        for use in uses {
            guard let route = KeyRoute(through: wrapper, at: use, in: code) else { continue }
            if use.enclosingMember != wrapper.declaration || wrapper.declaration == nil {
                called.insert(wrapper.id)
            }
            add(KeyTrace(route, includingSpelledKeys: true, in: code), through: wrapper.id, at: use)
        }
    }

    private func uses(of callee: Wrapper.Callee) -> [SyntaxNode]? {
        switch callee {
        case .declared(let declaration, _): return program.uses(of: declaration, in: .everything)?.map(\.node)
        case .configured(let name): return program.nodes(named: name, in: .everything)?.filter(\.isReference)
        case .library(let name): return program.nodes(named: name, in: .everything)?.filter(isLibraryMember)
        case .alias(let name): return program.nodes(named: name, in: .everything)?.compactMap(initializer(ofAlias:))
        }
    }

    private func isLibraryMember(_ use: SyntaxNode) -> Bool {
        guard use.kind == .member, use.nameView.map(LibraryMembers.mayBeOnString) == true else { return false }
        return program.referents(of: use).declarations.isEmpty
    }

    /// The callee of `Key(text)` or of `Key.init(text)`, if `Key` is a localized type there.
    private func initializer(ofAlias name: SyntaxNode) -> SyntaxNode? {
        let callee = name.parent.flatMap { $0.kind == .member && $0.name == "init" ? $0 : nil } ?? name
        guard let made = program.typeMade(by: callee), program.isLocalized(made) else { return nil }
        return callee
    }

    private mutating func add(_ trace: KeyTrace, through wrapper: Wrapper.ID? = nil, at callee: SyntaxNode) {
        guard let file = program.source(of: callee) else { return }
        calls[callee, default: TracedCall(callee, inFile: file)].add(trace, through: wrapper)
        guard !project.sources[file].isTest else { return }
        for defined in trace.findings.compactMap(\.wrapper) {
            add(defined)
        }
    }

    private mutating func add(_ wrapper: Wrapper) {
        let merged = wrappers[wrapper.id]?.merged(with: wrapper) ?? wrapper
        if wrappers.updateValue(merged, forKey: wrapper.id) != merged {
            pending.append(wrapper.id)
        }
    }

    private mutating func addObjectiveCLookups() {
        let exposed = wrappers.values.compactMap(ObjectiveCSignature.init(exposing:)).ordered {
            ($0.name, $0.prefix, $0.suffix, $0.table.name ?? "") < ($1.name, $1.prefix, $1.suffix, $1.table.name ?? "")
        }
        let objectiveC = ObjectiveCLookups(project, exposed: exposed)
        var calledTitles: Set<String> = []
        for (file, found) in objectiveC.byFile {
            lookups[file] = found.lookups
            claimedLiterals[file].formUnion(found.claimedLiterals)
            calledTitles.formUnion(found.lookups.compactMap { $0.calledWrapper })
        }
        called.formUnion(wrappers.values.filter { calledTitles.contains($0.title) }.map(\.id))
        let defined = Set(wrappers.values.map(\.title))
        for function in objectiveC.functions where !defined.contains(function.name.string) {
            let id = Wrapper.ID(
                callee: .configured(function.name.string), prefix: function.prefix, suffix: function.suffix)
            add(Wrapper(id: id, title: function.name.string, table: function.table, bundle: function.bundle))
        }
    }

    private mutating func collectLookups() {
        let reader = TracedCall.Reader(
            program: program, declarations: Set(wrappers.values.compactMap(\.declaration)),
            followed: called.subtracting(pending))
        for (file, own) in Dictionary(grouping: calls.values, by: \.file).ordered(by: { $0.key < $1.key }) {
            let ordered = own.ordered { $0.offset < $1.offset }
            claimedLiterals[file].formUnion(ordered.flatMap(\.traces).flatMap(\.claimedLiterals))
            lookups[file] = reader.lookups(of: ordered, at: project.sources[file].path, joining: lookups[file])
        }
        if hasLostFile, !lookups.isEmpty {
            lookups[0].append(.unseen)
        }
    }
}

extension Lookup {
    /// Stands for whatever a file looks up that can no longer be read as it was scanned.
    static var unseen: Lookup {
        var lookup = Lookup(key: .anyText, form: .built, position: .start)
        lookup.table = .unknown
        lookup.bundle = .unknown
        return lookup
    }
}
