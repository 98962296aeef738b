import L10nModel
import L10nProgram
import L10nText

/// The stages that both the verdicts and the search for hard-coded text start from, so that these two can run side by side.
package struct Groundwork: Sendable {
    package let project: Project
    let index: Once<KeyIndex>
    let program: Once<Guarded<Program>>
    let flow: Once<ProjectLookups>
    let code: Once<CodeIndex>
    let declaredNames: Once<DeclaredNames>

    package init(_ project: Project) {
        self.project = project
        index = Once { KeyIndex(project.tables, builds: project.builds) }
        program = Once { Guarded(Program(project)) }
        flow = Once { [program] in ProjectLookups(project, program: program) }
        (code, declaredNames) = (Once { CodeIndex(project.sources) }, Once { DeclaredNames(project.sources) })
        index.start()
    }
}
