import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// The shipping Swift of a project, opened a file at a time as names are asked for.
final class CodeBase {
    /// It is made on any thread, and then used on one only.
    private final class OpenFile: @unchecked Sendable {
        let syntax: SwiftFile
        let scenes: Scenes
        private(set) var declarations: [UInt32: [Declaration]] = [:]

        init(_ text: ByteString) {
            syntax = SwiftFile(text)
            scenes = Scenes(syntax)
            for declaration in syntax.declarations {
                for name in declaration.memberNames { declarations[name.hash, default: []].append(declaration) }
            }
        }
    }

    /// A name that more files hold is too common to follow.
    private static let fileLimit: Int = 250

    let project: Project
    private let shipping: [Int]
    private var openFiles: [Int: OpenFile?] = [:]
    private var numbers: [ObjectIdentifier: Int] = [:]
    private var knownUses: [String: [Name]?] = [:]
    private var declaringFiles: [UInt32: [Int]] = [:]
    private lazy var nameFilters: HashFilterBank = HashFilterBank(shipping.map { project.sources[$0].nameFilter })
    private var families: [String: Set<String>] = [:]

    /// Each body of each type, by the type's own name.
    private(set) lazy var scopes: [String: [(file: Int, index: Int)]] = Dictionary(
        grouping: shipping.flatMap { file in project.sources[file].scopes.indices.map { (file, $0) } }
    ) { project.sources[$0.file].scopes[$0.index].name }

    private lazy var subtypes: [String: [String]] = shipping.reduce(into: [:]) { subtypes, file in
        for scope in project.sources[file].scopes {
            for parent in scope.inherited { subtypes[parent, default: []].append(scope.name) }
        }
    }

    private lazy var declarationCounts: [UInt32: Int] = shipping.reduce(into: [:]) { counts, file in
        for name in project.sources[file].declaredNames { counts[name, default: 0] += 1 }
    }
    private lazy var objectiveC: [ByteString] = project.sources.filter { $0.kind == .objectiveC && !$0.isTest }
        .compactMap(project.text)

    init(_ project: Project) {
        self.project = project
        shipping = project.sources.indices.filter { project.sources[$0].kind == .swift && !project.sources[$0].isTest }
    }

    /// Nil if it can no longer be read.
    func file(_ number: Int) -> SwiftFile? { (openFiles[number] ?? open([number])?.first)?.syntax }

    func number(of file: SwiftFile) -> Int { numbers[ObjectIdentifier(file)] ?? 0 }

    func location(of expression: Expression) -> Location {
        project.sources[number(of: expression.file)].location(expression.position)
    }

    func bodies(ofType name: String) -> [TypeScope] {
        (scopes[name] ?? []).map { project.sources[$0.file].scopes[$0.index] }
    }

    /// Whether the project at most extends the type.
    func isForeign(_ type: String) -> Bool { bodies(ofType: type).allSatisfy { $0.kind == .typeExtension } }

    /// The type and all that it inherits from or conforms to, as far as that is written here.
    func ancestry(of type: String) -> Set<String> {
        Self.closure(of: type) { self.bodies(ofType: $0).flatMap(\.inherited) }
    }

    /// The types whose members a value of `type` may have at run time.
    func family(of type: String) -> Set<String> {
        if let known = families[type] { return known }
        let own: Set<String> =
            KnownAPIs.stringTypes.contains(type)
            ? KnownAPIs.stringTypes.union(["Optional"]) : Self.closure(of: type) { self.subtypes[$0] ?? [] }
        let family = Set(own.flatMap(ancestry))
        families[type] = family
        return family
    }

    /// Those of `types`, or of any type or none. Nil if they cannot all be found.
    func declarations(named name: String, in types: Set<String>?) -> [Declaration]? {
        let hash: UInt32 = Name.hash(of: name)
        var files: [Int] =
            declaringFiles[hash]
            ?? self.files(thatMayHold: hash).filter { project.sources[$0].declaredNames.contains(hash) }
        declaringFiles[hash] = files
        if let types {
            files =
                files.count <= types.count
                ? files.filter { project.sources[$0].scopes.contains { types.contains($0.name) } }
                : types.flatMap { scopes[$0] ?? [] }.map(\.file).filter { file in
                    files.suffix(fromFirst: { $0 >= file }).first == file
                }.uniqued().sorted()
        }
        return open(files)?.flatMap { $0.declarations[hash] ?? [] }.filter {
            types?.contains($0.ownerName ?? "") ?? true
        }
    }

