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
        (scopes[path] ?? []).map { ($0.file, self[$0.file].declaration($0.scope.ordinal)) }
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
