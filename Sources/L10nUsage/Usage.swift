import L10nModel
import L10nText

/// What the code says about every key of a project.
package struct Usage: Sendable {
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
    /// Whether code names keys through symbols that Xcode generates.
    package let usesGeneratedSymbols: Bool

    /// Whether code names some key by a symbol that it does not declare.
    package var hasUndeclaredSymbols: Bool { undeclaredSymbols.value }
    private let undeclaredSymbols: Once<Bool>
    package let groundwork: Groundwork
    let index: KeyIndex

    package init(_ project: Project) { self.init(Groundwork(project)) }

    /// Runs the stages. Each sees only what it is given here.
    package init(_ groundwork: Groundwork) {
        let (project, flow, index): (Project, ProjectLookups, KeyIndex) = (
            groundwork.project, groundwork.flow.value, groundwork.index.value
        )
        (self.groundwork, self.index) = (groundwork, index)
        let declared = KeyTypes(project, index: index, lookups: flow.lookups)
        let callees = CalleeCheck(project: project, lookups: flow.lookups, program: groundwork.program)
        let lookups = Background {
            LookupEvidence(project, index: index, declared: declared, lookups: flow.lookups, callees: callees)
        }
        let literals = Background {
            LiteralEvidence(project, index: index, declared: declared, claimed: flow.claimedLiterals)
        }
        let namespaces = Background { GeneratedNamespaces.sightings(in: project, declared: declared) }
        let references = ReferenceEvidence(project, index: index, declared: declared)

        let calls: LookupEvidence = lookups.value
        let patterns = PatternEvidence(project, patterns: calls.patterns + literals.value.patterns)
        let names: [SharedSighting] = NameEvidence.sightings(
            among: references.likenesses, in: project, proven: references.tablesWithSymbols, lookups: flow.lookups)
        var ledger = Ledger(
            project, declared: declared, calls: calls.calls,
            sightings: [references.sightings, namespaces.value, calls.sightings])
        ledger.add(shared: names + references.otherTables.sightings + calls.otherTables.sightings)
        ledger.add(shared: literals.value.evidence.sightings + patterns.sightings)
        // The stages below open files again, and do so only for keys that still lack a use.
        let undecided: [EntryID] = ledger.undecided(in: project)
        let walked = FlowEvidence(groundwork, declared: declared, calls: calls.unknownKeys, undecided: undecided)
        let unseen = UnseenCode(project, declared: declared, ledger: ledger, undecided: undecided)
        let dependencies = DependencyEvidence(groundwork, declared: declared, undecided: undecided)
        ledger.add(walked.sightings + dependencies.sightings)
        ledger.add(shared: dependencies.sharedSightings)
        let waivers = Waivers(project, lookups: flow.lookups)
        let judge = Judge(
            project, ledger: ledger, waivers: waivers, declared: declared,
            blindSpots: references.blindSpots + walked.blindSpots + dependencies.blindSpots + unseen.blindSpots)
        let gaps = TextGaps(
            project, index: index, declared: declared, missing: calls.missingKeys, claimed: flow.claimedLiterals)
        (keys, blindSpots, self.waivers) = (judge.keys, judge.blindSpots, waivers)
        undeclaredSymbols = Once { [keys] in
            keys.joined().contains { $0.declarations.isEmpty && $0.ownEvidence.contains { $0.kind == .reference } }
        }
        (declarations, followsConvention) = (references.declarations, declared.followsConvention)
        (missingKeys, hardcodedTexts) = (gaps.missingKeys, gaps.hardcodedTexts)
        (self.lookups, wrongBundleCalls, builtSentences) = (flow.lookups, calls.wrongBundleCalls, calls.builtSentences)
        (hasSources, usesGeneratedSymbols) = (project.codeFileCount > 0, references.usesGeneratedSymbols)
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

    package func declaration(of id: EntryID) -> KeyDeclaration? { self[id].declarations.first.map { declarations[$0] } }

    /// A report on all keys is `brief`: it leaves out most of the lines that many keys share.
    package func report(on id: EntryID, in project: Project, brief: Bool = false) -> KeyReport {
        let (table, key): (Table, Key) = (project.tables[id.table], self[id])
        return KeyReport(
            key: project[id].key.string, table: table.name, path: table.path, verdict: key.verdict, reason: key.reason,
            declaration: declaration(of: id).map { KeyReport.Declaration(symbol: $0.name, location: $0.location) },
            evidence: (brief ? key.briefEvidence : key.evidence).uniqued().sorted {
                ($0.isProof ? 0 : 1, $0.location) < ($1.isProof ? 0 : 1, $1.location)
            })
    }
}

/// A lookup, by its place among the project's sources. It is shared, since a lookup is costly to copy.
package final class LookupCall: Sendable {
    package let file: Int
    package let lookup: Lookup

    init(file: Int, lookup: Lookup) {
        self.file = file
        self.lookup = lookup
    }
}

extension Evidence {
    /// Whether it shows a use, where other kinds only allow one.
    package var isProof: Bool { kind == .reference || kind == .lookup }
}
