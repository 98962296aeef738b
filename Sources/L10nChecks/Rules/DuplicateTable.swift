import L10nModel

struct DuplicateTable: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.duplicateTable, severity: .error, harm: .build, summary: "One folder or target has a table twice.",
        explanation: """
            Xcode refuses to build a catalog together with `.strings` or `.stringsdict` files of the same name, or \
            with another catalog of that name in its target. \
            Delete the legacy files once they are migrated; `l10n migrate --delete-legacy` proves the result first. \
            It is a warning where two folders are for one language, as `English.lproj` and `en.lproj` are, or where two \
            names differ only in case, which makes them one file on a Mac.
            """,
        reported: .catalog(#""Cart": {}"#, with: ["en.lproj/Localizable.strings": #""Cart" = "Cart";"#]),
        accepted: .catalog(#""Cart": {}"#, with: ["en.lproj/Legal.strings": #""Terms" = "Terms";"#]))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let project = table.context.project
        reportSecondFolders(of: table, report: &report)
        guard !table.model.isCatalog else { return }
        let catalog = project.tables.first {
            $0.name == table.model.name && $0.isCatalog && $0.folder == table.model.folder
        }
        guard let catalog, !project.settings.excludes(catalog.path) else { return }
        guard table.context.ships(catalog), table.context.ships(table.model) else { return }
        report.add(
            "table \(catalog.name) is also stored in \(table.model.path), and Xcode cannot build both; delete one of them",
            at: Location(catalog.path), table: catalog.name, tableIndex: table.index)
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        reportNamesakesInATarget(of: context.project, report: &report)
        var firsts: [String: Table] = [:]
        for (index, table) in context.project.tables.enumerated() where !context.project.settings.excludes(table.path) {
            var name = table.folder.appendingPath(table.name).lowercased()
            if table.isCatalog {
                name += "/"
            }
            guard let twin = firsts.updateValue(table, forKey: name) else { continue }
            report.add(
                "table \(table.name) and \(twin.path) differ only in the case or normalization of their names; give them one spelling",
                at: Location(table.path), table: table.name, tableIndex: index, severity: .warning)
        }
    }

    private func reportSecondFolders(of table: CheckedTable, report: inout RuleReport) {
        var folders: [Language: String] = [:]
        for file in table.model.files {
            guard let language = file.language else { continue }
            let first = folders[language] ?? file.path.folder
            folders[language] = first
            let project = table.context.project
            guard project.realPath(of: first) != project.realPath(of: file.path.folder) else { continue }
            report.add(
                "\(first) is for \(language) too, and the app reads only one of the two; move these texts there",
                at: Location(file.path), table: table.model.name, tableIndex: table.index, language: language,
                severity: .warning)
        }
    }

    /// Reports like-named tables of different folders. Those of one folder are reported as a table in both formats.
    private func reportNamesakesInATarget(of project: Project, report: inout RuleReport) {
        let conditional = Set(
            project.builds.projects.flatMap { $0.members.filter(\.isConditional).map(\.path) })
        var earlier: [String: [Table]] = [:]
        for (index, table) in project.tables.enumerated() {
            guard !project.settings.excludes(table.path), !conditional.contains(table.path) else { continue }
            guard project.builds.copiedFolder(holding: table.path) == nil else { continue }
            guard table.path.folder.fileName != "mul.lproj" else { continue }
            let withoutExclusions = project.builds.targets(of: table).filter {
                project.builds[$0].settings["EXCLUDED_SOURCE_FILE_NAMES"] == nil
            }
            var targets = withoutExclusions.map { "\($0.project)/\(project.builds[$0].name)" }
            if case .target(let folder) = table.bundle {
                targets.append(folder)
            }
            for target in targets {
                let twin = earlier[target + "/" + table.name]?.first {
                    $0.folder != table.folder && ($0.isCatalog || table.isCatalog)
                }
                earlier[target + "/" + table.name, default: []].append(table)
                guard let twin else { continue }
                report.add(
                    "the target \(target.fileName) also has \(twin.path), and Xcode cannot build two tables of one name; merge them, or rename one",
                    at: Location(table.path), table: table.name, tableIndex: index)
                break
            }
        }
    }
}
