import L10nChecks
import L10nEditing
import L10nExchange
import L10nModel
import L10nText

/// The tool `list_untranslated`: the texts that a language lacks, with what a translator must know.
package struct ListUntranslatedCommand {
    package struct Item {
        /// The table's name, or its path where names repeat.
        package let table: String
        package let question: Question
        package let form: Gap.Form
    }

    /// One form of a gap, which goes by its index in the search.
    private struct Row {
        let gap: Int
        let form: Gap.Form
    }

    private let folder: ProjectFolder

    package init(folder: ProjectFolder) {
        self.folder = folder
    }

    package func page(
        language code: String, matching pattern: String?, table: String?, onlyDrafts: Bool, range: Range<Int>
    ) throws
        -> (page: Page<Item>, notices: [Problem])
    {
        let snapshot = try folder.snapshot(.report, needing: [Language.parse(code)])
        let project = snapshot.project
        let selector = folder.selector(in: project, table: table)
        let wanted = Set(try selector.entries(filteredBy: pattern))
        let context = CheckContext(project: project, usage: snapshot.usage)
        let search = GapSearch(
            in: context, languages: [try project.targetLanguage(code)], includesDrafts: onlyDrafts,
            where: wanted.contains)
        let rows = search.gaps.enumerated().flatMap { index, gap in
            gap.forms.filter { !onlyDrafts || $0.draft != nil }.map { Row(gap: index, form: $0) }
        }

        let shown = Self.rows(rows, in: range)
        let indices = shown.map(\.gap).uniqued()
        let questions = Question.all(about: indices.map { search.gaps[$0] }, in: project, usage: snapshot.usage)
        let questionsByGap = Dictionary(uniqueKeysWithValues: zip(indices, questions))
        let items = shown.compactMap { row in
            questionsByGap[row.gap].map {
                Item(table: selector.name(ofTable: $0.gap.id.table), question: $0, form: row.form)
            }
        }
        return (Page(total: rows.count, items: items), search.notices)
    }

    /// A page never ends inside a key unless that key fills it, since a plural is best set whole.
    private static func rows(_ rows: [Row], in range: Range<Int>) -> ArraySlice<Row> {
        let page = rows[range.clamped(to: rows.indices)]
        guard let next = rows.dropFirst(page.endIndex).first, page.first?.gap != next.gap else { return page }
        return page.prefix { $0.gap != next.gap }
    }
}
