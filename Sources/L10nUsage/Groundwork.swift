import L10nModel
import L10nText

/// The stages that both the verdicts and the search for hard-coded text start from, so that these two can run side by side.
package struct Groundwork: Sendable {
    package let project: Project
    let index: KeyIndex
    let flow: Flow
    let code: Once<CodeIndex>

    package init(_ project: Project) {
        let indexing = Background { KeyIndex(project.tables, builds: project.builds) }
        (self.project, flow, code) = (project, Flow(project), Once { CodeIndex(project.sources) })
        index = indexing.value
    }
}
