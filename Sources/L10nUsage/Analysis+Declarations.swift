import L10nModel
import L10nText

/// Decides which types are key types, and so which members declare keys.
extension Analysis {
    private final class Candidate: Sendable {
        let declaration: Declaration
        /// Nil for an enum case or a string constant.
        let resolution: Resolution?
        let scope: Int

        init(_ declaration: Declaration, resolution: Resolution?, scope: Int) {
            self.declaration = declaration
            self.resolution = resolution
            self.scope = scope
        }
    }

    /// Apple's types that apps extend with keys, which code can then name as a bare `.name`.
    static let extensibleTypes: Set<String> = ["LocalizedStringResource", "LocalizedStringKey", "String"]

    mutating func findDeclarations() {
        let named: Set<String> = Set(
            project.settings.keyTypes.map { $0.split(separator: ".").first.map(String.init) ?? $0 } + [
                Settings.conventionType
            ])
        let holders: [Int] = project.sources.indices.filter {
            !project.sources[$0].members.isEmpty && !project.sources[$0].isTest
        }
        let candidates: [Candidate] = holders.parallelMap { [self] in
            self.candidates(in: project.sources[$0], number: $0, namedTypes: named)
        }.flatMap { $0 }
        var roots: [String: [TypeScope]] = [:]
        for number in holders {
            for scope in project.sources[number].scopes where !named.contains(scope.path[0]) {
                roots[scope.path[0]] = []
            }
        }
        for file in project.sources {
            for index in file.scopes.indices {
                if !roots.isEmpty, file.scopes[index].path.count == 1 {
                    roots[file.scopes[index].name]?.append(file.scopes[index])
                }
                if file.scopes[index].spellsItsStrings { closedOrigins.insert(file.scopes[index].name) }
            }
        }
        let keyTypes: Set<String> = Set(
            roots.filter { isNamespace($0.value, named: $0.key) }.keys)
        // The cases of each enum are judged by themselves, and all other constants of a type together.
        func group(of constant: Candidate) -> [String] {
            let scope: TypeScope = scope(of: constant)
            return scope.caseCount > 0 && !constant.declaration.isInNamedKeyType
                ? scope.path : [constant.declaration.symbol[0]]
        }
        let constants: [Candidate] = candidates.filter { $0.resolution == nil }
        let overlapping: Set<[String]> = Set(
            Dictionary(grouping: constants, by: group).filter { overlapsTables($0.value.map(\.declaration)) }.keys)
        closedOrigins.formUnion(constants.map { $0.declaration.symbol.suffix(2).joined(separator: ".") })
        let accepted: [Candidate] = candidates.filter {
            ($0.declaration.isInNamedKeyType || keyTypes.contains($0.declaration.symbol[0]))
                && ($0.resolution != nil || overlapping.contains(group(of: $0)))
                && isMadeForKeys($0)
        }
        declare(accepted)
        usage.followsConvention = accepted.contains { $0.declaration.isConventional }
        releaseLater(candidates)
    }

    private func scope(of candidate: Candidate) -> TypeScope {
        project.sources[candidate.declaration.file].scopes[candidate.scope]
    }

