import L10nModel
import L10nText

/// The config that `init` writes, from what the project holds today.
enum StarterConfig {
    private static let vendorFolders: Set<String> = [
        "vendor", "vendors", "thirdparty", "third_party", "third-party", "external",
    ]
    /// What a library brings along, and a feature does not.
    private static let libraryExtensions: Set<String> = ["podspec", "xcodeproj", "bundle", "framework", "xcframework"]

    private static let featureFolders: Set<String> = [
        "Views", "ViewModels", "Models", "Resources", "Sources", "Screens",
    ]

    /// An app may well have a feature called Vendor, so the name counts only for a folder that holds a library's
    /// licence or manifest, or that stands at the top and has no code or table of its own.
    static func vendoredFolders(in project: Project) -> [String] {
        let own = project.tables.map(\.path) + project.sources.map { $0.path }
        let tops = Set([""] + project.builds.projects.map(\.folder))
        var ownFolders: Set<String> = []
        for path in own {
            let folder = path.withoutLanguageFolder.folder
            ownFolders.insert(folder)
            ownFolders.formUnion(folder.foldersUpward.filter { featureFolders.contains($0.fileName) }.map(\.folder))
        }
        let withLibraries = Set(project.paths.filter(isOfALibrary).compactMap(vendorFolder))
        return own.compactMap(vendorFolder).uniqued().filter { folder in
            withLibraries.contains(folder) || (tops.contains(folder.folder) && !ownFolders.contains(folder))
        }
    }

    private static func vendorFolder(holding path: String) -> String? {
        let names = path.folder.pathNames
        guard let index = names.firstIndex(where: { vendorFolders.contains($0.lowercased()) }) else { return nil }
        return names[...index].joined(separator: "/")
    }

    private static func isOfALibrary(_ path: String) -> Bool {
        let isLicence = ["license", "licence", "copying"].contains(path.fileStem.lowercased())
        if isLicence, FileKind(path: path) == nil {
            return true
        }
        if path.fileName == "Package.swift", vendorFolder(holding: path) != path.folder {
            return true
        }
        return path.pathNames.contains { libraryExtensions.contains($0.fileExtension) }
    }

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
        let vendored = vendoredFolders(in: project).map { $0 + "/**" }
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
