/// All that is known of one key.
public struct KeyDetails: Sendable {
    public struct Text: Sendable {
        public let language: String
        /// Such as `plural.one`; nil for a plain text.
        public let variant: String?
        public let value: String
        /// Such as `translated` or `needs_review`; nil in a legacy table, which keeps none.
        public let state: String?
    }

    /// The verdict and the uses.
    public let report: KeyReport
    public let comment: String?
    public let shouldTranslate: Bool
    /// The source language comes first. Where the key stands for the source text, it is given as that.
    public let texts: [Text]
    /// The table's and the required ones that have no text.
    public let missingLanguages: [String]

    package init(_ entry: Entry, in table: Table, report: KeyReport, required: [Language]) {
        let translations = entry.localizations.filter { $0.language != table.sourceLanguage }.sorted {
            $0.language < $1.language
        }
        let all = (table.sourceText(of: entry).map { [$0] } ?? []) + translations
        self.report = report
        comment = entry.comment?.string
        shouldTranslate = entry.shouldTranslate
        texts = all.flatMap { own in
            own.map {
                let hasState = table.isCatalog ? entry.has(own.language) : $0.state.awaitsReview
                return Text(
                    language: own.language.code, variant: $0.path.isPlain ? nil : $0.path.description,
                    value: $0.text.string, state: hasState ? $0.state.rawValue : nil)
            }
        }
        let wanted = entry.shouldTranslate ? (required + table.languages).uniqued() : []
        missingLanguages = wanted.filter { language in !all.contains { $0.language == language && $0.hasText } }.map(
            \.code)
    }
}
