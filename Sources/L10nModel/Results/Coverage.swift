/// How much of each table is translated.
public struct Coverage: Sendable {
    /// How many keys are in each state, for one language.
    public struct Counts: Equatable, Sendable {
        /// Keys whose text is finished.
        public package(set) var translated: Int = 0
        /// Keys whose text awaits review.
        public package(set) var needsReview: Int = 0
        /// Keys that lack a text.
        public package(set) var missing: Int = 0

        /// The words in the source text of what is missing, and of what awaits review.
        public package(set) var missingWords: Int = 0
        /// The source words of the keys that await review.
        public package(set) var reviewWords: Int = 0

        package init() {}

        /// All keys that need a text.
        public var total: Int { translated + needsReview + missing }

        /// The translated share, rounded down, so that 100 means complete.
        public var percent: Int {
            guard total != 0 else { return 100 }
            return translated * 100 / total
        }

        /// `words` is asked for only where work is left.
        package mutating func add(_ progress: TranslationProgress, words: () -> Int) {
            switch progress {
            case .translated:
                translated += 1
            case .needsReview:
                needsReview += 1
                reviewWords += words()
            case .missing:
                missing += 1
                missingWords += words()
            case .notNeeded:
                break
            }
        }
    }

    /// One table's counts.
    public struct TableCoverage: Sendable {
        /// Such as `Localizable`.
        public let name: String
        /// The table's first file, from the root.
        public let path: String
        /// By language code.
        public let counts: [String: Counts]
        package let table: Table
        /// For each entry, its progress in each of the report's languages.
        package let progress: [[TranslationProgress]]

        package init(table: Table, languages: [Language], progress: [[TranslationProgress]]) {
            var columns = languages.map { _ in Counts() }
            for (entry, row) in zip(table.entries, progress) {
                lazy var words = table.sourceText(of: entry)?.reduce(0) { $0 + $1.text.wordCount } ?? 0
                for (column, cell) in zip(columns.indices, row) {
                    columns[column].add(cell) { words }
                }
            }
            name = table.name
            path = table.path
            counts = Dictionary(zip(languages.map(\.code), columns)) { first, _ in first }
            self.table = table
            self.progress = progress
        }
    }

    /// Language codes, the required ones first.
    public let languages: [String]
    /// The codes of the languages that the gate asks for.
    public let requiredLanguages: [String]
    /// In the order of their paths.
    public let tables: [TableCoverage]

    package init(languages: [Language], required: [Language], tables: [TableCoverage]) {
        self.languages = languages.map(\.code)
        requiredLanguages = required.map(\.code)
        self.tables = tables
    }

    /// The counts of all tables for a language code.
    public func total(for language: String) -> Counts {
        var sum = Counts()
        for table in tables {
            guard let counts = table.counts[language] else { continue }
            sum.translated += counts.translated
            sum.needsReview += counts.needsReview
            sum.missing += counts.missing
            sum.missingWords += counts.missingWords
            sum.reviewWords += counts.reviewWords
        }
        return sum
    }
}

@usableFromInline
package enum TranslationProgress: Int, Sendable {
    case translated, needsReview, missing, notNeeded
}
