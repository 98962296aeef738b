import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// What rules can see of a project.
package final class CheckContext: Sendable {
    package let project: Project
    let usage: Usage
    let loggedKeys: Once<LoggedKeys>
    let prose: Prose
    let names: ProductNames
    /// The files of tables that no target copies.
    let unshippedFiles: Set<String>
    let requiredLanguages: [Language]
    let presentLanguages: [Language]
    /// The indices of the tables that the user asked about.
    let selectedTables: [Int]
    let ownSwiftFiles: [Int]
    /// The tables of the revision given with `--since`, by name.
    let earlierTables: [String: [Table]]?

    /// Whether the app has a wrapper that reads the source language's bundle, as it would to fill a gap.
    let hasFallbackWrapper: Once<Bool>
    let targetsByTableName: Once<[String: Set<Builds.TargetID>]>
    /// By table: the texts of its storyboard or XIB that it lacks.
    let interfaceGaps: Once<[Int: [InterfaceGap]]>

    package init(project stored: Project, usage: Usage, earlier: Project? = nil) {
        let project = usage.withDefaultValues(stored)
        self.project = project
        self.usage = usage
        loggedKeys = Once { LoggedKeys(usage) }
        prose = Prose(project)
        names = ProductNames(project)
        unshippedFiles = Set(
            project.tables.flatMap { table in
                table.files.map(\.path).filter { project.isUnshipped($0, of: table.bundle) }
            })
        requiredLanguages = project.requiredLanguages
        presentLanguages = project.languages
        selectedTables = project.tables.indices.filter { project.isSelected(project.tables[$0]) }
        ownSwiftFiles = project.ownSwiftFiles
        targetsByTableName = Once {
            project.tables.reduce(into: [:]) { $0[$1.name, default: []].formUnion(project.builds.targets(of: $1)) }
        }
        hasFallbackWrapper = Once {
            let folders = [project.sourceLanguage, .base].map { ByteString($0.code) }
            return zip(project.sources, usage.lookups).contains { file, lookups in
                guard lookups.contains(where: { $0.isWrapperBody }) else { return false }
                let texts = file.literals.map { file.text($0.text) }
                return folders.contains {
                    texts.contains($0 + ".lproj") || (texts.contains($0) && texts.contains("lproj"))
                }
            }
        }
        interfaceGaps = Once { [names] in InterfaceGaps(project, usage: usage, names: names).gapsByTable() }
        earlierTables = earlier.map { Dictionary(grouping: $0.tables, by: \.name) }
    }

    /// Whether some file of the table gets into an app; with a language, one that holds it.
    func ships(_ table: Table, in language: Language? = nil) -> Bool {
        guard !unshippedFiles.isEmpty else { return true }
        let own = table.files.filter { language != nil && $0.language == language }
        return (own.isEmpty ? table.files : own).contains { !unshippedFiles.contains($0.path) }
    }

    /// The selected entries that need a text in `language`, and lack it or may lack one of its forms.
    package func unfinishedEntries(in language: Language, includesDrafts: Bool) -> [EntryID] {
        selectedTables.flatMap { index -> [EntryID] in
            let table = CheckedTable(index, in: self)
            return table.model.entries.indices.filter {
                let progress: TranslationProgress = table.progress(ofEntry: $0, in: [language])[0]
                return progress == .missing || (includesDrafts && progress == .needsReview)
                    || (progress != .notNeeded && table.mayHave(.variants, entry: $0))
            }.map(table.id)
        }
    }

    /// The selected entries that only translations have, and that no code is known to ask for.
    package func leftOverEntries() -> Set<EntryID> {
        let tables = selectedTables.map { CheckedTable($0, in: self) }
        return Set(tables.flatMap { $0.model.entries.indices.filter($0.isLeftOver).map($0.id) })
    }

    package func coverage() -> Coverage {
        let present: [Language] = Set(selectedTables.flatMap { project.tables[$0].languages }).subtracting([
            .documentation
        ]).ordered()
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
