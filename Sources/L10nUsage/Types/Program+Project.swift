import L10nModel
import L10nProgram
import L10nScanner
import L10nText

extension Program {
    /// Its sources have the numbers of the project's. What tests declare is not seen from other files.
    convenience init(_ project: Project) {
        let sources = project.sources.map { file in
            let ships = file.kind == .swift && !file.isTest
            return ProgramSource(
                modules: ships ? project.modules(compiling: file) : [],
                names: ships ? file.names : ProgramSource.Names(all: [])
            ) {
                file.kind == .swift ? project.text(of: file) : nil
            }
        }
        self.init(sources, standIns: StandIn.apple)
    }
}

extension Project {
    /// Code that is in no package and in no target that we know is taken to be one module, without a name.
    fileprivate func modules(compiling file: SourceFile) -> [String] {
        if case .target(let folder) = file.bundle { return [folder.fileName] }
        let names = builds.targets(of: file.path).map { builds[$0].name }
        return names.isEmpty ? [""] : names
    }
}

extension SourceFile {
    fileprivate var names: ProgramSource.Names {
        let types = self.scopes.map(\.nameHash) + self.aliases.map(\.name.quickHash.narrow)
        let unnamed = self.extendsWithUnnamedMember ? ["init", "subscript"].map(\.quickHash.narrow) : []
        let conformances = self.scopes.filter { $0.kind == .typeExtension && !$0.inherited.isEmpty }
        return ProgramSource.Names(
            declared: self.declaredNames + types + unnamed, global: self.globalNames,
            conforming: conformances.map(\.nameHash))
    }
}