    /// In the order of the file's members.
    private func candidates(in file: SourceFile, number: Int, namedTypes: Set<String>) -> [Candidate] {
        func candidate(member: Int, key: ByteString, call: Usage.Call?, resolution: Resolution?, entries: [EntryID])
            -> Candidate
        {
            let scope: Int = file.members[member].scope
            let path: [String] = file.scopes[scope].path
            let isNamed: Bool = namedTypes.contains(path.first ?? "")
            let declaration = Declaration(
                symbol: path.appending(file.members[member].name), file: number, member: member,
                location: file.location(file.members[member].position),
                key: key, call: call, isConventional: isNamed && path.count > 1 && call != nil && !file.isGenerated,
                isInNamedKeyType: isNamed, entries: entries)
            return Candidate(declaration, resolution: resolution, scope: scope)
        }
        var found: [Candidate] = []
        for place in file.lookups.indices where file.lookups[place].member != nil {
            let call = Usage.Call(file: number, lookup: file.lookups[place])
            guard let member = call.lookup.member, call.lookup.canDeclareKey else { continue }
            let resolution: Resolution = resolve(call.lookup, in: file)
            found.append(
                candidate(
                    member: member, key: call.lookup.key, call: call,
                    resolution: resolution, entries: resolution.found))
        }
        for member in file.members.indices {
            guard let key = file.members[member].value else { continue }
            let exact: [EntryID] = index.entries(for: key).filter { project.tables[$0.table].role == .code }
            found.append(
                candidate(
                    member: member, key: key, call: nil, resolution: nil,
                    entries: exact.isEmpty && key.isIdentifier ? index.pluralEntries(ofStem: key) : exact))
        }
        let isInOrder: Bool = found.first?.resolution == nil || found.last?.resolution != nil
        return isInOrder ? found : found.sorted { $0.declaration.member < $1.declaration.member }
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
    private func overlapsTables(_ constants: [Declaration]) -> Bool {
        let hits: [Declaration] = constants.filter { !$0.entries.isEmpty }
        if let first = constants.first, first.isInNamedKeyType {
            // The name `L10nKey` is also given to enums whose texts are in no table, where a hit is chance.
            let isConfigured: Bool = first.symbol[0] != Settings.conventionType
            return hits.count * 4 >= constants.count || (isConfigured && !hits.isEmpty) || reachesLookup(constants)
        }
        return hits.count >= 2 && hits.count * 4 >= constants.count * 3
            && hits.count { $0.key.isIdentifier } * 2 > hits.count
    }

    /// Whether some lookup takes its key from a type that holds these constants.
    private func reachesLookup(_ constants: [Declaration]) -> Bool {
        let types: Set<String> = Set(constants.flatMap { $0.symbol.dropLast() })
        return project.sources.contains { file in
            !file.isTest && file.lookups.contains { $0.isCertain && $0.origin.map(types.contains) == true }
        }
    }

    /// Generic code can walk over the cases of an enum that was not made to hold keys.
    private func isMadeForKeys(_ candidate: Candidate) -> Bool {
        candidate.declaration.isInNamedKeyType
            || scope(of: candidate).inherited.allSatisfy { Self.plainConformances.contains($0) && $0 != "CaseIterable" }
            || candidate.declaration.symbol.dropLast().last?.hasSuffix("Key") == true
    }

    private mutating func declare(_ accepted: [Candidate]) {
        usage.declarations = accepted.map(\.declaration)
        var lastClosed: Candidate?
        for (number, candidate) in accepted.enumerated() {
            let (file, member): (Int, Int) = (candidate.declaration.file, candidate.declaration.member)
            declaringMembers[file].insert(member)
            if lastClosed?.declaration.file != file || lastClosed?.scope != candidate.scope,
                candidate.declaration.isInNamedKeyType || project.sources[file].members[member].isOfOwnType
            {
                closedOrigins.formUnion(candidate.declaration.symbol.dropLast())
                lastClosed = candidate
            }
            attach(candidate, number: number)
        }
    }

    /// Ties a declaration to its entries, or notes that it has none.
    private mutating func attach(_ candidate: Candidate, number: Int) {
        let declaration: Declaration = candidate.declaration
        for id in declaration.entries { usage[id].declarations.append(number) }
        if let call = declaration.call, let resolution = candidate.resolution {
            if !resolution.elsewhere.isEmpty { namesakes[number] = resolution.elsewhere }
            note(call, resolution: resolution, declaration: number)
        } else if declaration.entries.isEmpty, project.brokenTables.isEmpty,
            declaration.isInNamedKeyType || declaration.key.isIdentifier
        {
            // The table is the one that holds the key declared before it, or else the default one.
            let neighbour: Declaration? = usage.declarations[..<number].suffix(256).last {
                $0.symbol.first == declaration.symbol.first && !$0.entries.isEmpty
            }
            let tables: [Int] =
                neighbour?.entries.map(\.table).uniqued()
                ?? index.tables(named: .standard, bundle: .unknown, from: project.sources[declaration.file])
            usage.missingKeys.append(
                Usage.MissingKey(
                    key: declaration.key, location: declaration.location, file: declaration.file, lookup: nil,
                    declaration: number, candidates: tables, holders: []))
        }
    }
}

extension [String] {
    /// With one allocation, where `+` makes two.
    fileprivate func appending(_ last: String) -> [String] { (0...count).map { $0 < count ? self[$0] : last } }
}

extension TypeScope {
    fileprivate var spellsItsStrings: Bool { isPropertyWrapper || hasStringRawValues }
}

extension Lookup {
    /// Whether the call, inside a key type's member, is that member's declaration of a key.
    @inline(__always)
    var canDeclareKey: Bool { form != .built && !isView && !isInPreview && requiredLabel == nil }
}
