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
        tablesByPath = Dictionary(project.tables.indices.map { (project.tables[$0].path, $0) }) { first, _ in first }
    }

    /// The change, with any opt-outs added. `result` is the catalog that it gives.
    func draft(for change: FileChange, result: Table?) throws -> Draft {
        var draft = Draft()
        draft.changes = [change]
        let old: Table? = tablesByPath[change.path].map { project.tables[$0] }
        guard let result, isAlwaysOn || project.generatesSymbols || isInPackage(change.path) else { return draft }
        let owners: [Entry] = result.entries.filter(\.getsSymbol)
        let fresh: [Entry] = owners.filter { old?[$0.key]?.getsSymbol != true }
        guard !fresh.isEmpty else { return draft }
        // Xcode's exact rule is not published, so keys collide here if their letters and digits are the same.
        func likeness(_ entry: Entry) -> UInt64 { Placeholder.shape(of: entry.key).foldedHash }
        var taken: Set<UInt64> = Set(owners.filter { old?[$0.key]?.getsSymbol == true }.map(likeness))
        let optingOut: [ByteString] = fresh.filter {
            !Self.canSpell($0, sourceLanguage: result.sourceLanguage) || !taken.insert(likeness($0)).inserted
        }.map(\.key)
        guard let first = optingOut.first else { return draft }
        let document = try CatalogDocument(change.new ?? [])
        for key in optingOut { document.replace(at: ["strings", key, "generatesSymbol"], with: JSONValue(false)) }
        draft.changes = [FileChange(path: change.path, old: change.old, new: document.bytes())]
        draft.notices = [
            Problem(
                "\(optingOut.count.counted("key gets", "keys get")) no Xcode symbol, which would collide or could not be spelled, as for \(first.quoted)",
                at: Location(change.path))
        ]
        return draft
    }

    /// A package with localized resources always generates symbols.
    private func isInPackage(_ path: String) -> Bool {
        if let index = tablesByPath[path] { return project.tables[index].bundle != .app }
        return project.isInPackage(path)
    }

    private static func canSpell(_ entry: Entry, sourceLanguage: Language) -> Bool {
        let name: String = entry.key.xcodeSymbol
        guard entry.symbolFault(sourceLanguage: sourceLanguage) == nil, name.first?.isLetter == true,
            !SwiftSpelling.isReserved(name)
        else { return false }
        // Each argument becomes a parameter, so it needs one type that Swift can interpolate.
        let source: Localization = entry.source(in: sourceLanguage)
        let uses: [ArgumentList.Use] = source.topLevelUnits.flatMap { ArgumentList($0, in: source).uses }
        let arguments: [Int: [ArgumentList.Use]] = Dictionary(grouping: uses, by: \.position)
        return arguments.count == arguments.keys.max() ?? 0
            && arguments.values.allSatisfy { uses in
                uses.allSatisfy {
                    $0.type == uses[0].type && $0.spelling != "*" && ($0.type == .object || $0.type?.isNumber == true)
                }
            }
    }
}
