import L10nModel
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// The syntax of a project's Swift files, each read when it is first needed. It leads from facts back to views.
final class OpenSources {
    let project: Project
    private var files: [Int: SwiftFile] = [:]
    private var knownMemberNames: [[String]: Set<String>] = [:]
    private var knownPrivates: [Int: [Declaration]] = [:]
    private var knownBodies: [[String]: [(file: Int, type: Declaration)]] = [:]
    private var knownDefinitions: [[String]: [(file: Int, type: Declaration)]] = [:]
    private var knownBareNames: [[String]: [UInt32: [(file: Int, name: Name)]]] = [:]
    private var indentUnits: [Int: ByteString?] = [:]
    private var scenes: [Int: Scenes] = [:]
    private lazy var scopes: [[String]: [(file: Int, scope: TypeScope)]] = Dictionary(
        grouping: project.sources.indices.flatMap { number in project.sources[number].scopes.map { (number, $0) } },
        by: \.scope.path)
    /// The types and aliases directly in each type.
    private lazy var innerNames: [[String]: [String]] = project.sources.reduce(into: [:]) { names, file in
        for scope in file.scopes { names[Array(scope.path.dropLast()), default: []].append(scope.name) }
        for alias in file.aliases {
            names[alias.scope.map { file.scopes[$0].path } ?? [], default: []].append(alias.name)
        }
    }

    init(_ project: Project) { self.project = project }

    subscript(number: Int) -> SwiftFile {
        let file: SwiftFile = files[number] ?? SwiftFile(project.sources[number].text ?? .empty)
        files[number] = file
        return file
    }

    /// The member, or the `case` statement that holds the case.
    func statement(of declaration: KeyDeclaration) -> Declaration {
        self[declaration.file].declaration(project.member(of: declaration).ordinal)
    }

    /// Every definition and extension of a type, in the project's order.
    func bodies(ofType path: [String]) -> [(file: Int, type: Declaration)] {
        let found: [(file: Int, type: Declaration)] =
            knownBodies[path] ?? (scopes[path] ?? []).map { ($0.file, self[$0.file].declaration($0.scope.ordinal)) }
        knownBodies[path] = found
        return found
    }

    /// Its bodies that are no extensions.
    func definitions(ofType path: [String]) -> [(file: Int, type: Declaration)] {
        let found: [(file: Int, type: Declaration)] =
            knownDefinitions[path] ?? bodies(ofType: path).filter { $0.type.kind != .typeExtension }
        knownDefinitions[path] = found
        return found
    }

    /// The first place in a type, at any depth, where Swift looks for a name in the types around it.
    func freeUse(of name: String, inType path: [String]) -> Location? {
        if knownBareNames[path] == nil {
            let files: [Int] = project.sources.indices.filter { number in
                project.sources[number].scopes.contains { $0.path.starts(with: path) }
            }
            knownBareNames[path] = Dictionary(
                grouping: files.flatMap { number in self[number].usedNames.filter { !$0.isMember }.map { (number, $0) }
                }
            ) { $0.name.hash }
        }
        return knownBareNames[path]?[Name.hash(of: name)]?.first {
            $0.name.isFree && $0.name.declaration?.typePath.starts(with: path) == true
        }.map { location($0.name.position, inFile: $0.file) }
    }

    /// How much deeper than its type the file's first member stands.
    func indentUnit(ofFile number: Int) -> ByteString? {
        if let known = indentUnits[number] { return known }
        let text: ByteString = self[number].text
        let unit: ByteString? = self[number].declarations.lazy.compactMap { member -> ByteString? in
            guard let type = member.parent, text.startsLine(at: member.range.lowerBound) else { return nil }
            let unit: ByteString = text.indentation(at: member.range.lowerBound).slice(
                from: text.indentation(at: type.range.lowerBound).count)
            return unit.isEmpty ? nil : unit
        }.first
        indentUnits[number] = .some(unit)
        return unit
    }

    /// The names of the static members, cases, types and aliases directly in a type.
    func memberNames(ofType path: [String]) -> Set<String> {
        let names: Set<String> =
            knownMemberNames[path] ?? Set((scopes[path] ?? []).flatMap(\.scope.memberNames) + (innerNames[path] ?? []))
        knownMemberNames[path] = names
        return names
    }

    func privateDeclarations(inFile number: Int) -> [Declaration] {
        let found: [Declaration] = knownPrivates[number] ?? self[number].declarations.filter { $0.access == .private }
        knownPrivates[number] = found
        return found
    }

    /// The call of one of Apple's APIs that a lookup was read from.
    func site(of call: LookupCall) -> LookupSite? {
        guard let callee = self[call.file].identifier(atOffset: call.lookup.callee.offset),
            let range = call.lookup.literalRange
        else { return nil }
        let own: Scenes = scenes[call.file] ?? Scenes(self[call.file])
        scenes[call.file] = own
        return LookupSite.all(at: callee, in: own.scene(at: callee)).first {
            $0.key?.range.contains(range.lowerBound) == true
        }
    }

    func location(_ position: Position, inFile number: Int) -> Location { project.sources[number].location(position) }
}

extension Declaration {
    /// Empty where every build sees it.
    var conditions: [ByteString] { clause?.conditions ?? [] }
}

extension Name {
    /// Whether Swift looks for it in the types around it, and then in the module.
    var isFree: Bool { !isMember && (isValue || isSelfType) && binding?.isLocal != true }
}
