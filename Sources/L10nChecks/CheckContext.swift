import L10nModel
import L10nText
import L10nUsage

/// What rules can see of a project.
package final class CheckContext: Sendable {
    package let project: Project
    let usage: Usage
    let requiredLanguages: [Language]
    let presentLanguages: [Language]
    /// The indices of the tables that the user asked about.
    let selectedTables: [Int]
    /// The tables of the revision given with `--since`, by name.
    let earlierTables: [String: [Table]]?

    let targetsByTableName: Once<[String: Set<Builds.TargetID>]>
    /// The literals that reach the screen through the app's own code.
    let indirectTexts: Once<[ShownLiteral]>

    package convenience init(project: Project, usage: Usage, earlier: Project? = nil) {
        self.init(project, usage: usage, earlier: earlier, indirectTexts: Self.indirectTexts(from: usage.groundwork))
    }

    /// For a check with these options. The longest search of its rules starts before the verdicts are in.
    package convenience init(checking project: Project, earlier: Project? = nil, only: [String], skip: [String]) {
        let groundwork = Groundwork(project)
        let texts: Once<[ShownLiteral]> = Self.indirectTexts(from: groundwork)
        let rules: [any Rule] = Rules.selected(by: project.settings, only: only, skip: skip)
        if rules.contains(where: { $0 is HardcodedText }), project.brokenTables.isEmpty { texts.start() }
        self.init(project, usage: Usage(groundwork), earlier: earlier, indirectTexts: texts)
    }

    private init(_ project: Project, usage: Usage, earlier: Project?, indirectTexts: Once<[ShownLiteral]>) {
        self.indirectTexts = indirectTexts
        self.project = project
        self.usage = usage
        (requiredLanguages, presentLanguages) = (project.requiredLanguages, project.languages)
        selectedTables = project.tables.indices.filter { project.isSelected(project.tables[$0]) }
        targetsByTableName = Once {
            project.tables.reduce(into: [:]) { $0[$1.name, default: []].formUnion(project.builds.targets(of: $1)) }
        }
        earlierTables = earlier.map { Dictionary(grouping: $0.tables, by: \.name) }
    }

    private static func indirectTexts(from groundwork: Groundwork) -> Once<[ShownLiteral]> {
        Once { [project = groundwork.project] in
            ShownLiterals(groundwork).indirect(
                in: project.sources.indices.filter { project.isSelected(project.sources[$0].path) })
        }
    }

    /// The selected entries that need a text in `language`, and lack it or may lack one of its forms.
    package func unfinishedEntries(in language: Language) -> [EntryID] {
        selectedTables.flatMap { index -> [EntryID] in
            let table = CheckedTable(index, in: self)
            return table.model.entries.indices.filter {
                let progress: TranslationProgress = table.progress(ofEntry: $0, in: [language])[0]
                return progress == .missing || (progress != .notNeeded && table.mayHave(.variants, entry: $0))
            }.map(table.id)
        }
    }

    package func coverage() -> Coverage {
        let present: [Language] = Set(selectedTables.flatMap { project.tables[$0].languages }).subtracting([
            .documentation
        ]).sorted()
        let languages: [Language] = (requiredLanguages + present).uniqued()
        let tables: [Coverage.TableCoverage] = selectedTables.parallelMap { index in
            let table = CheckedTable(index, in: self)
            let rows: [[TranslationProgress]] = table.model.entries.indices.map {
                table.progress(ofEntry: $0, in: languages)
            }
            return Coverage.TableCoverage(table: table.model, languages: languages, progress: rows)
        }
        return Coverage(languages: languages, required: requiredLanguages, tables: tables)
    }
}
