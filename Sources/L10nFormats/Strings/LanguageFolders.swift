import L10nModel
import L10nText

/// How a project spells its `.lproj` folders, such as `pt_BR.lproj` for `pt-BR`.
package struct LanguageFolders: Sendable {
    private var known: [String: [Language: String]] = [:]

    package init(_ tables: [Table]) {
        for table in tables.reversed() {
            for file in table.files.reversed() {
                if let language = file.language {
                    known[table.folder, default: [:]][language] = file.path.folder
                }
            }
        }
    }

    /// The language's folder that is there, or else the one to make.
    package func folder(for language: Language, in parent: String) -> String {
        known[parent]?[language] ?? parent.appendingPath("\(language).lproj")
    }
}
