import L10nFormats
import L10nModel
import L10nText

/// Xcode 26 generates a symbol for each manual key, and fails the build where it cannot. A key that an edit makes
/// manual opts out of its symbol if that could happen.
struct SymbolGuard: Sendable {
    private let project: Project
    private let isAlwaysOn: Bool
    private let tablesByPath: [String: Int]

    init(project: Project, isAlwaysOn: Bool) {
        self.project = project
        self.isAlwaysOn = isAlwaysOn
        tablesByPath = project.tableNumbersByPath()
    }

    /// The change, with any opt-outs added. `result` is the catalog that it gives.
    func draft(for change: FileChange, result: Table?) throws -> Draft {
        var draft = Draft()
        draft.changes = [change]
        guard let result, isAlwaysOn || project.generatesSymbols || isInPackage(change.path) else { return draft }
        let optingOut = Self.keysToOptOut(in: result, formerly: tablesByPath[change.path].map { project.tables[$0] })
        guard let first = optingOut.first else { return draft }
        let document = try CatalogDocument(change.new ?? [])
        for key in optingOut {
            document.replace(at: ["strings", key, "generatesSymbol"], with: JSONValue(false))
        }
        draft.changes = [FileChange(path: change.path, old: change.old, new: document.bytes())]
        let keys = optingOut.count.counted("key gets", "keys get")
        let message = "\(keys) no Xcode symbol, which would collide or could not be spelled, as for \(first.quoted)"
        draft.notices = [Problem(message, at: Location(change.path))]
        return draft
    }

    private static func keysToOptOut(in table: Table, formerly old: Table?) -> [ByteString] {
        func hadSymbol(_ entry: Entry) -> Bool {
            old?[entry.key]?.getsSymbol == true
        }
        // Xcode's exact rule is not published, so keys collide here if their letters and digits are the same.
        func likeness(_ entry: Entry) -> UInt64 {
            Placeholder.shape(of: entry.key).foldedHash
        }

        let owners = table.entries.filter(\.getsSymbol)
        let newOwners = owners.filter { !hadSymbol($0) }
        guard !newOwners.isEmpty else { return [] }
        var taken = Set(owners.filter(hadSymbol).map(likeness))
        var keys: [ByteString] = []
        for entry in newOwners {
            if canSpell(entry, sourceLanguage: table.sourceLanguage), taken.insert(likeness(entry)).inserted {
                continue
            }
            keys.append(entry.key)
        }
        return keys
    }

    /// A package with localized resources always generates symbols.
    private func isInPackage(_ path: String) -> Bool {
        if let index = tablesByPath[path] {
            return project.tables[index].bundle != .app
        }
        return project.isInPackage(path)
    }

    private static func canSpell(_ entry: Entry, sourceLanguage: Language) -> Bool {
        let name = entry.key.xcodeSymbol
        guard entry.symbolFault(sourceLanguage: sourceLanguage) == nil,
            name.first?.isLetter == true,
            !SwiftSpelling.isReserved(name)
        else { return false }
        // Each argument becomes a parameter, so it needs one type that Swift can interpolate.
        let source = entry.source(in: sourceLanguage)
        let uses = source.topLevelUnits.flatMap { ArgumentList($0, in: source).uses }
        let arguments = Dictionary(grouping: uses, by: \.position)
        guard arguments.count == (arguments.keys.max() ?? 0) else { return false }
        return arguments.values.allSatisfy { uses in
            let type = uses[0].type
            guard type == .object || type?.isNumber == true else { return false }
            return uses.allSatisfy { $0.type == type && $0.spelling != "*" }
        }
    }
}
