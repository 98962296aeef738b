import L10nModel
import L10nText

struct UnknownLanguage: Rule {
    let info: RuleInfo = RuleInfo(
        id: "unknown-language", severity: .warning, summary: "Translations are filed under a code that is no language.",
        explanation: """
            No device asks for them, so they never load. The usual cause is a country's code, such as `ua` for `uk` or `jp` \
            for `ja`. Codes of three letters are taken on trust. A region that does not exist, as in `sr-SP`, is \
            refused by App Store Connect (ITMS-90176).
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["ua.lproj/Localizable.strings": #""cart.title" = "Кошик";"#]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["uk.lproj/Localizable.strings": #""cart.title" = "Кошик";"#]))

    private static let languagesByCountry: [String: String] = [
        "ua": "uk", "jp": "ja", "cn": "zh-Hans", "cz": "cs", "dk": "da", "gr": "el", "kr": "ko", "vn": "vi", "il": "he",
        "ir": "fa", "by": "be", "kz": "kk", "rs": "sr", "al": "sq", "ge": "ka", "us": "en", "gb": "en-GB",
        "mx": "es-MX", "hk": "zh-HK", "sp": "es",
    ]
    /// ISO 639-1 has these too, though CLDR has no plural rules for them.
    private static let rareLanguages: Set<Substring> = Set(
        "ae av ay bi ch cr fj ho ht hz ie ik kg kj li mh na ng oj pi sm tw ty za".split(separator: " "))

    func check(_ context: CheckContext, report: inout RuleReport) {
        var seen: Set<Language> = [.base]
        for index in context.selectedTables {
            let table = context.project.tables[index]
            for language in table.languages where seen.insert(language).inserted {
                guard let message = Self.fault(of: language) else { continue }
                let path = table.files.first { $0.language == language }?.path ?? table.path
                report.add(message, at: Location(path), tableIndex: index, language: language)
            }
        }
    }

    private static func fault(of language: Language) -> String? {
        let code = language.primary
        guard code.count == 3 || PluralRules.knows(language) || rareLanguages.contains(code[...]) else {
            let hint = languagesByCountry[code].map { "; did you mean '\($0)'?" } ?? ""
            return "'\(language)' is no language code, so these texts never load\(hint)"
        }
        guard let region = language.unknownRegion else { return nil }
        let meant = region == "UK" ? "\(code)-GB" : code
        return "'\(language)' names no region, so App Store Connect refuses the build; did you mean '\(meant)'?"
    }
}
