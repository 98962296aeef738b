import L10nModel
import L10nText

/// Finds the lines of generators, scripts and services that read a legacy table's files, and would miss a catalog.
package struct TableReaders {
    package typealias Script = (path: String, text: ByteString)

    private static let scriptExtensions: Set<String> = [
        "sh", "bash", "zsh", "command", "rb", "py", "pl", "js", "mjs", "ts", "rake", "mk", "yml", "yaml", "toml",
        "ini", "cfg",
    ]
    private static let scriptNames: Set<String> = [
        "Fastfile", "Makefile", "Rakefile", "Dangerfile", "justfile", "Justfile", "config", ".weblate",
        "Dangerfile.swift",
    ]
    /// Those of their paths that a walk over the sources passes by.
    package static let hiddenPaths: [String] = [
        ".swiftgen.yml", ".tx/config", ".weblate", ".crowdin.yml", ".phrase.yml", ".lokalise.yml", ".bartycrouch.toml",
    ]
    package static let hiddenFolders: [String] = [".github", ".buildkite", ".circleci", ".scripts"]

    private let project: Project
    private let scripts: [Script]
    /// The first file that needs a table through a generator, by the table's name or by R.swift's name for it.
    private var generatorUsers: [String: String] = [:]

    package static func isScript(_ path: String) -> Bool {
        scriptExtensions.contains(path.fileExtension) || scriptNames.contains(path.fileName)
    }

    init(_ project: Project, scripts: [Script]) {
        self.project = project
        // A project's manifest gets its own notice.
        self.scripts = scripts.filter { !project.builds.generators.contains($0.path) && !Self.isManifest($0) }
        let prefix: ByteString = "R.string."
        for file in project.sources {
            let names: [String]
            if file.isGenerated {
                names = file.lookups.compactMap { $0.table.name }
            } else {
                let chains = file.references.map { file.text($0.text) }.filter { $0.hasPrefix(prefix) }
                names = chains.compactMap { chain in
                    chain.find(byte: .dot, from: prefix.count).map { chain.slice(0..<$0).string }
                }
            }
            for name in names where generatorUsers[name] == nil {
                generatorUsers[name] = file.path
            }
        }
    }

    private static func isManifest(_ script: Script) -> Bool {
        ["yml", "yaml"].contains(script.path.fileExtension) && ("\n" + script.text).includes("\ntargets:")
    }

    /// Each with what to do about it once the table is a catalog.
    func lines(reading table: Table) -> [Problem] {
        let found = scripts.flatMap { lines(in: $0, reading: table) }
        let user = generatorUsers[table.name] ?? generatorUsers["R.string.\(table.name.lowercasedFirst)"]
        guard let user, !found.contains(where: { $0.location?.path.isSwiftGenConfig == true }) else { return found }
        let message =
            "a generator makes this code of table \(table.name), and may read no catalog; " + Self.generatorAdvice
        return found + [Problem(message, at: Location(user))]
    }

    private static let generatorAdvice: String =
        "take it out of the build, since `l10n sync` keeps committed accessors in step"

    private func lines(in script: Script, reading table: Table) -> [Problem] {
        let isSwiftGen = script.path.isSwiftGenConfig
        return script.text.components(separatedBy: .newline).enumerated().compactMap { number, line in
            guard !line.trimmed.hasPrefix("#"), !line.trimmed.hasPrefix("//"),
                words(of: line).contains(where: { names($0, table, isInput: isSwiftGen) })
            else { return nil }
            let message =
                isSwiftGen
                ? "SwiftGen reads table \(table.name) here, and reads no catalog; remove this input with its outputs, "
                    + "since `l10n sync` keeps committed accessors in step"
                : "this line reads the files of table \(table.name); give it the catalog, or the files of `l10n export`"
            return Problem(message, at: Location(script.path, Position(line: number + 1, column: 1)))
        }
    }

    private func words(of line: ByteString) -> [String] {
        guard line.includes(".strings") || line.includes(".lproj") else { return [] }
        return line.string.split { $0.isWhitespace || "\"'`,;=()[]".contains($0) }.map(String.init)
    }

    /// A path's folders may be variables, so only those that are another table's rule it out.
    private func names(_ word: String, _ table: Table, isInput: Bool) -> Bool {
        let parts = word.pathNames
        guard let last = parts.last else { return false }
        let lproj = parts.lastIndex { $0.hasSuffix(".lproj") }
        let namesFile = table.files.contains { Glob(last).matches(ByteString($0.path.fileName)) }
        let isFolder = isInput && lproj == parts.count - 1
        guard isFolder || (namesFile && (lproj != nil || !last.contains("*"))) else { return false }
        guard let lproj, lproj > 0, table.folder.fileName != parts[lproj - 1] else { return true }
        return !project.tables.contains { $0.folder.fileName == parts[lproj - 1] }
    }
}
