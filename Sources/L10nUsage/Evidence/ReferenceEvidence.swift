import L10nModel
import L10nText

/// What references to declarations and to generated symbols say. It also notes each declaration's mentions.
struct ReferenceEvidence {
    private(set) var keyEvidence: [KeyEvidence] = []
    private(set) var blindSpots: [PossibleBlindSpot] = []
    /// By key: the references whose declaration misses some table that has it.
    private(set) var otherTables: EvidenceBySubject<ByteString> = EvidenceBySubject()
    private(set) var similarNames: [SimilarName] = []
    /// Those that code surely reaches through generated symbols.
    private(set) var tablesWithSymbols: Set<Int> = []
    private(set) var usesGeneratedSymbols: Bool = false
    private let project: Project
    private let declarations: [KeyDeclaration]

    /// A list that leaves out more of a type's keys is a choice among them, and so a use.
    private static let registryShare: Share = Share(4, in: 5)
    private static let smallestRegistry: Int = 3
    private static let harmlessConformances: Set<String> = KeyTypes.plainConformances.union([
        "Identifiable", "Comparable", "CustomStringConvertible", "Encodable", "ExpressibleByStringInterpolation",
    ])

    init(_ code: ProjectCode, search: ReferenceSearch, declared: KeyTypes) {
        project = code.project
        declarations = declared.declarations
        let narrowing = ReferenceNarrowing(code: code, declarations: declarations)
        var names = EvidenceBySubject<SymbolName>()
        for (number, hits) in search.hits.enumerated() where !hits.isEmpty {
            let registries =
                project.sources[number].members.isEmpty
                ? [] : registries(among: hits, in: project.sources[number], symbols: search.symbols)
            for hit in hits {
                switch hit {
                case .declared(let reference, let match):
                    let isRegistry = reference.list.map(registries.contains) ?? false
                    let exact = narrowing.narrowed(match, of: reference, inFile: number)
                    note(exact, of: reference, file: number, isRegistry: isRegistry)
                case .generated(let evidence, let ids, let name) where !evidence.isProof:
                    names.add(evidence, about: name, for: ids)
                case .generated(let evidence, let ids, let name):
                    for id in ids where isGenerated(name, for: id, declared: declared) {
                        keyEvidence.append(KeyEvidence(entry: id, evidence: evidence))
                        tablesWithSymbols.insert(id.table)
                        if name.isXcodeSymbol {
                            usesGeneratedSymbols = true
                        }
                    }
                }
            }
        }
        similarNames = names.evidenceWithSubjects.map { SimilarName(keyEvidence: $0.keyEvidence, name: $0.subject) }
            .filter { isGenerated($0.name, for: $0.keyEvidence.entry, declared: declared) }
        if !declarations.isEmpty {
            noteIndirectUses(declared: declared, symbols: search.symbols)
        }
    }

    /// Xcode generates symbols beside a declaration, but other generators are the declaration.
    private func isGenerated(_ name: SymbolName, for id: EntryID, declared: KeyTypes) -> Bool {
        !declared.declares(id) || (name.isXcodeSymbol && project[id].extractionState == .manual)
    }

    private mutating func note(_ match: SymbolTable.Match, of reference: Reference, file number: Int, isRegistry: Bool)
    {
        let location = project.sources[number].location(reference.position)
        let isTest = project.sources[number].isTest || reference.traits.contains(.inPreview)
        if match.kind == .wholeType {
            // A test that walks over all keys uses none of them.
            if !isTest {
                noteWholeType(
                    match.declarations.map { declarations[$0] }, at: location,
                    constructs: reference.traits.contains(.constructs))
            }
            return
        }
        let mention = Mention(
            file: number, reference: reference, length: match.length, isCertain: match.kind == .certain,
            isInRegistry: isRegistry)
        let isProof = match.kind == .certain || reference.traits.contains(.lookupArgument)
        for declaration in match.declarations {
            declarations[declaration].note(mention)
            if isRegistry {
                continue
            }
            keyEvidence.add(
                Evidence(isProof ? .reference : .name, at: location, isTest: isTest),
                for: declarations[declaration].entries)
            otherTables.add(
                Evidence(.otherTable, at: location, isTest: isTest), about: declarations[declaration].key,
                for: declarations[declaration].resolution.namesakes)
        }
    }

