import L10nModel

struct DuplicateTable: Rule {
    let info: RuleInfo = RuleInfo(
        id: "duplicate-table", severity: .error, summary: "One folder has a table in both formats.",
        explanation: """
            Xcode refuses to build a catalog together with `.strings` or `.stringsdict` files of the same name. \
            Delete the legacy files once they are migrated; `l10n migrate --delete-legacy` proves the result first.
            """,
        reported: .catalog(#""Cart": {}"#, with: ["en.lproj/Localizable.strings": #""Cart" = "Cart";"#]),
        accepted: .catalog(#""Cart": {}"#, with: ["en.lproj/Legal.strings": #""Terms" = "Terms";"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let project: Project = table.context.project
        guard !table.model.isCatalog,
            let catalog = project.tables.first(where: {
                $0.name == table.model.name && $0.isCatalog && $0.folder == table.model.folder
            }),
            !project.settings.excludes(catalog.path)
        else { return }
        report.add(
            "table \(catalog.name) is also stored in \(table.model.path), and Xcode cannot build both; delete one of them",
            at: Location(catalog.path), table: catalog.name, tableIndex: table.index)
    }
}
