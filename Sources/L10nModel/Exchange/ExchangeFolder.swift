import L10nText

/// The folder that a translation service's own tools read and write.
package struct ExchangeFolder: Sendable {
    /// From the root.
    package var path: String = ""
    package var format: FileFormat = .xliff
    /// What the service calls a language, where that is not Apple's code.
    package var codes: [Language: String] = [:]
    /// The keys that translators do not get.
    package var excludedKeys: [Glob] = []

    package init() {}

    package func code(for language: Language) -> String {
        codes[language] ?? language.code
    }

    /// Whether the file is one of a language's, and so neither a table nor a use of a key.
    package func holds(_ file: String) -> Bool {
        file.relativePath(from: path)?.pathNames.contains { $0.fileExtension == format.fileExtension } == true
    }

    /// The language that the service means by a code of its own.
    package func language(called code: String) -> Language? {
        codes.first { Language($0.value) == Language(code) }?.key
    }
}

/// A kind of file for translators.
package enum FileFormat: String, CaseIterable, Sendable {
    case xliff, xliff2, xcloc, strings, xlsx, csv

    /// Of what a language gets, which may be a folder.
    package var fileExtension: String {
        switch self {
        case .xliff2: "xliff"
        case .strings: "lproj"
        default: rawValue
        }
    }

    package var isSheet: Bool { self == .xlsx || self == .csv }
}