    /// Outside previews, and in `files` if they are given. Nil if they cannot all be found.
    func uses(of name: String, in files: [Int]? = nil) -> [Name]? {
        if files == nil, let known = knownUses[name] { return known }
        let found: [Name]? = open(files ?? self.files(naming: [name]))?.flatMap { file in
            file.syntax.names(hashedAs: [Name.hash(of: name)]).filter { !file.scenes.scene(at: $0).isInPreview }
        }
        if files == nil { knownUses[name] = found }
        return found
    }

    /// Outside previews. Nil if they cannot all be found.
    func reads(of name: Name, in files: [Int]) -> [Name]? {
        open(files)?.flatMap { file in file.syntax.reads(of: name).filter { !file.scenes.scene(at: $0).isInPreview } }
    }

    func scene(at value: Expression) -> Scene? {
        open([number(of: value.file)])?.first?.scenes.scene(in: value.declaration)
    }

    /// Opens the files side by side, as asking for each in turn would not.
    func prepare(_ files: [Int]) {
        for start in stride(from: 0, to: files.count, by: Self.fileLimit) {
            _ = open(Array(files[start...].prefix(Self.fileLimit)))
        }
    }

    func declarationCount(of name: Name) -> Int { declarationCounts[name.hash] ?? 0 }

    func files(thatMayName name: Name) -> [Int] { files(thatMayHold: name.hash) }

    private func files(thatMayHold hash: UInt32) -> [Int] {
        nameFilters.filters(thatMayContain: hash).map { shipping[$0] }
    }

    func files(naming names: [String]) -> [Int] {
        let hashes: [UInt32] = names.map(Name.hash)
        let suspects: [Int] = hashes.flatMap(files(thatMayHold:)).uniqued().sorted()
        guard suspects.count <= Self.fileLimit * 4 else { return suspects }
        // The filter may answer yes wrongly, and a search costs far less than lexing.
        let words: [ByteString] = names.map { ByteString(String($0.prefix { $0 != "(" })) }
        let opened = Set(openFiles.keys)
        let fits: [Bool] = suspects.parallelMap { [project] in
            opened.contains($0)
                || project.text(of: project.sources[$0]).map { words.contains(where: $0.includes) } ?? true
        }
        return zip(suspects, fits).filter(\.1).map(\.0)
    }

    /// Whether code that is not Swift, or not here, may call or set it.
    func isReachedFromOutside(_ member: Declaration) -> Bool {
        if project.isLibrary, member.access == .public { return true }
        return member.objectiveCName.map { name in
            let spellings: [ByteString] = [name, name.capitalizedFirst].map { ByteString($0) }
            return objectiveC.contains { spellings.contains(where: $0.includes) }
        } ?? false
    }

    private func open(_ files: [Int]) -> [OpenFile]? {
        guard files.count <= Self.fileLimit else { return nil }
        let closed: [Int] = files.filter { openFiles[$0] == nil }
        for (number, file) in zip(
            closed, closed.parallelMap { [project] in project.text(of: project.sources[$0]).map(OpenFile.init) })
        {
            openFiles[number] = .some(file)
            if let file { numbers[ObjectIdentifier(file.syntax)] = number }
        }
        let opened: [OpenFile] = files.compactMap { openFiles[$0] ?? nil }
        return opened.count == files.count ? opened : nil
    }

    private static func closure(of type: String, next: (String) -> [String]) -> Set<String> {
        var (found, pending): (Set<String>, [String]) = ([type], [type])
        while let current = pending.popLast() { pending += next(current).filter { found.insert($0).inserted } }
        return found
    }
}

extension Declaration {
    /// The name of the type that it is directly a member of.
    var ownerName: String? { parent.flatMap { $0.kind.isType ? $0.name?.text : nil } }

    /// A delegate's method takes its sender first, after whose type the protocol is named.
    var isShapedAsCallback: Bool {
        guard kind == .function, let sender = parameters.first?.type?.text else { return false }
        return parent?.inherited.contains {
            $0.hasPrefix(sender) && ($0.hasSuffix("Delegate") || $0.hasSuffix("DataSource"))
        } == true
    }

    /// How its selector starts, if Objective-C can see it.
    var objectiveCName: String? {
        let marks: [Name] = attributes + (parent?.attributes ?? [])
        guard marks.contains(where: { $0.spells("objc") || $0.spells("objcMembers") }) else { return nil }
        let given: Name? = attributes.first { $0.spells("objc") }?.call?.argumentList.firstName
        return given?.text
            ?? (kind == .initializer ? "initWith" + (parameters.first?.label.capitalizedFirst ?? "") : name?.text)
    }
}
