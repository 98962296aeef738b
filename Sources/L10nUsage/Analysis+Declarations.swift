import L10nModel

/// Decides which types are key types, and so which members declare keys.
extension Analysis {
    private struct Candidate {
        let file: Int
        let member: Int
        let key: ByteString
        let lookup: Lookup?
        let entries: [EntryID]
    }

    /// Apple's types that apps extend with keys, which code can then name as a bare `.name`.
    static let extensibleTypes: Set<String> = ["LocalizedStringResource", "LocalizedStringKey", "String"]

    mutating func findDeclarations() {
        var candidatesByRoot: [String: [Candidate]] = [:]
        var roots: [String: [TypeScope]] = [:]
        for (number, file) in project.sources.enumerated() {
            for scope in file.scopes {
                if scope.path.count == 1 { roots[scope.name, default: []].append(scope) }
                if scope.hasStringRawValues || scope.isPropertyWrapper { closedOrigins.insert(scope.name) }
            }
            for member in file.members where member.value != nil {
                closedOrigins.insert("\(file.scopes[member.scope].name).\(member.name)")
            }
            for candidate in file.isTest ? [] : candidates(in: file, number: number) {
                candidatesByRoot[file.scopes[file.members[candidate.member].scope].path.first ?? "", default: []]
                    .append(candidate)
            }
        }
        let named: Set<String> = Set(
            project.settings.keyTypes.map { $0.split(separator: ".").first.map(String.init) ?? $0 } + [
                Settings.conventionType
            ])
        var accepted: [(candidate: Candidate, isNamed: Bool)] = []
        for (root, candidates) in candidatesByRoot {
            let isNamed: Bool = named.contains(root)
            guard isNamed || isNamespace(roots[root] ?? [], named: root) else { continue }
            let constants: [Candidate] = candidates.filter { $0.lookup == nil }
            accepted += candidates.filter { $0.lookup != nil }.map { ($0, isNamed) }
            let groups: [[Candidate]] =
                isNamed
                ? [constants]
                : Array(
                    Dictionary(grouping: constants) {
                        scope(of: $0).kind == .enumeration && scope(of: $0).caseCount > 0 ? scope(of: $0).path : []
                    }.values)
            for group in groups where overlapsTables(group, isNamed: isNamed) {
                accepted += group.map { ($0, isNamed) }
            }
        }
        accepted.sort { ($0.candidate.file, $0.candidate.member) < ($1.candidate.file, $1.candidate.member) }
        for (candidate, isNamed) in accepted { declare(candidate, isInNamedKeyType: isNamed) }
        usage.followsConvention = usage.declarations.contains(where: \.isConventional)
    }

    private func scope(of candidate: Candidate) -> TypeScope {
        project.sources[candidate.file].scopes[project.sources[candidate.file].members[candidate.member].scope]
    }

    private func candidates(in file: SourceFile, number: Int) -> [Candidate] {
        guard !file.members.isEmpty else { return [] }
        var found: [Candidate] = []
        for lookup in file.lookups
        where lookup.form != .built && !lookup.isView && !lookup.isInPreview && lookup.requiredLabel == nil {
            guard let member = lookup.member else { continue }
            found.append(
                Candidate(
                    file: number, member: member, key: lookup.key, lookup: lookup,
                    entries: resolve(lookup, in: file).found))
        }
        for (member, record) in file.members.enumerated() {
            guard let key = record.value else { continue }
            let exact: [EntryID] = index.entries(for: key).filter { project.tables[$0.table].role == .code }
            found.append(
                Candidate(
                    file: number, member: member, key: key, lookup: nil,
                    entries: exact.isEmpty && key.isIdentifier ? index.pluralEntries(ofStem: key) : exact))
        }
        return found
    }

    /// A type that exists only to hold keys. In any other, a static member may satisfy a protocol, and
    /// then nothing needs to name it.
    private func isNamespace(_ scopes: [TypeScope], named name: String) -> Bool {
        if Self.extensibleTypes.contains(name) { return true }
        let definitions: [TypeScope] = scopes.filter { $0.kind != .typeExtension }
        guard definitions.count == 1, let definition = definitions.first, !definition.isPrivate,
            name.first?.isUppercase == true,
            definition.kind == .enumeration || definition.kind == .structure
        else { return false }
        return scopes.allSatisfy { $0.inherited.allSatisfy(Self.plainConformances.contains) }
    }

    static let plainConformances: Set<String> = [
        "String", "LocalizedStringKey", "RawRepresentable", "ExpressibleByStringLiteral", "CaseIterable", "Sendable",
        "Hashable", "Equatable",
    ]

    /// Strings alone do not make a key type: storage keys and notification names look just the same.
    private func overlapsTables(_ constants: [Candidate], isNamed: Bool) -> Bool {
        let hits: [Candidate] = constants.filter { !$0.entries.isEmpty }
        if isNamed { return !hits.isEmpty }
        return hits.count >= 2 && hits.count * 4 >= constants.count * 3
            && hits.count { $0.key.isIdentifier } * 2 > hits.count
    }

    private mutating func declare(_ candidate: Candidate, isInNamedKeyType: Bool) {
        let file: SourceFile = project.sources[candidate.file]
        let member: StaticMember = file.members[candidate.member]
        let scope: TypeScope = file.scopes[member.scope]
        guard isInNamedKeyType || scope.inherited.allSatisfy(Self.plainConformances.contains) else { return }
        var declaration: Declaration = Declaration(
            symbol: scope.path + [member.name], file: candidate.file, member: candidate.member,
            location: file.location(member.position),
            key: candidate.key, lookup: candidate.lookup,
            isConventional: isInNamedKeyType && scope.path.count > 1 && candidate.lookup != nil && !file.isGenerated,
            isInNamedKeyType: isInNamedKeyType)
        declaration.entries = candidate.entries
        let number: Int = usage.declarations.count
        usage.declarations.append(declaration)
        declaringMembers[candidate.file].insert(candidate.member)
        if member.isOfOwnType || isInNamedKeyType { closedOrigins.formUnion(scope.path) }
        for id in candidate.entries { usage[id].declarations.append(number) }
        if let lookup = candidate.lookup {
            note(Usage.Call(file: candidate.file, lookup: lookup), declaration: number)
        } else if candidate.entries.isEmpty, project.brokenTables.isEmpty,
            isInNamedKeyType || candidate.key.isIdentifier
        {
            // The table is the one that holds the key declared before it, or else the default one.
            let neighbour: Declaration? = usage.declarations.last {
                $0.symbol.first == scope.path.first && !$0.entries.isEmpty
            }
            let tables: [Int] =
                neighbour?.entries.map(\.table).uniqued()
                ?? index.tables(named: .standard, bundle: .unknown, from: file)
            usage.missingKeys.append(
                Usage.MissingKey(
                    key: candidate.key, location: declaration.location, file: candidate.file, lookup: nil,
                    declaration: number, candidates: tables, holders: []))
        }
    }
}
