import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// The syntax of a project's Swift files, each read when it is first needed. It leads from facts back to views.
final class OpenSources {
    let project: Project
    private var files: [Int: SwiftFile] = [:]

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
        project.sources.indices.flatMap { number in
            project.sources[number].scopes.filter { $0.path == path }.map {
                (number, self[number].declaration($0.ordinal))
            }
        }
    }

    /// The names of the static members, cases, types and aliases directly in a type.
    func memberNames(ofType path: [String]) -> Set<String> {
        Set(
            project.sources.flatMap { file in
                file.scopes.flatMap {
                    $0.path == path ? $0.memberNames : $0.path.dropLast() == path[...] ? [$0.name] : []
                }
                    + file.aliases.filter { $0.scope.map { file.scopes[$0].path } == path }.map(\.name)
            })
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
