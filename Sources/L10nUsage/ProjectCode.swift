import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// A project's `Program`, with the way from its nodes back to the project's files. It is for one thread at a time.
package final class ProjectCode {
    package let project: Project
    /// Its sources have the numbers of the project's.
    package let program: Program
    package let flow: ValueFlow
    private(set) lazy var localizedNames: LocalizedNames = LocalizedNames(in: program)
    /// By their names, with and without the extension.
    private(set) lazy var dataFilesByName: [String: [SourceFile]] = project.sources.filter { $0.kind == .data }
        .reduce(into: [:]) { byName, file in
            byName[file.path.fileName, default: []].append(file)
            byName[file.path.fileStem, default: []].append(file)
        }
    private var contexts: [Int: DeclarationContexts] = [:]

    package init(_ project: Project) {
        let program = Program(project.sources.batchedMap { project.programSource(for: $0) }, standIns: StandIn.apple)
        let outside = OutsideCallers(project)
        let surroundings = ValueFlow.Surroundings(
            isLeftOut: { Self.isInPreview($0, of: project, program: program) },
            isReachedFromOutside: outside.mayReach)
        self.project = project
        self.program = program
        flow = ValueFlow(program, surroundings: surroundings)
    }

    package func isInPreview(_ node: SyntaxNode) -> Bool {
        Self.isInPreview(node, of: project, program: program)
    }

    private static func isInPreview(_ node: SyntaxNode, of project: Project, program: Program) -> Bool {
        guard let source = program.source(of: node) else { return false }
        let start = node.range.lowerBound
        return project.sources[source].previews.contains { $0.contains(start) }
    }

    /// Nil for a node of a stand-in.
    package func location(of node: SyntaxNode) -> Location? {
        program.source(of: node).map { project.sources[$0].location(node.position) }
    }

    /// What the recognizers know about the place of a node. Nil for one of a stand-in.
    package func context(at node: SyntaxNode) -> DeclarationContext? {
        program.source(of: node).flatMap(contexts(ofFile:))?.context(in: node.expression.declaration)
    }

    package func context(at name: Name, inFile file: Int) -> DeclarationContext? {
        contexts(ofFile: file)?.context(at: name)
    }

    private func contexts(ofFile file: Int) -> DeclarationContexts? {
        if contexts[file] == nil {
            contexts[file] = program.syntax(ofSource: file).map { DeclarationContexts($0.file) }
        }
        return contexts[file]
    }
}

/// The code that may use a declaration without being in the program: Objective-C, and a library's clients.
private final class OutsideCallers {
    private let project: Project
    private lazy var objectiveC: [ByteString] = project.sources.filter { $0.kind == .objectiveC && !$0.isTest }
        .compactMap { $0.scannedText() }

    init(_ project: Project) {
        self.project = project
    }

    func mayReach(_ declaration: SyntaxNode) -> Bool {
        if project.isLibrary, declaration.isPublic {
            return true
        }
        guard let name = declaration.objectiveCName else { return false }
        let spellings = [ByteString(name), ByteString(name.capitalizedFirst)]
        return objectiveC.contains { spellings.contains(where: $0.includes) }
    }
}

extension Project {
    fileprivate func programSource(for file: SourceFile) -> ProgramSource {
        guard file.kind == .swift, file.size > 0 else { return .otherFile }
        let modules = file.isTest ? [] : modules(compiling: file)
        return ProgramSource(modules: modules, names: file.names, isTest: file.isTest, read: file.scannedText)
    }

    /// Code that is in no package and in no target that we know is taken to be one module, without a name.
    private func modules(compiling file: SourceFile) -> [String] {
        if case .target(let folder) = file.bundle {
            return [folder.fileName]
        }
        let names = contents.builds.targets(of: file.path).map { contents.builds[$0].name }
        return names.isEmpty ? [""] : names
    }
}

extension SourceFile {
    private static let unnamedMembers: [UInt32] = ["init", "subscript"].map(\.quickHash.narrow)

    fileprivate var names: ProgramSource.Names {
        var names = ProgramSource.Names(mentioned: self.nameFilter)
        guard !self.isTest else { return names }
        names.global = self.globalNames
        names.inherited = self.aliasedNames
        names.members = self.declaredNames
        names.declared = self.aliases.map(\.name.quickHash.narrow)
        if self.extendsWithUnnamedMember {
            names.declared += Self.unnamedMembers
        }
        for scope in self.scopes {
            names.declared.append(scope.nameHash)
            names.inherited += scope.inherited.lazy.map(\.quickHash.narrow)
            guard scope.kind == .typeExtension else { continue }
            names.extended.append(scope.nameHash)
            if !scope.inherited.isEmpty {
                names.conforming.append(scope.nameHash)
            }
        }
        return names
    }
}

extension ProjectCode {
    /// The type that an interpolation would take the value as; nil if it cannot be told.
    package func typeName(in range: Range<Int>, ofFile file: Int) -> String? {
        program.syntax(ofSource: file)?.node(spanning: range).flatMap(program.interpolatedType)
    }
}
