import L10nModel
import L10nText

/// A name, or a chain of names, that could be a generated symbol.
struct SymbolName: Hashable, Sendable {
    /// Of all of it, without case and punctuation.
    let foldedHash: UInt64
    /// The hash of its last name.
    let lastHash: UInt32
    /// The type that the chain starts with, if it does.
    let root: ByteString?
    let isXcodeSymbol: Bool
}

/// The uses of a name that equals a key once case and punctuation are dropped.
struct SimilarName: Sendable {
    let keyEvidence: SharedKeyEvidence
    let name: SymbolName
}

/// A member's name is evidence only where something could turn names into keys.
enum NameEvidence {
    private static let generatorFiles: [String] = [
        "swiftgen.yml", "swiftgen.yaml", "Tuist.swift", "xcstrings-tool-config.yml", "xcstrings-tool-config.json",
    ]
    /// Parts of the names that generated namespaces are given.
    private static let rootWords: [ByteString] = ["l10n", "i18n", "string", "loc", "text", "copy", "translat", "lang"]
    /// Through any other type, so many keys are no coincidence.
    private static let keysOfARoot: Int = 4

    /// `proven` has the tables that code surely reaches through generated symbols.
    static func keyEvidence(
        among similarNames: [SimilarName], in project: Project, proven: Set<Int>, lookups: [[Lookup]]
    )
        -> [SharedKeyEvidence]
    {
        guard !similarNames.isEmpty else { return [] }
        let hasGenerator =
            project.paths.contains { path in generatorFiles.contains { path.hasSuffix($0) } }
            || lookups.contains { list in list.indices.contains { list[$0].takesName } }
        guard !hasGenerator else { return similarNames.map(\.keyEvidence) }
        var undeclared = Set(similarNames.map(\.name.lastHash))
        var filter = HashFilter(capacity: undeclared.count)
        for name in undeclared {
            filter.insert(name)
        }
        for file in project.sources where !file.isGenerated && !file.isTest {
            for name in file.declaredNames where filter.mayContain(name) {
                undeclared.remove(name)
            }
        }
        let keysByRoot: [ByteString?: Set<EntryID>] = similarNames.filter { undeclared.contains($0.name.lastHash) }
            .reduce(
                into: [:]) {
                $0[$1.name.root, default: []].insert($1.keyEvidence.entry)
            }
        let generatedRoots = Set(similarNames.map(\.name.root)).filter { name in
            name.map(\.lowercased).map { $0 == "r" || rootWords.contains(where: $0.includes) } ?? false
        }
        return similarNames.filter { similarName in
            let id = similarName.keyEvidence.entry
            if proven.contains(id.table) || generatedRoots.contains(similarName.name.root) {
                return true
            }
            if project.tables[id.table].entries[id.entry].getsSymbol,
                project.generatesSymbols || project.tables[id.table].bundle != .app
            {
                return true
            }
            // What the app does not declare is the system's, or that of a generator whose file is absent.
            guard undeclared.contains(similarName.name.lastHash) else { return false }
            return project[id].getsSymbol || project[id].key.isIdentifier
                || (similarName.name.root != nil && keysByRoot[similarName.name.root]?.count ?? 0 >= keysOfARoot)
        }.map(\.keyEvidence)
    }
}
