import L10nModel
import L10nText

/// Decides which types are key types, and so which members declare keys.
struct KeyTypes: Sendable {
    let declarations: [KeyDeclaration]
    /// By file: the members that are declarations. Their own literals are no uses.
    let declaringMembers: [Set<Int>]
    /// By file: the indices of the lookups that are declarations.
    let declaringLookups: [Set<Int>]
    /// Types that hold a key, and are made only from a literal or where a blind spot is.
    let valueTypes: Set<String>
    let followsConvention: Bool
    private let declaredEntries: [[Bool]]

    /// Apple's types that apps extend with keys, which code can then name as a bare `.name`.
    static let extensibleTypes: Set<String> = ["LocalizedStringResource", "LocalizedStringKey", "String"]
    static let plainConformances: Set<String> = [
        "String", "LocalizedStringKey", "RawRepresentable", "ExpressibleByStringLiteral", "CaseIterable", "Sendable",
        "Hashable", "Equatable",
    ]

    /// The name `L10nKey` is also given to enums whose texts are in no table, where a few hits are chance.
    private static let namedTypeOverlap: Share = Share(1, in: 4)
    /// Strings alone do not make a key type: storage keys and notification names look just the same.
    private static let plainTypeOverlap: Share = Share(3, in: 4)

    private final class Candidate: Sendable {
        let declaration: KeyDeclaration
        /// Its index among the file's; nil for an enum case or a string constant.
        let lookup: Int?
        let scope: Int

        init(_ declaration: KeyDeclaration, lookup: Int?, scope: Int) {
            self.declaration = declaration
            self.lookup = lookup
            self.scope = scope
        }
    }

    init(_ project: Project, index: KeyIndex, lookups: [[Lookup]]) {
        let named = Set(project.settings.keyTypes.map { String($0.prefix { $0 != "." }) } + [Settings.conventionType])
        let holders = project.sources.indices.filter {
            !project.sources[$0].members.isEmpty && !project.sources[$0].isTest
        }
        let candidates = holders.parallelMap {
            Self.candidates(in: project.sources[$0], number: $0, lookups: lookups[$0], index: index, namedTypes: named)
        }.flatMap { $0 }
        func scope(of candidate: Candidate) -> TypeScope {
            project.sources[candidate.declaration.file].scopes[candidate.scope]
        }
        // The cases of each enum are judged by themselves, and all other constants of a type together.
        func group(of constant: Candidate) -> [String] {
            scope(of: constant).caseCount > 0 && !constant.declaration.isInNamedKeyType
                ? scope(of: constant).path : [constant.declaration.symbol[0]]
        }
        let namespaces = Self.namespaces(
            among: Set(candidates.lazy.filter { !$0.declaration.isInNamedKeyType }.map { $0.declaration.symbol[0] }),
            in: project)
        let constants = candidates.filter { $0.lookup == nil }
        let lookedUpTypes = constants.isEmpty ? [] : Self.origins(of: lookups, in: project)
        let overlapping = Set(
            Dictionary(grouping: constants, by: group).filter {
                Self.areKeys($0.value.map(\.declaration), lookedUpTypes: lookedUpTypes)
            }.keys)
        let accepted = candidates.filter {
            ($0.declaration.isInNamedKeyType
                || (namespaces.contains($0.declaration.symbol[0]) && Self.isMadeForKeys(scope(of: $0))))
                && ($0.lookup != nil || overlapping.contains(group(of: $0)))
        }
        var members: [Set<Int>] = Array(repeating: [], count: project.sources.count)
        var calls = members
        var entries = project.tables.map { Array(repeating: false, count: $0.entries.count) }
        var closed: Set<String> = []
        var lastClosed: Candidate?
        for candidate in accepted {
            let file = candidate.declaration.file
            members[file].insert(candidate.declaration.member)
            if let lookup = candidate.lookup {
                calls[file].insert(lookup)
            }
            for id in candidate.declaration.entries {
                entries[id.table][id.entry] = true
            }
            if lastClosed?.declaration.file != file || lastClosed?.scope != candidate.scope,
                candidate.declaration.isInNamedKeyType || project.member(of: candidate.declaration).isOfOwnType
            {
                closed.formUnion(candidate.declaration.symbol.dropLast())
                lastClosed = candidate
            }
        }
        declarations = accepted.map(\.declaration)
        followsConvention = accepted.contains { $0.declaration.isConventional }
        declaringMembers = members
        declaringLookups = calls
        declaredEntries = entries
        valueTypes = closed
    }

    func declares(_ id: EntryID) -> Bool {
        declaredEntries[id.table][id.entry]
    }