    private mutating func noteWholeType(_ members: [KeyDeclaration], at location: Location, constructs: Bool) {
        let entries = members.flatMap(\.entries)
        guard constructs else { return keyEvidence.add(Evidence(.wholeType, at: location), for: entries) }
        // A struct takes any string, so it can reach entries that nothing declares.
        let isEnum = members.allSatisfy { project.member(of: $0).isCase }
        blindSpots.append(
            PossibleBlindSpot(
                .openLookup, "a key is made here from a string that is not known", at: location,
                reach: isEnum ? .entries(entries) : .tables(entries.map(\.table))))
    }

    /// The members that list nearly all keys of a type, and that no shipping code reads.
    private func registries(among hits: [ReferenceSearch.Hit], in file: SourceFile, symbols: SymbolTable) -> Set<Int32>
    {
        var listed: [Int32: Set<Int>] = [:]
        for case .declared(let reference, let match) in hits {
            if let list = reference.list {
                listed[list, default: []].formUnion(match.declarations)
            }
        }
        return Set(
            listed.filter { list, members in
                Dictionary(grouping: members) { Array(declarations[$0].symbol.dropLast()) }.contains { type, own in
                    own.count >= Self.smallestRegistry
                        && Self.registryShare.isReached(by: own.count, of: symbols.declarations(under: type).count)
                } && !isRead(ByteString(file.members[Int(list)].name))
            }.keys)
    }

    private func isRead(_ name: ByteString) -> Bool {
        let hash = name.foldedHash
        return project.sources.contains { file in
            !file.isTest
                && (file.memberNames.contains { $0.foldedHash == hash && !$0.isInPreview }
                    || file.references.contains {
                        !$0.traits.contains(.inPreview)
                            && file.text($0.text).components(separatedBy: .dot).contains(name)
                    })
        }
    }

    /// Ways to reach a declaration without naming it: decoding, a protocol, or an alias that looks like a value.
    private mutating func noteIndirectUses(declared: KeyTypes, symbols: SymbolTable) {
        let listsAnyCases = Once { [project] in Self.listsCasesOfAnyType(project) }
        func isHarmless(_ conformance: String) -> Bool {
            Self.harmlessConformances.contains(conformance) && !(conformance == "CaseIterable" && listsAnyCases.value)
        }
        for (file, declaring) in zip(project.sources, declared.declaringMembers) where !file.isTest {
            // Outside the files that declare keys, only an alias or an extension can.
            guard
                !declaring.isEmpty || !file.aliases.isEmpty
                    || file.scopes.contains(where: { $0.kind == .typeExtension })
            else { continue }
            let reached =
                file.aliases.filter { $0.name.first?.isUppercase != true }.flatMap {
                    AliasTable.targets(of: $0, in: file)
                }
                + file.scopes.filter { !$0.inherited.allSatisfy(isHarmless) }.map(\.path)
            for number in reached.flatMap(symbols.declarations(under:)) {
                keyEvidence.add(
                    Evidence(.wholeType, at: declarations[number].location), for: declarations[number].entries)
            }
        }
    }

    /// `T.allCases` and `type(of: value).allCases` reach the cases of an enum that they do not name.
    private static func listsCasesOfAnyType(_ project: Project) -> Bool {
        let files = project.sources.filter { !$0.isTest }
        let allCases: ByteString = "allCases"
        var owners: Set<String> = []
        for file in files where file.pool.includes(allCases) {
            for reference in file.references where file.text(reference.text).includes(allCases) {
                let names = file.text(reference.text).components(separatedBy: .dot)
                guard let place = names.firstIndex(of: allCases) else { continue }
                if place > 0 {
                    owners.insert(names[place - 1].string)
                } else if reference.traits.contains(.anyOwner) {
                    return true
                }
            }
        }
        let types = Set(
            files.scopes(hashedAs: NameHashes(of: owners + ["CaseIterable"])).map(\.scope.name)
                + files.flatMap { $0.aliases.map(\.name) } + ["Self"])
        return types.contains("CaseIterable") || !owners.isSubset(of: types)
    }
}
