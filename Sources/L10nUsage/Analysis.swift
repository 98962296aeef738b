import L10nModel
import L10nText

/// Gathers the evidence for every key. Each source of evidence is an extension in a file of its own.
struct Analysis: Sendable {
    let project: Project
    let index: KeyIndex
    var usage: Usage
    var blindSpots: [PendingBlindSpot] = []
    /// Strings built at run time, each with the first place that builds it.
    var patterns: [(text: ByteString, evidence: Evidence)] = []
    /// For each file, the members that are declarations. Their own literals are no uses.
    var declaringMembers: [Set<Int>]
    /// For a declaration, the entries of its key that it does not reach.
    var namesakes: [Int: [EntryID]] = [:]
    /// Types whose strings are all spelled out in the code, and constants as `Type.member`.
    var closedOrigins: Set<String> = []

    /// Past this many lines, one more hint of a kind says nothing new about a key.
    private static var hintLimit: Int { 8 }

    init(_ project: Project) {
        self.project = project
        index = KeyIndex(project.tables)
        usage = Usage(tables: project.tables, hasSources: project.codeFileCount > 0)
        declaringMembers = Array(repeating: [], count: project.sources.count)
    }

    mutating func run() {
        findDeclarations()
        let search = LiteralSearch(project: project, index: index, declaringMembers: declaringMembers)
        let literals: Background<[LiteralSearch.Found]> = Background { search.run() }
        add(references: ReferenceSearch(in: project.sources, index: index, declarations: usage.declarations))
        matchGeneratedTypes()
        resolveLookups()
        classifyMissingKeys()
        add(literals: literals.value)
        matchPatterns()
        findUnseenCode()
        decideVerdicts()
    }

    mutating func add(_ evidence: Evidence, to id: EntryID) {
        if !evidence.isProof, usage[id].evidence.count >= Self.hintLimit {
            let alike: Int = usage[id].evidence.reversed().lazy.filter {
                $0.kind == evidence.kind && $0.isTest == evidence.isTest
            }.prefix(Self.hintLimit).count
            guard alike < Self.hintLimit else { return }
        }
        usage[id].evidence.append(evidence)
    }

    func entry(_ id: EntryID) -> Entry { project.tables[id.table].entries[id.entry] }
}
