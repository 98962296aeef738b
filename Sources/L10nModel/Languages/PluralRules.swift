/// The plural categories that Xcode asks of each language.
package enum PluralRules {
    package static let allCategories: [String] = ["zero", "one", "two", "few", "many", "other"]

    private static let categoriesByLanguage: [String: [String]] = {
        var table: [String: [String]] = [:]
        for (categories, languages) in languagesByCategories {
            let names: [String] = categories.split(separator: " ").map(String.init)
            for language in languages.split(whereSeparator: \.isWhitespace) { table[String(language)] = names }
        }
        return table
    }()

    package static func knows(_ language: Language) -> Bool { categoriesByLanguage[language.primary] != nil }

    /// Only `other` for a language that CLDR does not know.
    package static func categories(for language: Language) -> [String] {
        categoriesByLanguage[language.primary] ?? ["other"]
    }
}
