import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// The members that a generator such as SwiftGen has written into one file for one table.
final class AccessorSet {
    /// A few odd keys may get names that no scheme foresees.
    private static let fittingShare: Share = Share(9, in: 10)

    let file: Int
    let table: Int
    let declarations: [KeyDeclaration]
    let byKey: [ByteString: KeyDeclaration]
    private let project: Project

    /// The largest come first.
    static func all(in project: Project, usage: Usage) -> [AccessorSet] {
        let generated = usage.declarations.filter {
            project.sources[$0.file].isGenerated && $0.lookup?.form == .whole && $0.lookup?.literalRange != nil
        }
        let sets = generated.grouped(by: \.file).flatMap { _, ofFile in
            ofFile.grouped(by: \.tableName).compactMap { AccessorSet($0.elements, project: project) }
        }
        return sets.sorted { ($1.declarations.count, $0.file) < ($0.declarations.count, $1.file) }
    }

    private init?(_ declarations: [KeyDeclaration], project: Project) {
        let bundle = project.sources[declarations[0].file].bundle
        let hits = declarations.flatMap(\.entries).grouped(by: \.table)
        func likelihood(_ number: Int, _ count: Int) -> (Int, Int, Int) {
            (count, project.tables[number].bundle == bundle ? 1 : 0, -project.tables[number].entries.count)
        }
        guard let home = hits.max(by: { likelihood($0.key, $0.elements.count) < likelihood($1.key, $1.elements.count) })
        else { return nil }
        self.project = project
        self.declarations = declarations
        file = declarations[0].file
        table = home.key
        byKey = Dictionary(declarations.map { ($0.key, $0) }) { first, _ in first }
    }

    var path: String { project.sources[file].path }

    /// Whether the generator is given the whole table, so that each of its keys is owed a member.
    private(set) lazy var mirrorsTable: Bool = {
        let model = project.tables[table]
        let keys = model.entries.filter { $0.has(model.sourceLanguage) }.map(\.key)
        return Share.half.isReached(by: keys.count { byKey[$0] != nil }, of: keys.count)
    }()

    /// The scheme that gives the members the names which they have, and the namespace that it starts in.
    private(set) lazy var naming: (scheme: SymbolScheme, root: [String])? = {
        // Without a dotted key, only the template's lint comments tell whether it would nest.
        let text = project.sources[file].scannedText() ?? .empty
        let isFlat = text.includes("type_body_length") && !text.includes("nesting")
        let schemes: [SymbolScheme] =
            (isFlat ? [.flat, .structured] : [.structured, .flat]) + [.earlyStructured, .underscored, .rSwift]
        var best: (scheme: SymbolScheme, root: [String], count: Int)?
        for scheme in schemes where best?.count != declarations.count {
            let roots = declarations.compactMap { declaration -> [String]? in
                let names = scheme.names(for: declaration.key)
                guard Array(declaration.symbol.suffix(names.count)) == names else { return nil }
                return declaration.symbol.dropLast(names.count)
            }
            for (root, all) in roots.grouped(by: \.self) where !root.isEmpty && all.count > best?.count ?? 0 {
                best = (scheme, root, all.count)
            }
        }
        guard let best, Self.fittingShare.isReached(by: best.count, of: declarations.count) else { return nil }
        return (best.scheme, best.root)
    }()

    /// What the generator would call the key's member; nil if that cannot be told.
    func symbol(for key: ByteString) -> [String]? {
        guard let naming, case let names = naming.scheme.names(for: key), !names.isEmpty else { return nil }
        return naming.root + names
    }
}

extension [AccessorSet] {
    func holding(_ declaration: KeyDeclaration) -> AccessorSet? {
        first { $0.file == declaration.file && $0.byKey[declaration.key]?.tableName == declaration.tableName }
    }
}
