import L10nModel
import L10nText

/// What the code says about every key of a project.
package final class Usage: Sendable {
    /// By table, then by entry, in the project's order.
    package let keys: [[Key]]
    package let declarations: [KeyDeclaration]
    package let missingKeys: [MissingKey]
    /// Words on screen that no table holds.
    package let hardcodedTexts: [(text: ByteString, location: Location)]
    /// Package code that reads the app's bundle for a key that only the package has.
    package let wrongBundleCalls: [(call: LookupCall, entry: EntryID)]
    /// Lookups of a plain string that has words and an interpolation.
    package let builtSentences: [LookupCall]
    /// Those that leave some key uncertain.
    package let blindSpots: [BlindSpot]
    /// By file, with those that go through the app's own wrappers.
    package let lookups: [[Lookup]]
    package let waivers: Waivers
    /// False when the root holds no code, so that nothing can be said.
    package let hasSources: Bool
    package let followsConvention: Bool
    /// Whether the convention has a key in another table than the default one.
    package let hasFeatureTables: Bool
    /// Whether code names keys through symbols that Xcode generates.
    package let usesGeneratedSymbols: Bool

    /// Whether code names some key by a symbol that it does not declare.
    package var hasUndeclaredSymbols: Bool { undeclaredSymbols.value }
    private let undeclaredSymbols: Once<Bool>
    /// Every later question about the code goes to the same program.
    package let code: Guarded<ProjectCode>
    /// By file: the literals that are part of a lookup.
    package let claimedLiterals: [Set<Position>]
    let index: KeyIndex

    /// Runs the stages. Each sees only what it is given here. Those that ask the program run one after another, so
    /// that no answer hangs on the timing of threads.
    package init(_ project: Project) {
        let keyIndex = Background { KeyIndex(project.tables, builds: project.builds) }
        // These need no lookup, and fill the other cores while one asks the program.
        let literalHints = Background {
            let index = keyIndex.value
            return project.sources.batchedMap { LiteralEvidence.Hints(in: $0, index: index) }
        }
        let namespaces = Background { GeneratedNamespaces(project) }
        let code = Guarded(ProjectCode(project))
        let found = code.update { ProjectLookups($0) }
        let lookups = found.lookups
        let index = keyIndex.value
        let declared = KeyTypes(project, index: index, lookups: lookups)

        let callees = CalleeCheck(project: project, code: code)
        let lookupStage = Background {
            LookupEvidence(project, index: index, declared: declared, lookups: lookups, callees: callees)
        }
        let literalStage = Background {
            LiteralEvidence(literalHints.value, index: index, declared: declared, claimed: found.claimedLiterals)
        }
        let patternStage = Background {
            PatternEvidence(project, patterns: lookupStage.value.patterns + literalStage.value.patterns)
        }
        let namespaceStage = Background { namespaces.value.keyEvidence(in: project, declared: declared) }
        let references = {
            let search = ReferenceSearch(project, index: index, declarations: declared.declarations)
            // That stage asks the program too, and goes first.
            _ = lookupStage.value
            return code.update { ReferenceEvidence($0, search: search, declared: declared) }
        }()
        let calls = lookupStage.value
        let names = NameEvidence.keyEvidence(
            among: references.similarNames, in: project, proven: references.tablesWithSymbols, lookups: lookups)
        var evidence = EvidenceByKey(
            project, declared: declared, calls: calls.calls,
            keyEvidence: [references.keyEvidence, namespaceStage.value, calls.keyEvidence])
        evidence.add(shared: names + references.otherTables.keyEvidence + calls.otherTables.keyEvidence)
        evidence.add(shared: literalStage.value.evidence.keyEvidence + patternStage.value.keyEvidence)

        // The stages below open more files, and do so only for keys that still lack a use.
        let undecided = evidence.undecided(in: project)
        let waivers = Waivers(project, lookups: lookups)
        let walked = code.update {
            FlowEvidence(
                $0, index: index, declared: declared, calls: calls.unknownKeys, undecided: undecided, waivers: waivers)
        }
        let unseen = UnseenCode(project, declared: declared, evidenceByKey: evidence, undecided: undecided)
        let dependencies = code.update {
            DependencyEvidence(
                $0, index: index, declared: declared, lookups: lookups, undecided: undecided, waivers: waivers)
        }
        evidence.add(walked.keyEvidence + dependencies.keyEvidence)
        evidence.add(shared: dependencies.sharedEvidence)
        evidence.add(MirroredKeys.keyEvidence(in: project, declared: declared, undecided: undecided))

        let candidates = references.blindSpots + walked.blindSpots + dependencies.blindSpots + unseen.blindSpots
        let verdicts = VerdictResolver(
            project, keys: evidence.takeKeys(), waivers: waivers, declared: declared, blindSpots: candidates)
        let gaps = code.update {
            TextGaps($0, index: index, declared: declared, missing: calls.missingKeys, claimed: found.claimedLiterals)
        }
        self.code = code
        self.index = index
        self.waivers = waivers
        self.lookups = lookups
        claimedLiterals = found.claimedLiterals
        keys = verdicts.keys
        blindSpots = verdicts.blindSpots
        declarations = declared.declarations
        followsConvention = declared.followsConvention
        hasFeatureTables = declared.declarations.contains { $0.isConventional && $0.tableName != Table.defaultName }
        missingKeys = gaps.missingKeys
        hardcodedTexts = gaps.hardcodedTexts
        wrongBundleCalls = calls.wrongBundleCalls
        builtSentences = calls.builtSentences
        hasSources = project.codeFileCount > 0
        usesGeneratedSymbols = references.usesGeneratedSymbols
        undeclaredSymbols = Once { [keys] in
            keys.joined().contains { $0.declarations.isEmpty && $0.ownEvidence.contains { $0.kind == .reference } }
        }
    }

    /// Whether some table has the key that a literal spells.
    package func hasEntry(for literal: ByteString) -> Bool {
        !index.entries(for: literal).isEmpty
    }

    package func entries(for literal: ByteString) -> [EntryID] {
        index.entries(for: literal)
    }

    package subscript(id: EntryID) -> Key { keys[id.table][id.entry] }

    /// The entries of other tables that have the same key.
    package func namesakes(of id: EntryID) -> [EntryID] {
        index.entries(for: index.tables[id.table].entries[id.entry].key).filter { $0.table != id.table }
    }

    /// The ones among some default tables that Xcode fills from the code of a file; all of them if it fills none.
    package func tables(_ candidates: [Int], extractedFrom file: SourceFile) -> [Int] {
        let own = candidates.filter { index.tables[$0].bundle == file.bundle }
        let inMainBundle = index.tables(named: .standard, bundle: .main, from: file).filter(candidates.contains)
        return [file.bundle == .app ? [] : own, inMainBundle].first { !$0.isEmpty } ?? candidates
    }

    package func declaration(of id: EntryID) -> KeyDeclaration? {
        self[id].declarations.first.map { declarations[$0] }
    }

    /// A generator declares every key, so only a person's declaration shows that a key is wanted.
    package func isDeclaredByHand(_ id: EntryID, in project: Project) -> Bool {
        self[id].declarations.contains { !project.sources[declarations[$0].file].isGenerated }
    }

    /// A report on all keys is `brief`: it leaves out most of the lines that many keys share.
    package func report(on id: EntryID, in project: Project, brief: Bool = false) -> KeyReport {
        let table = project.tables[id.table]
        let key = self[id]
        return KeyReport(
            key: project[id].key.string, table: table.name, path: table.path, verdict: key.verdict, reason: key.reason,
            declaration: declaration(of: id).map { KeyReport.Declaration(symbol: $0.name, location: $0.location) },
            evidence: (brief ? key.briefEvidence : key.evidence).uniqued().ordered {
                ($0.isProof ? 0 : 1, $0.location) < ($1.isProof ? 0 : 1, $1.location)
            })
    }
}

/// A lookup, by its place among the project's sources. It is shared, since a lookup is costly to copy.
package final class LookupCall: Sendable {
    package let file: Int
    package let lookup: Lookup

    package init(file: Int, lookup: Lookup) {
        self.file = file
        self.lookup = lookup
    }
}

extension Evidence {
    /// Whether it shows a use, where other kinds only allow one.
    package var isProof: Bool { kind == .reference || kind == .lookup }
}
