import L10nModel
import L10nText

/// The keys that no dependency would ask for. One reads only the app's main bundle, and knows neither the app's
/// declarations nor its scheme of names.
struct OwnKeys {
    private let project: Project
    private let declared: KeyTypes
    /// In lower case.
    private let dependencyNames: [ByteString]
    private var tablesInUse: Set<Int> = []
    /// Of the keys in use that are names.
    private var firstSegments: Set<ByteString> = []
    private var segments: Set<ByteString> = []

    init(_ project: Project, undecided: [EntryID], declared: KeyTypes, dependencies: [Dependency]) {
        self.project = project
        self.declared = declared
        dependencyNames = dependencies.map { ByteString($0.name.fileName).lowercased }
        let unused = Set(undecided)
        for id in project.entryIDs where project.tables[id.table].role == .code && !unused.contains(id) {
            let own = Self.segments(of: project[id].key)
            tablesInUse.insert(id.table)
            firstSegments.formUnion(own.prefix(1))
            segments.formUnion(own)
        }
    }

    func contains(_ id: EntryID) -> Bool {
        let table = project.tables[id.table]
        guard table.bundle == .app, table.role == .code, !declared.declares(id) else { return true }
        if Self.wasExtracted(table.entries[id.entry], source: table.sourceLanguage) {
            return true
        }
        // A library reads the default table, or one of its own that the app has no reason to read.
        if table.name != Table.defaultName, tablesInUse.contains(id.table), !namesDependency(ByteString(table.name)) {
            return true
        }
        guard let first = Self.segments(of: table.entries[id.entry].key).first else { return false }
        // A library's keys start with its name, or with initials such as `fc_`.
        let isOwnWord = first.count > 3 && segments.contains(first) && !namesDependency(first)
        return isOwnWord || firstSegments.contains(first)
    }

    /// Whether Xcode once found the key in the app's own code. A key that someone adds for a library is `manual`, and
    /// one that came from a `.strings` file has a finished source text.
    private static func wasExtracted(_ entry: Entry, source: Language) -> Bool {
        entry.extractionState == .stale && !entry.isFinished(in: source)
    }

    private func namesDependency(_ word: ByteString) -> Bool {
        let lowered = word.lowercased
        return dependencyNames.contains { $0.includes(lowered) || lowered.includes($0) }
    }

    /// Empty unless the key is a name, perhaps with placeholders after it.
    private static func segments(of key: ByteString) -> [ByteString] {
        let name =
            key.includes(byte: .percent) ? ByteString(Placeholder.shape(of: key).filter { $0 != .hole }).trimmed : key
        guard name.isIdentifier else { return [] }
        return name.components(separatedBy: .dot).flatMap { $0.components(separatedBy: .underscore) }
    }
}