    /// In the order of the file's members.
    private static func candidates(
        in file: SourceFile, number: Int, lookups: [Lookup], index: KeyIndex, namedTypes: Set<String>
    ) -> [Candidate] {
        let members = file.members
        func candidate(member: Int, key: ByteString, lookup: Int?, resolution: Resolution) -> Candidate {
            let path = file.scopes[members[member].scope].path
            let isNamed = namedTypes.contains(path.first ?? "")
            let declaration = KeyDeclaration(
                symbol: path + CollectionOfOne(members[member].name), file: number, member: member,
                location: file.location(members[member].position), key: key,
                call: lookup.map { LookupCall(file: number, lookup: lookups[$0]) },
                isConventional: isNamed && path.count > 1 && lookup != nil && !file.isGenerated,
                isInNamedKeyType: isNamed, resolution: resolution)
            return Candidate(declaration, lookup: lookup, scope: members[member].scope)
        }
        let byExpression = Dictionary(members.indices.map { (members[$0].expression, $0) }) {
            first, _ in first
        }
        // A member that may also look up a key that is not known does more than name its own.
        let open = Set(lookups.indices.filter { lookups[$0].form == .built }.map { lookups[$0].callRange })
        var found: [Candidate] = lookups.indices.compactMap { place in
            guard let member = byExpression[lookups[place].callRange],
                case let lookup = lookups[place],
                lookup.canDeclareKey,
                !open.contains(lookup.callRange)
            else { return nil }
            return candidate(
                member: member, key: lookup.key, lookup: place, resolution: index.resolve(lookup, in: file))
        }
        let callCount = found.count
        for member in members.indices {
            guard let key = members[member].value else { continue }
            found.append(candidate(member: member, key: key, lookup: nil, resolution: index.resolve(constant: key)))
        }
        return callCount == 0 || callCount == found.count
            ? found : found.ordered { $0.declaration.member < $1.declaration.member }
    }

    /// The types that exist only to hold keys. In any other, a static member may satisfy a protocol, and then nothing needs to name it.
    private static func namespaces(among names: Set<String>, in project: Project) -> Set<String> {
        guard !names.isEmpty else { return [] }
        let scopes = Dictionary(
            grouping: project.sources.scopes(hashedAs: NameHashes(of: names)).filter { $0.scope.path.count == 1 }.map(
                \.scope),
            by: \.name)
        return names.filter { name in
            if extensibleTypes.contains(name) {
                return true
            }
            let bodies = scopes[name] ?? []
            // Each module may have its own.
            let definitions = bodies.filter { $0.kind != .typeExtension }
            guard !definitions.isEmpty, name.first?.isUppercase == true else { return false }
            return definitions.allSatisfy { !$0.isPrivate && ($0.kind == .enumeration || $0.kind == .structure) }
                && bodies.allSatisfy { $0.inherited.allSatisfy(plainConformances.contains) }
        }
    }

    /// The types that some lookup takes its key from.
    private static func origins(of lookups: [[Lookup]], in project: Project) -> Set<String> {
        Set(
            zip(project.sources, lookups).filter { !$0.0.isTest }.flatMap {
                $0.1.compactMap { $0.isCertain ? $0.origin : nil }
            })
    }

    private static func areKeys(_ constants: [KeyDeclaration], lookedUpTypes: Set<String>) -> Bool {
        let hits = constants.filter { !$0.entries.isEmpty }
        guard let first = constants.first else { return false }
        let isLookedUp = constants.contains { $0.symbol.dropLast().contains(where: lookedUpTypes.contains) }
        guard first.isInNamedKeyType else {
            // One hit may be chance, unless a lookup takes its key from the type.
            guard hits.count >= (isLookedUp ? 1 : 2) else { return false }
            return plainTypeOverlap.isReached(by: hits.count, of: constants.count)
                && Share.half.isExceeded(by: hits.count { $0.key.isIdentifier }, of: hits.count)
        }
        let isConfigured = first.symbol[0] != Settings.conventionType
        if isLookedUp || (isConfigured && !hits.isEmpty) {
            return true
        }
        return namedTypeOverlap.isReached(by: hits.count, of: constants.count)
    }

    /// Generic code can walk over the cases of an enum that was not made to hold keys.
    private static func isMadeForKeys(_ scope: TypeScope) -> Bool {
        scope.name.hasSuffix("Key")
            || scope.inherited.allSatisfy { plainConformances.contains($0) && $0 != "CaseIterable" }
    }
}

extension Lookup {
    /// Whether the call, if it is all that a key type's member does, is that member's declaration of a key.
    fileprivate var canDeclareKey: Bool {
        self.form != .built && !self.isView && !self.isInPreview && self.requiredLabel == nil && !self.callRange.isEmpty
    }
}
