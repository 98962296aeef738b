import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Where the convention puts a key, judging by where the project has put its others.
final class Convention {
    struct Place {
        let symbol: [String]
        /// The file that should take the declaration; nil for a new one.
        let file: Int?
        let newFilePath: String
        /// A declaration whose style a new one should follow.
        let neighbour: KeyDeclaration?
        /// Set where several modules each have a key type.
        var bundle: BundleID?
        /// Whether another module needs the declaration, whatever its neighbour is.
        var isPublic: Bool = false
    }

    private let project: Project
    private let declarations: [KeyDeclaration]
    /// The last declaration under each run of leading sections, in their plain spelling.
    private var lastBySections: [[ByteString]: Int] = [:]
    private var tablesByFeature: [ByteString: [Int]] = [:]
    private let declaredTables: [Int]
    /// The first declaration of each file that has any.
    private let firstOfFiles: [KeyDeclaration]
    /// The first source file of each name, in its plain spelling.
    private let filesByStem: [ByteString: Int]
    let root: String
    private let rootFolder: String
    /// The file that defines the key type, in each bundle that has one.
    let homes: [BundleID: Int]
    /// Set where this is one module's share of the convention.
    let bundle: BundleID?
    private var modules: [BundleID: Convention] = [:]

    /// Nil for a project that does not follow it. A bare `enum L10nKey {}` is a start.
    convenience init?(project: Project, usage: Usage) {
        self.init(adoptedBy: project, usage: usage)
        let hasBareEnum = homes.values.contains { project.sources[$0].scopes.contains(where: isBareRoot) }
        guard !declarations.isEmpty || (hasBareEnum && usage.declarations.isEmpty) else { return nil }
    }

    /// Also for a project that has yet to follow it.
    convenience init(adoptedBy project: Project, usage: Usage) {
        let own = usage.declarations.filter { $0.isConventional && !project.settings.excludes($0.location.path) }
        let root = own.first?.symbol.first ?? Settings.conventionType
        let definers = project.sources.indices.filter { number in
            let file = project.sources[number]
            return !file.isTest && file.scopes.contains { $0.path == [root] && $0.kind != .typeExtension }
        }
        let homes = Dictionary(definers.map { (project.sources[$0].bundle, $0) }) { first, _ in first }
        let folder = definers.first.map { project.sources[$0].path.folder } ?? ""
        self.init(project: project, declarations: own, root: root, rootFolder: folder, homes: homes, bundle: nil)
    }

    private init(
        project: Project, declarations: [KeyDeclaration], root: String, rootFolder: String, homes: [BundleID: Int],
        bundle: BundleID?
    ) {
        self.project = project
        self.declarations = declarations
        self.root = root
        self.rootFolder = rootFolder
        self.homes = homes
        self.bundle = bundle
        declaredTables = declarations.flatMap { $0.entries.map(\.table) }.uniqued()
        let ownFiles = project.sources.indices.filter { bundle == nil || project.sources[$0].bundle == bundle }
        let stems = ownFiles.map { Self.plain(ByteString(project.sources[$0].path.fileStem)) }
        filesByStem = Dictionary(zip(stems, ownFiles)) { first, _ in first }
        var files: Set<Int> = []
        firstOfFiles = declarations.filter { files.insert($0.file).inserted }
        for (number, declaration) in declarations.enumerated() {
            let sections = Self.plainSections(of: declaration)
            for count in 0...sections.count {
                lastBySections[Array(sections.prefix(count))] = number
            }
            tablesByFeature[Self.feature(of: declaration.key), default: []] += declaration.entries.map(\.table)
        }
        tablesByFeature = tablesByFeature.mapValues { $0.uniqued() }
    }

    private func isBareRoot(_ scope: TypeScope) -> Bool {
        scope.path == [root] && scope.kind == .enumeration && scope.caseCount == 0 && scope.inherited.isEmpty
            && scope.memberNames.isEmpty
    }

    /// The share of the file's own module, where several modules each have a key type.
    func seen(from file: SourceFile) -> Convention {
        guard homes.count > 1, let home = homes[file.bundle] else { return self }
        return module(file.bundle, inFolder: project.sources[home].path.folder)
    }

    /// The share of one module, whose key type is or will be defined in `folder`.
    func module(_ own: BundleID, inFolder folder: String) -> Convention {
        guard own != bundle else { return self }
        let module =
            modules[own]
            ?? Convention(
                project: project, declarations: declarations.filter { project.sources[$0.file].bundle == own },
                root: root, rootFolder: folder, homes: homes, bundle: own)
        modules[own] = module
        return module
    }

    func holds(_ declaration: KeyDeclaration) -> Bool {
        bundle == nil || project.sources[declaration.file].bundle == bundle
    }

    /// A section's plain spelling, which is equal for the spellings that `NamingCheck.isSameFeature` takes for one.
    private static func plain(_ section: ByteString) -> ByteString {
        ByteString(section.lowercased.filter { $0 != .underscore && $0 != .minus })
    }

    private static func plainSections(of declaration: KeyDeclaration) -> [ByteString] {
        segments(of: declaration.key).dropLast().map(plain)
    }

    static func feature(of key: ByteString) -> ByteString {
        segments(of: key)[0]
    }

    private static func segments(of key: ByteString) -> [ByteString] {
        key.withoutPlaceholders.components(separatedBy: .space)[0].components(separatedBy: .dot)
    }

