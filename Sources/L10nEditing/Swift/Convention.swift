import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Where the convention puts a key, judging by where the project has put its others.
struct Convention {
    struct Place {
        let symbol: [String]
        /// The file that should take the declaration; nil for a new one.
        let file: Int?
        let newFilePath: String
        /// A declaration whose style a new one should follow.
        let neighbour: KeyDeclaration?
    }

    private let project: Project
    private let declarations: [KeyDeclaration]
    /// The last declaration under each run of leading sections, in their plain spelling.
    private var lastBySections: [[ByteString]: Int] = [:]
    private var tablesByFeature: [ByteString: [Int]] = [:]
    private let declaredTables: [Int]
    /// One for each file that has any.
    private let firstOfFiles: [KeyDeclaration]
    /// The first of each name, in its plain spelling.
    private let filesByStem: [ByteString: Int]
    private let root: String
    private let rootFolder: String

    /// Nil for a project that does not follow it. A bare `enum L10nKey {}` is a start.
    init?(project: Project, usage: Usage) {
        self.project = project
        declarations = usage.declarations.filter { $0.isConventional && !project.settings.excludes($0.location.path) }
        let root: String = declarations.first?.symbol.first ?? Settings.conventionType
        let home: SourceFile? = project.sources.first { file in
            file.scopes.contains {
                $0.path == [root] && $0.kind == .enumeration && $0.caseCount == 0 && $0.inherited.isEmpty
                    && $0.memberNames.isEmpty
            }
        }
        guard !declarations.isEmpty || (home != nil && usage.declarations.isEmpty) else { return nil }
        self.root = root
        rootFolder = home?.path.folder ?? ""
        declaredTables = declarations.flatMap { $0.entries.map(\.table) }.uniqued()
        filesByStem = Dictionary(project.sources.enumerated().map { (Self.plain(ByteString($1.path.fileStem)), $0) }) {
            first, _ in first
        }
        var files: Set<Int> = []
        firstOfFiles = declarations.filter { files.insert($0.file).inserted }
        for (number, declaration) in declarations.enumerated() {
            let sections: [ByteString] = Self.plainSections(of: declaration)
            for count in 0...sections.count { lastBySections[Array(sections.prefix(count))] = number }
            tablesByFeature[Self.feature(of: declaration.key), default: []] += declaration.entries.map(\.table)
        }
        tablesByFeature = tablesByFeature.mapValues { $0.uniqued() }
    }

    /// Equal for the spellings that `NamingCheck.isSameFeature` takes for one.
    private static func plain(_ section: ByteString) -> ByteString {
        ByteString(section.lowercased.filter { $0 != .underscore })
    }

    private static func plainSections(of declaration: KeyDeclaration) -> [ByteString] {
        declaration.key.components(separatedBy: .dot).dropLast().map(plain)
    }

    static func feature(of key: ByteString) -> ByteString { key.components(separatedBy: .dot)[0] }

    func tables(forFeatureOf key: ByteString) -> [Int] {
        let feature: ByteString = Self.feature(of: key)
        let named: [Int] = project.tables.indices.filter {
            NamingCheck.isSameFeature(ByteString(project.tables[$0].name), feature)
        }
        guard named.isEmpty else { return named }
        let (own, all): ([Int], [Int]) = (tablesByFeature[feature] ?? [], declaredTables)
        // Some projects keep every feature in the default table.
        return own.isEmpty && all.count == 1 && project.tables[all[0]].name == Table.defaultName ? all : own
    }

    /// In a folder of the feature's name, beside the other features.
    func newCatalogPath(name: String, near file: SourceFile?) -> String {
        let alike: [KeyDeclaration] = firstOfFiles.filter { project.sources[$0.file].bundle == file?.bundle }
        let parents: [String] = (alike.isEmpty ? firstOfFiles : alike).map(\.location.path).map { path in
            // Declarations may sit in a subfolder of their feature's.
            let names: [String] = path.folder.pathNames
            let feature: ByteString = ByteString(path.fileStem).components(separatedBy: .plus).last ?? .empty
            return names.prefix(
                names.lastIndex { NamingCheck.isSameFeature(ByteString($0), feature) } ?? max(0, names.count - 1)
            ).joined(separator: "/")
        }
        let counts: [String: Int] = Dictionary(parents.map { ($0, 1) }, uniquingKeysWith: +)
        var parent: String = parents.max { counts[$0] ?? 0 < counts[$1] ?? 0 } ?? rootFolder
        if case .target(let folder) = (alike.first ?? declarations.first).map({ project.sources[$0.file].bundle }),
            !parent.isInside(folder)
        {
            parent = folder
        }
        let existing: String? = project.sources.lazy.compactMap {
            $0.path.folder.relativePath(from: parent)?.pathNames.first
        }.first { $0.lowercased() == name.lowercased() }
        return parent.appendingPath(existing ?? name).appendingPath(name + ".xcstrings")
    }

    func place(for key: ByteString, tableFolder: String, table: String, moving moved: KeyDeclaration? = nil) -> Place {
        let segments: [ByteString] = key.components(separatedBy: .space)[0].components(separatedBy: .dot)
        let sections: [ByteString] = segments.count > 1 ? Array(segments.dropLast()) : [ByteString(table)]
        let wanted: [ByteString] = sections.map(Self.plain)
        func sharedSections(_ declaration: KeyDeclaration) -> Int {
            zip(Self.plainSections(of: declaration), wanted).prefix { $0 == $1 }.count
        }
        let known: Int? = (0...wanted.count).reversed().lazy.compactMap { lastBySections[Array(wanted.prefix($0))] }
            .first
        let nearest: KeyDeclaration? = [known.map { declarations[$0] }, moved].compactMap { $0 }.max {
            sharedSections($0) < sharedSections($1)
        }
        let shared: Int = nearest.map(sharedSections) ?? 0
        var namespace: [String] = [root]
        if let nearest, shared > 0 { namespace = Array(nearest.symbol.dropLast().prefix(1 + shared)) }
        namespace += sections.dropFirst(namespace.count - 1).map(SwiftSpelling.typeName)
        let stem: String = root + "+" + sections[0].string
        // A feature's file may exist with no key left in it.
        let file: Int? =
            shared > 0
            ? nearest?.file
            : filesByStem[Self.plain(ByteString(stem))]
        return Place(
            symbol: namespace + [SwiftSpelling.memberName(segments[segments.count - 1])], file: file,
            newFilePath: tableFolder.appendingPath(stem + ".swift"), neighbour: nearest)
    }

    func requireFree(_ symbol: [String], in sources: OpenSources) throws {
        // The first name that is no type yet is the one that will be declared.
        let depth: Int = (1..<symbol.count).last { !sources.bodies(ofType: Array(symbol.prefix($0))).isEmpty } ?? 1
        let outer = Array(symbol.prefix(depth))
        guard sources.memberNames(ofType: outer).contains(symbol[depth]) else { return }
        throw L10nError.refusal(
            "\(SwiftSpelling.path(outer + [symbol[depth]])) is declared already, for something else; choose another key",
            at: sources.bodies(ofType: outer).first.map { sources.location($0.type.whole.position, inFile: $0.file) })
    }
}
