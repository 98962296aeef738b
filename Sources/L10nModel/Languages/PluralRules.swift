/// The plural categories that Xcode asks of each language.
package enum PluralRules {
    package static let allCategories: [String] = ["zero", "one", "two", "few", "many", "other"]

    /// Codes that CLDR gives the rules of another.
    private static let aliases: [String: String] = [
        "ars": "ar", "iw": "he", "tl": "fil", "in": "id", "ji": "yi", "jw": "jv", "mo": "ro", "sh": "sr", "cnr": "sr",
        "kmr": "ku", "prs": "fa",
        "nah": "en", "smi": "se", "guw": "ln", "bh": "ln", "yue": "zh", "cmn": "zh",
    ]
    private static let widerOnes: Set<String> = [
        "be", "bs", "br", "dsb", "gv", "hr", "hsb", "is", "lt", "lv", "mk", "ru", "sl", "sr", "uk",
    ]

    private static let categoriesByLanguage: [String: [String]] = {
        var table: [String: [String]] = [:]
        for (categories, languages) in languagesByCategories {
            let names: [String] = categories.split(separator: " ").map(String.init)
            for language in languages.split(whereSeparator: \.isWhitespace) { table[String(language)] = names }
        }
        return table
    }()

    package static func knows(_ language: Language) -> Bool {
        categoriesByLanguage[aliases[language.primary] ?? language.primary] != nil
    }

    /// Only `other` for a language that CLDR does not know.
    package static func categories(for language: Language) -> [String] {
        categoriesByLanguage[aliases[language.primary] ?? language.primary] ?? ["other"]
    }

    /// Whether `one` is also the form of numbers such as 21 or 101.
    package static func oneCoversMore(in language: Language) -> Bool {
        widerOnes.contains(aliases[language.primary] ?? language.primary)
    }
}
