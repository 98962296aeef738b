import L10nModel
import L10nText

/// References to declarations, and to symbols that a generator makes from keys.
extension Analysis {
    mutating func add(references search: ReferenceSearch) {
        let symbols: SymbolTable = search.symbols
        for (number, fileHits) in search.hits.enumerated() where !fileHits.isEmpty {
            let registries: Set<Int32> =
                project.sources[number].members.isEmpty
                ? [] : registries(among: fileHits, in: project.sources[number], symbols: symbols)
            for hit in fileHits {
                switch hit {
                case .declared(let reference, let match):
                    apply(
                        match, of: reference, file: number, isRegistry: reference.list.map(registries.contains) ?? false
                    )
                case .generated(let evidence, let ids, let isXcodeSymbol):
                    // Xcode generates symbols beside a declaration, but other generators are the declaration.
                    for id in ids
                    where usage[id].declarations.isEmpty || (isXcodeSymbol && entry(id).extractionState == .manual) {
                        add(evidence, to: id)
                        if isXcodeSymbol, evidence.isProof { usage.usesGeneratedSymbols = true }
                    }
                }
            }
        }
        findIndirectUses(symbols: symbols)
        releaseLater(search)
    }

    private mutating func apply(_ match: SymbolTable.Match, of reference: Reference, file number: Int, isRegistry: Bool)
    {
        let location: Location = project.sources[number].location(reference.position)
        let isTest: Bool = project.sources[number].isTest || reference.traits.contains(.inPreview)
        if match.kind == .wholeType {
            // A test that walks over all keys uses none of them.
            guard !isTest else { return }
            let entries: [EntryID] = match.declarations.flatMap { usage.declarations[$0].entries }
            if reference.traits.contains(.constructs) {
                // A struct takes any string, so it can reach entries that nothing declares.
                let isEnum: Bool = match.declarations.allSatisfy {
                    project.sources[usage.declarations[$0].file].members[usage.declarations[$0].member].caseList != nil
                }
                addBlindSpot(
                    "a key is made here from a string that is not known", file: number, at: reference.position,
                    reach: isEnum ? .entries(entries) : .tables(entries.map(\.table)))
            } else {
                for id in entries { add(Evidence(.wholeType, at: location), to: id) }
            }
            return
        }
        let mention = Mention(
            file: number, reference: reference, length: match.length, isCertain: match.kind == .certain)
        let isProof: Bool = match.kind == .certain || reference.traits.contains(.lookupArgument)
        for declaration in match.declarations {
            if isRegistry {
                usage.declarations[declaration].registryMentions.append(mention)
                continue
            }
            usage.declarations[declaration].mentions.append(mention)
            let entries: [EntryID] = usage.declarations[declaration].entries
            for id in entries { add(Evidence(isProof ? .reference : .name, at: location, isTest: isTest), to: id) }
            for id in namesakes[declaration] ?? [] {
                add(Evidence(.otherTable, at: location, isTest: isTest), to: id)
            }
        }
    }

    /// The members that list nearly all keys of a type, and that no shipping code reads.
    private func registries(among hits: [ReferenceSearch.Hit], in file: SourceFile, symbols: SymbolTable) -> Set<Int32>
    {
        var listed: [Int32: [Int]] = [:]
        for case .declared(let reference, let match) in hits {
            if let list = reference.list { listed[list, default: []] += match.declarations }
        }
        return Set(
            listed.filter { list, declarations in
                let byType: [[String]: [Int]] = Dictionary(grouping: Set(declarations)) {
                    Array(usage.declarations[$0].symbol.dropLast())
                }
                return byType.contains { $1.count >= 3 && $1.count * 5 >= symbols.declarations(under: $0).count * 4 }
                    && !isRead(ByteString(file.members[Int(list)].name))
            }.keys)
    }

    private func isRead(_ name: ByteString) -> Bool {
        let hash: UInt64 = name.foldedHash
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
    private mutating func findIndirectUses(symbols: SymbolTable) {
        guard !usage.declarations.isEmpty else { return }
        for (file, declaring) in zip(project.sources, declaringMembers)
        where !file.isTest && (!declaring.isEmpty || Self.mayReachIndirectly(file)) {
            var reached: [[String]] = file.aliases.filter { $0.name.first?.isUppercase != true }.flatMap {
                AliasTable.targets(of: $0, in: file)
            }
            for scope in file.scopes where !scope.inherited.allSatisfy(Self.harmlessConformances.contains) {
                reached.append(scope.path)
            }
            for declaration in reached.flatMap(symbols.declarations(under:)) {
                let evidence = Evidence(.wholeType, at: usage.declarations[declaration].location)
                for id in usage.declarations[declaration].entries { add(evidence, to: id) }
            }
        }
    }

    /// Outside the files that declare keys, only an alias or an extension can.
    private static func mayReachIndirectly(_ file: SourceFile) -> Bool {
        !file.aliases.isEmpty || file.scopes.contains { $0.kind == .typeExtension }
    }

    private static let harmlessConformances: Set<String> = plainConformances.union([
        "Identifiable", "Comparable", "CustomStringConvertible", "Encodable", "ExpressibleByStringInterpolation",
    ])
}
