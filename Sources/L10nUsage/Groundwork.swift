import L10nModel
import L10nText

/// The stages that both the verdicts and the search for hard-coded text start from, so that these two can run side by side.
package struct Groundwork: Sendable {
    package let project: Project
    let index: Once<KeyIndex>
    let flow: Once<Flow>
    let code: Once<CodeIndex>
    let declaredNames: Once<DeclaredNames>

    package init(_ project: Project) {
        self.project = project
        (index, flow) = (Once { KeyIndex(project.tables, builds: project.builds) }, Once { Flow(project) })
        (code, declaredNames) = (Once { CodeIndex(project.sources) }, Once { DeclaredNames(project.sources) })
        index.start()
    }
}
