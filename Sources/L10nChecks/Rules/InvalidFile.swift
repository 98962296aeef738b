import L10nModel

struct InvalidFile: Rule {
    static let id: String = "invalid-file"

    let info: RuleInfo = RuleInfo(
        id: Self.id, severity: .error, harm: .build, summary: "A file cannot be read.",
        explanation: """
            Bad syntax, a wrong encoding, conflict markers, or a `.strings` file that Apple's parser would read only \
            in part. All other files are still checked, and the exit code is 2. No setting or baseline hides this \
            rule; `exclude` a file that is not meant to be read. One that no target has is a note.
            """,
        reported: ["en.lproj/Localizable.strings": "\"cart.title\" = \"Cart\";;\n\"cart.pay\" = \"Pay\";"],
        accepted: ["en.lproj/Localizable.strings": "\"cart.title\" = \"Cart\";\n\"cart.pay\" = \"Pay\";"])

    func check(_ context: CheckContext, report: inout RuleReport) {
        let project = context.project
        for problem in project.tableProblems + project.sourceProblems {
            let severity: Severity? = project.isInUnshippedFile(problem) ? .note : nil
            report.add(problem.message, at: problem.location ?? Location(""), severity: severity)
        }
    }
}
