import L10nFormats
import L10nModel

/// Decides which language a file is for. A wrong guess would overwrite another language, so it never guesses.
struct ImportLanguages: Sendable {
    private let known: [Language]
    let override: Language?
    private let sources: Set<Language>
    private let exchange: ExchangeFolder?

    /// For languages whose other regions are localizations of their own, the region that the plain code means.
    private static let homeRegions: [String: String] = [
        "de": "DE", "en": "US", "es": "ES", "fr": "FR", "nl": "NL", "pt": "BR", "zh": "CN",
    ]

    init(project: Project, override: Language?) {
        known = (project.languages + project.requiredLanguages).uniqued()
        sources = Set(project.tables.map(\.sourceLanguage))
        self.override = override
        exchange = project.settings.exchange
    }

    /// Apple's code for one of the service's, unless another language of the project goes by it.
    func applesCode(for code: String) -> String {
        guard let exchange, let meant = exchange.language(called: code) else { return code }
        return known.contains(Language(code)) && exchange.codes[Language(code)] == nil ? code : meant.code
    }

    func knows(_ language: Language) -> Bool {
        language == override || match(language) != nil
    }

    /// Whether it is a source language. `en-US` counts as well as `en`, unless it is a language of the project.
    func isSource(_ language: Language) -> Bool {
        if sources.contains(language) {
            return true
        }
        guard !known.contains(language), language != override else { return false }
        return sources.contains { language.isVariant(of: $0) || $0.isVariant(of: language) }
    }

    /// Whether no table could take it as a translation.
    func isOnlySource(_ language: Language) -> Bool {
        sources.count == 1 && isSource(language)
    }

    func requireOneLanguage(in inputs: [Import.Input]) throws {
        let targets = inputs.flatMap(\.batches).compactMap(\.targetLanguage)
        let declared = targets.map { Language($0).primary }.uniqued()
        guard let override, declared.count > 1 else { return }
        throw L10nError.failure(
            "--language would store \(declared.joined(separator: " and ")) all as \(override); import those files one at a time"
        )
    }

    func language(of file: TranslationBatch, in path: String) throws -> Language {
        if let override {
            return override
        }
        func failure(_ cause: String) -> L10nError {
            let separator = cause.hasSuffix(" or") ? "" : ";"
            return .failure(
                "\(cause)\(separator) say which language it is with --language CODE", at: Location(path, file.position))
        }
        // `es.xliff`, or `Shop_es.xliff`.
        let ending = String(path.fileStem.split { $0 == "_" || $0 == "." || $0 == " " }.last ?? "")
        let stem = applesCode(for: path.fileStem)
        let named = Language(validating: stem).flatMap(match) ?? known.first { $0.code == ending }
        guard let spelling = file.targetLanguage.map(applesCode), !spelling.isEmpty else {
            guard let named else { throw failure("the file does not give its target language") }
            return named
        }
        let declared = Language(spelling)
        // Our own export for a new region is meant for that region, not for the plain language.
        let isNewRegion = file.isOwnExport && Language(stem) == declared && !known.contains(declared)
        guard !isNewRegion, let language = match(declared) else {
            if let named, named.primary == declared.primary, named.isVariant(of: declared) {
                return named
            }
            let relatives = known.filter { $0.primary == declared.primary }
            if relatives.isEmpty {
                throw failure(
                    "the file is for '\(spelling)', which the project neither has nor requires; run `l10n language add \(declared)` first, or"
                )
            }
            let codes = relatives.map(\.code).joined(separator: " and ")
            throw failure("the file is for '\(spelling)', but the project has \(codes)")
        }
        guard named == nil || named == language || file.outranksFileName else {
            throw failure("the file is named '\(path.fileStem)', but its target language is '\(spelling)'")
        }
        return language
    }

    /// The project's language for a code: `it` for `it-IT`, if no other Italian could be meant.
    private func match(_ language: Language) -> Language? {
        if known.contains(language) {
            return language
        }
        if let same = known.first(where: { $0.inApplesSpelling == language.inApplesSpelling }) {
            return same
        }
        let parents = known.filter { language.isVariant(of: $0) }
        guard let parent = parents.max(by: { $0.code.count < $1.code.count }) else { return nil }
        // Another script is another language, and a region's wording must not replace the source text.
        let added = language.code.dropFirst(parent.code.count + 1)
        guard added.count <= 3, !sources.contains(parent) else { return nil }
        if let home = Self.homeRegions[parent.code], home != added {
            return nil
        }
        let hasOtherRegion = known.contains { $0.isVariant(of: parent) }
        if hasOtherRegion {
            return nil
        }
        return parent
    }
}
