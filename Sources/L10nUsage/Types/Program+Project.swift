import L10nModel
import L10nProgram
import L10nScanner
import L10nText

extension Program {
    /// Its sources have the numbers of the project's. What tests declare is not seen from other files.
    convenience init(_ project: Project) {
        let sources = project.sources.map { file in
            let ships = file.kind == .swift && !file.isTest
            let types = file.scopes.map(\.nameHash) + file.aliases.map(\.name.quickHash.narrow)
            return ProgramSource(
                modules: ships ? project.modules(compiling: file) : [],
                declaredNames: ships ? file.declaredNames + types : [],
                globalNames: ships ? file.globalNames : [], read: { file.kind == .swift ? project.text(of: file) : nil }
            )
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
