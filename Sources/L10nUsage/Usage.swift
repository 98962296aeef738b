import L10nModel
import L10nText

/// What the code says about every key of a project.
package struct Usage: Sendable {
    /// The verdict on one entry, and what it rests on.
    package struct Key: Sendable {
        package internal(set) var verdict: Verdict = .unused
        package internal(set) var reason: String?
        package internal(set) var evidence: [Evidence] = []
        /// Indices into `declarations`.
        package internal(set) var declarations: [Int] = []
        /// The calls that look it up in its own table.
        package internal(set) var calls: [Call] = []
    }

    /// A lookup, by its place among the project's sources. It is shared, since a lookup is costly to copy.
    package final class Call: Sendable {
        package let file: Int
        package let lookup: Lookup

        init(file: Int, lookup: Lookup) {
            self.file = file
            self.lookup = lookup
        }
    }

    /// A key that code asks for in vain.
    package struct MissingKey: Sendable {
        package let key: ByteString
        package let location: Location
        package let file: Int
        /// Nil for an enum case or a string constant.
        package let lookup: Lookup?
        package let declaration: Int?
        /// The tables that the code would read.
        package let candidates: [Int]
        /// Other tables that have the key.
        package let holders: [Int]
        /// False when it is reported as hard-coded text instead, or its key is not known in full.
        package internal(set) var isUndefined: Bool = true
    }

    package struct BlindSpot: Sendable {
        package let location: Location
        package let reason: String
        package internal(set) var keyCount: Int = 0
    }

    /// By table, then by entry, in the project's order.
    package internal(set) var keys: [[Key]]
    package internal(set) var declarations: [Declaration] = []
    package internal(set) var missingKeys: [MissingKey] = []
    /// Words on screen that no table holds.
    package internal(set) var hardcodedTexts: [(text: ByteString, location: Location)] = []
    /// Package code that reads the app's bundle for a key that only the package has.
    package internal(set) var wrongBundleCalls: [(call: Call, entry: EntryID)] = []
    /// Those that leave some key uncertain.
    package internal(set) var blindSpots: [BlindSpot] = []
    /// False when the root holds no code, so that nothing can be said.
    package let hasSources: Bool
    package internal(set) var followsConvention: Bool = false
    /// Whether code names keys through symbols that Xcode generates.
    package internal(set) var usesGeneratedSymbols: Bool = false

    package init(_ project: Project) {
        var analysis = Analysis(project)
        analysis.run()
        self = analysis.usage
        releaseLater(analysis)
    }

    init(tables: [Table], hasSources: Bool) {
        keys = tables.map { Array(repeating: Key(), count: $0.entries.count) }
        self.hasSources = hasSources
    }

    package internal(set) subscript(id: EntryID) -> Key {
        _read { yield keys[id.table][id.entry] }
        _modify { yield &keys[id.table][id.entry] }
    }

    package func declaration(of id: EntryID) -> Declaration? { self[id].declarations.first.map { declarations[$0] } }

    package func reports(for project: Project) -> [KeyReport] {
        project.tables.enumerated().filter { project.isSelected($1) }.flatMap { number, table in
            table.entries.enumerated().map { index, entry in
                let id = EntryID(table: number, entry: index)
                return KeyReport(
                    key: entry.key.string, table: table.name, path: table.path, verdict: self[id].verdict,
                    reason: self[id].reason,
                    declaration: declaration(of: id).map {
                        KeyReport.Declaration(symbol: $0.name, location: $0.location)
                    },
                    evidence: self[id].evidence.uniqued().sorted {
                        ($0.isProof ? 0 : 1, $0.location) < ($1.isProof ? 0 : 1, $1.location)
                    })
            }
        }
    }
}

extension Evidence {
    /// Whether it shows a use, where other kinds only allow one.
    package var isProof: Bool { kind == .reference || kind == .lookup }
}