    func tables(forFeatureOf key: ByteString) -> [Int] {
        let feature = Self.feature(of: key)
        let named = project.tables.indices.filter {
            NamingCheck.isSameFeature(ByteString(project.tables[$0].name), feature)
        }
        guard named.isEmpty else { return named }
        if let own = tablesByFeature[feature], !own.isEmpty {
            return own
        }
        // Some projects keep every feature in the default table.
        guard declaredTables.count == 1, project.tables[declaredTables[0]].name == Table.defaultName else { return [] }
        return declaredTables
    }

    /// The path of a new feature's catalog: in a folder of the feature's name, beside the other features.
    func newCatalogPath(name: String, near file: SourceFile?) -> String {
        let parent = featuresFolder(near: file)
        let subfolders = project.sources.lazy.compactMap { $0.path.folder.relativePath(from: parent)?.pathNames.first }
        let existing = subfolders.first { $0.lowercased() == name.lowercased() }
        return parent.appendingPath(existing ?? name).appendingPath(name + ".xcstrings")
    }

    /// The folder that holds the most features, in the bundle of `file` if that has any.
    private func featuresFolder(near file: SourceFile?) -> String {
        var models = firstOfFiles.filter { project.sources[$0.file].bundle == file?.bundle }
        if models.isEmpty {
            models = firstOfFiles
        }
        let parents = models.map { Self.folderAboveFeature(of: $0.location.path) }
        let counts = Dictionary(grouping: parents) { $0 }.mapValues(\.count)
        let parent = parents.max { counts[$0, default: 0] < counts[$1, default: 0] } ?? rootFolder
        guard let model = models.first, case .target(let target) = project.sources[model.file].bundle else {
            return parent
        }
        guard parent.isInside(target) else { return target }
        return parent
    }

    /// Declarations may sit in a subfolder of their feature's.
    private static func folderAboveFeature(of path: String) -> String {
        let names = path.folder.pathNames
        let feature = ByteString(path.fileStem).components(separatedBy: .plus).last ?? .empty
        let featureDepth = names.lastIndex { NamingCheck.isSameFeature(ByteString($0), feature) }
        return names.prefix(featureDepth ?? max(0, names.count - 1)).joined(separator: "/")
    }

    func place(for key: ByteString, tableFolder: String, table: String, moving moved: KeyDeclaration? = nil) -> Place {
        var sections = Self.segments(of: key)
        let name = SwiftSpelling.memberName(sections.removeLast())
        if sections.isEmpty {
            sections = [ByteString(table)]
        }
        let wanted = sections.map(Self.plain)
        func sharedSections(_ declaration: KeyDeclaration) -> Int {
            zip(Self.plainSections(of: declaration), wanted).prefix { $0 == $1 }.count
        }
        let candidates = [lastDeclaration(under: wanted), moved].compactMap { $0 }
        let nearest = candidates.max { sharedSections($0) < sharedSections($1) }

        if bundle == nil, homes.count > 1, let nearest, case let own = seen(from: project.sources[nearest.file]),
            own !== self
        {
            return own.place(for: key, tableFolder: tableFolder, table: table, moving: moved)
        }

        let stem = root + "+" + sections[0].string.filter { $0.isLetter || $0.isNumber || $0 == "_" }
        var namespace = [root]
        // A feature's file may exist with no key left in it.
        var file = filesByStem[Self.plain(ByteString(stem))]
        if let nearest, sharedSections(nearest) > 0 {
            namespace = Array(nearest.symbol.dropLast().prefix(1 + sharedSections(nearest)))
            file = nearest.file
        }
        namespace += sections.dropFirst(namespace.count - 1).map(SwiftSpelling.typeName)
        // The table of all features, or of another module, tells nothing of where a feature's code is.
        let isShared = table == Table.defaultName || (bundle ?? .app) != .app
        let folder = isShared && (bundle != nil || !homes.isEmpty) ? sharedFolder(beside: nearest) : tableFolder
        return Place(
            symbol: namespace + [name], file: file, newFilePath: folder.appendingPath(stem + ".swift"),
            neighbour: nearest, bundle: bundle)
    }

    private func sharedFolder(beside neighbour: KeyDeclaration?) -> String {
        let folders = Set(firstOfFiles.map(\.location.path.folder))
        return folders.count == 1 ? neighbour?.location.path.folder ?? rootFolder : rootFolder
    }

    /// The last declaration under as many of the leading sections as any has.
    private func lastDeclaration(under sections: [ByteString]) -> KeyDeclaration? {
        for count in (0...sections.count).reversed() {
            if let number = lastBySections[Array(sections.prefix(count))] {
                return declarations[number]
            }
        }
        return nil
    }
}

extension Convention.Place {
    func requireFree(in all: OpenSources) throws {
        let sources = all.within(bundle)
        // The first name that is no type yet is the one that will be declared.
        let depth = (1..<symbol.count).last { !sources.bodies(ofType: Array(symbol.prefix($0))).isEmpty } ?? 1
        let outer = Array(symbol.prefix(depth))
        guard sources.memberNames(ofType: outer).contains(symbol[depth]) else { return }
        throw L10nError.refusal(
            "\(SwiftSpelling.path(outer + [symbol[depth]])) is declared already, for something else; choose another key",
            at: sources.bodies(ofType: outer).first.map(sources.location(of:)))
    }
}
