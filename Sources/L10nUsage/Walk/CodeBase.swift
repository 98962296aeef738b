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
        private var reads: [UInt32: [Name]] = [:]
        private lazy var members: HashIndex<Int> = {
            let names: [(hash: UInt32, ordinal: Int)] = syntax.declarations.flatMap { declaration in
                declaration.memberNames.map { ($0.hash, declaration.ordinal) }
            }
            return names.reduce(into: HashIndex(capacity: names.count)) { $0.add($1.ordinal, under: UInt64($1.hash)) }
        }()
        private(set) lazy var propertiesByType: [String: [UInt32]] = syntax.declarations { $0 == .property }.reduce(
            into: [:]) {
                if let type = $1.elementType, let name = $1.name { $0[type.text, default: []].append(name.hash) }
            }

        init(_ text: ByteString) {
            syntax = SwiftFile(text)
            scenes = Scenes(syntax)
        }

        func declarations(hashedAs hash: UInt32) -> [Declaration] {
            members.values(under: UInt64(hash)).map(syntax.declaration)
        }

        func reads(of name: Name) -> [Name] {
            if let known = reads[name.hash] { return known }
            let found: [Name] = syntax.reads(of: name).filter { !scenes.scene(at: $0).isInPreview }
            reads[name.hash] = found
            return found
        }
    }

    /// A name that more files hold is too common to follow.
    private static let fileLimit: Int = 250

    /// The members of one name, in the family of one type or anywhere.
    private struct Question: Hashable {
        let name: String
        let type: String?
    }

    let project: Project
    private let groundwork: Groundwork
    private(set) lazy var index: CodeIndex = groundwork.code.value
    private(set) lazy var declared: DeclaredNames = groundwork.declaredNames.value
    private var openFiles: [Int: OpenFile?] = [:]
    private var numbers: [ObjectIdentifier: Int] = [:]
    private var knownUses: [String: [Name]?] = [:]
    private var knownDeclarations: [Question: [Declaration]?] = [:]
    private var families: [String: Set<String>] = [:]
    private lazy var objectiveC: [ByteString] = project.sources.filter { $0.kind == .objectiveC && !$0.isTest }
        .compactMap(project.text)

    init(_ groundwork: Groundwork) { (project, self.groundwork) = (groundwork.project, groundwork) }

    /// Nil if it can no longer be read.
    func file(_ number: Int) -> SwiftFile? { (openFiles[number] ?? open([number])?.first)?.syntax }

    func number(of file: SwiftFile) -> Int { numbers[ObjectIdentifier(file)] ?? 0 }

    func location(of expression: Expression) -> Location {
        project.sources[number(of: expression.file)].location(expression.position)
    }

    func bodies(ofType name: String) -> [TypeScope] {
        index.scopes(of: name).map { project.sources[$0.file].scopes[$0.index] }
    }

    /// The types whose members a value of `type` may have at run time.
    func family(of type: String) -> Set<String> {
        if let known = families[type] { return known }
        let family: Set<String> =
            KnownAPIs.stringTypes.contains(type)
            ? Set(KnownAPIs.stringTypes.union(["Optional"]).flatMap(index.ancestry)) : index.relatives(of: type)
        families[type] = family
        return family
    }

    /// Those of the type's family; without a type, those of any or none. Nil if they cannot all be found.
    func declarations(named name: String, inFamilyOf type: String? = nil) -> [Declaration]? {
        let question = Question(name: name, type: type)
        if let known = knownDeclarations[question] { return known }
        let found: [Declaration]? = declarations(named: name, in: type.map(family))
        knownDeclarations[question] = .some(found)
        return found
    }

    /// Those of `types`, or of any type or none. Nil if they cannot all be found.
    func declarations(named name: String, in types: Set<String>?) -> [Declaration]? {
        let hash: UInt32 = Name.hash(of: name)
        var files: [Int] = declared.files(declaring: hash)
        if let types {
            files =
                files.count <= types.count
                ? files.filter { project.sources[$0].scopes.contains { types.contains($0.name) } }
                : types.flatMap(index.scopes).map(\.file).filter { file in
                    files.suffix(fromFirst: { $0 >= file }).first == file
                }.sorted()
        }
        return open(files.withoutRepeats)?.flatMap { $0.declarations(hashedAs: hash) }.filter {
            types?.contains($0.ownerName ?? "") ?? true
        }
    }

    /// The hashes of the names of the properties that are written to hold one of the types.
    func properties(in files: [Int], holding types: Set<String>) -> [UInt32] {
        prepare(files)
        return files.compactMap { openFiles[$0] ?? nil }.flatMap { file in
            types.flatMap { file.propertiesByType[$0] ?? [] }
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
        open(files)?.flatMap { $0.reads(of: name) }
    }

    func scene(at value: Expression) -> Scene? {
        openFiles[number(of: value.file)]??.scenes.scene(in: value.declaration)
    }

    func startIndexing() { groundwork.code.start() }

    /// Opens the files side by side, as asking for each in turn would not.
    func prepare(_ files: [Int]) {
        for start in stride(from: 0, to: files.count, by: Self.fileLimit) {
            _ = open(Array(files[start...].prefix(Self.fileLimit)))
        }
    }

    func files(naming names: [String]) -> [Int] {
        let hashes: [UInt32] = names.map(Name.hash)
        let suspects: [Int] = hashes.flatMap(index.files(thatMayHold:)).sorted().withoutRepeats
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
