import L10nModel
import L10nText

/// The config that `init` writes, from what the project holds today.
enum StarterConfig {
    static func text(for project: Project, coverage: Coverage) -> String {
        let source = project.sourceLanguage.code
        let others: [(code: String, percent: Int)] = project.languages.map(\.code).filter { $0 != source }.map {
            ($0, coverage.total(for: $0).percent)
        }
        // A language that is nearly done is one that the team means to keep complete.
        let threshold = min(90, others.map(\.percent).max() ?? 0)
        let required =
            [source] + others.filter { $0.percent >= threshold || $0.code == Language.spanish.code }.map(\.code)
        let optional = others.filter { !required.contains($0.code) }.map { "\($0.code) (\($0.percent)%)" }
        let vendored = project.vendoredFolders.map { $0 + "/**" }
        func list(_ items: [String]) -> String {
            "[" + items.map { JSONStyle.plain.text(of: JSONValue($0)).string }.joined(separator: ", ") + "]"
        }
        var lines = ["A gap in one of these languages is an error."]
        if !optional.isEmpty {
            lines += "Others get one warning each: \(optional.joined(separator: ", ")).".printable.wrapped(at: 90)
        }
        return """
            {
            \(lines.map { "  // \($0)" }.joined(separator: "\n"))
              "languages": \(list(required)),

              // Not checked or edited. Code there still counts as using keys.
              "exclude": \(list(vendored)),

              // Keys that are used from outside the repository, such as "push.*".
              "keep": [],

              // "error", "warning", "note" or "off" for any rule. `l10n rules` lists them.
              "rules": {}
            }

            """
    }
}
