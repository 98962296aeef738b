/// The plural categories that Xcode asks of each language.
package enum PluralRules {
    package static let allCategories: [String] = ["zero", "one", "two", "few", "many", "other"]

    /// Codes that CLDR gives the rules of another.
    private static let aliases: [String: String] = [
        "ars": "ar", "iw": "he", "tl": "fil", "in": "id", "ji": "yi", "jw": "jv", "mo": "ro", "sh": "sr", "cnr": "sr",
        "kmr": "ku", "prs": "fa", "nah": "en", "smi": "se", "guw": "ln", "bh": "ln", "yue": "zh", "cmn": "zh",
    ]
    private static let widerOnes: Set<String> = [
        "be", "bs", "br", "dsb", "gv", "hr", "hsb", "is", "lt", "lv", "mk", "ru", "sl", "sr", "uk",
    ]

    private struct Forms {
        let categories: [String]
        /// A few numbers for each category.
        let samples: [[String]]
    }

    private static let formsByLanguage: [String: Forms] = {
        var table: [String: Forms] = [:]
        for (spelling, languages) in languagesByCategories {
            let rows = spelling.split(separator: " ").map { row in
                row.split { $0 == ":" || $0 == "," }.map(String.init)
            }
            let categories = rows.map { $0[0] }
            let samples = rows.map { Array($0.dropFirst()) }
            let forms = Forms(categories: categories, samples: samples)
            for language in languages.split(whereSeparator: \.isWhitespace) {
                table[String(language)] = forms
            }
        }
        return table
    }()

    private static func forms(of language: Language) -> Forms? {
        formsByLanguage[aliases[language.primary] ?? language.primary]
    }

    package static func knows(_ language: Language) -> Bool {
        forms(of: language) != nil
    }

    /// The language's categories; only `other` if CLDR does not know it.
    package static func categories(for language: Language) -> [String] {
        forms(of: language)?.categories ?? ["other"]
    }

    /// Whether no whole number takes the form, as with `many` in Czech.
    package static func isOnlyForFractions(_ category: String, in language: Language) -> Bool {
        let numbers = samples(of: category, in: language)
        return !numbers.isEmpty && numbers.allSatisfy { $0.contains(".") }
    }

    /// A few numbers that take the form. Apple's systems give 0 the form `zero` in every language.
    package static func samples(of category: String, in language: Language) -> [String] {
        guard let forms = forms(of: language), let place = forms.categories.firstIndex(of: category) else {
            if category == "zero" {
                return ["0"]
            }
            return []
        }
        return forms.samples[place]
    }

    /// Whether `one` is also the form of numbers such as 21 or 101.
    package static func oneCoversMore(in language: Language) -> Bool {
        widerOnes.contains(aliases[language.primary] ?? language.primary)
    }
}
