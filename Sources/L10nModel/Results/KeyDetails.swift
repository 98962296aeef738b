import L10nText

/// All that is known of one key.
public struct KeyDetails: Sendable {
    /// One text of a key: in one language, and one variant.
    public struct Text: Sendable {
        /// Its code, such as `es`.
        public let language: String
        /// Such as `plural.one`; nil for a plain text.
        public let variant: String?
        /// The text, with its placeholders.
        public let value: String
        /// Such as `translated` or `needs_review`; nil in a legacy table, which keeps none.
        public let state: String?
    }

    /// The verdict and the uses.
    public let report: KeyReport
    /// The note for translators.
    public let comment: String?
    /// False for a key that is the same in every language.
    public let shouldTranslate: Bool
    /// The source language comes first. Where the key stands for the source text, it is given as that.
    public let texts: [Text]
    /// The table's and the required ones that have no text.
    public let missingLanguages: [String]

    package init(_ entry: Entry, in table: Table, report: KeyReport, required: [Language]) {
        let translations = entry.localizations.filter { $0.language != table.sourceLanguage }
        var all = translations.ordered { $0.language < $1.language }
        if let source = table.sourceText(of: entry) {
            all.insert(source, at: 0)
        }
        self.report = report
        comment = entry.comment?.string
        shouldTranslate = entry.shouldTranslate
        texts = all.flatMap { own in
            own.map { unit in
                let hasState = table.isCatalog ? entry.has(own.language) : unit.state.awaitsReview
                return Text(
                    language: own.language.code,
                    variant: unit.path.isPlain ? nil : unit.path.description,
                    value: unit.text.string,
                    state: hasState ? unit.state.rawValue : nil)
            }
        }
        let wanted = entry.shouldTranslate ? (required + table.languages).uniqued() : []
        let present = all.filter(\.hasText).map(\.language)
        missingLanguages = wanted.filter { !present.contains($0) }.map(\.code)
    }
}
