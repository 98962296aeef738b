import L10nModel
import L10nText

/// The folders into which others' libraries were copied.
enum VendoredFolders {
    private static let vendorFolders: Set<String> = [
        "vendor", "vendors", "thirdparty", "third_party", "third-party", "third party", "external", "externals",
    ]
    /// One is in each of those names, in any usual spelling, so that most paths need no closer look.
    private static let marks: [ByteString] = ["endor", "hird", "xternal", "VENDOR"]
    /// What a library brings along, and a feature does not.
    private static let libraryExtensions: Set<String> = ["podspec", "xcodeproj", "bundle", "framework", "xcframework"]

    private static let featureFolders: Set<String> = [
        "Views", "ViewModels", "Models", "Resources", "Sources", "Screens",
    ]

    /// An app may well have a feature called Vendor, so the name counts only for a folder that holds a library's
    /// licence or manifest, or that stands at the top and has no code or table of its own.
    static func all(in project: Project) -> [String] {
        let candidates = project.paths.filter { path in marks.contains(where: ByteString(path).includes) }
        let own = candidates.filter { FileKind(path: $0).map { $0.isCode || $0.isTable } == true }
        let tops = Set([""] + project.builds.projects.map(\.folder))
        var ownFolders: Set<String> = []
        for path in own {
            let folder = path.withoutLanguageFolder.folder
            ownFolders.insert(folder)
            ownFolders.formUnion(folder.foldersUpward.filter { featureFolders.contains($0.fileName) }.map(\.folder))
        }
        let withLibraries = Set(candidates.filter(isOfALibrary).compactMap(vendorFolder))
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
}
