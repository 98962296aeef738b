import L10nFormats
import L10nLoading
import L10nText

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The packages that Xcode has checked out for a project, which it keeps outside the project's folder.
enum XcodeCheckouts {
    /// Their folders, for every project and workspace below `root`.
    static func folders(for root: String) -> [String] {
        guard let home = ProcessInfo.processInfo.environment["HOME"] else { return [] }
        return folders(for: root, in: home.appendingPath("Library/Developer/Xcode/DerivedData"))
    }

    static func folders(for root: String, in derivedData: String) -> [String] {
        let builds = ((try? Disk.list(derivedData)) ?? []).map { derivedData.appendingPath($0.name) }
        let own = builds.filter { workspace(of: $0)?.isInside(root) == true }
        return own.map { $0.appendingPath("SourcePackages/checkouts") }.filter { Disk.kind(of: $0) == .folder }.sorted()
    }

    private static func workspace(of build: String) -> String? {
        guard let bytes = try? Disk.read(build.appendingPath("info.plist")),
            let path = (try? PlistDocument(bytes))?.root["WorkspacePath"]?.text.string
        else { return nil }
        // A generated project may be gone while its packages are still there.
        return Disk.realPath(path) ?? Disk.realPath(path.folder)
    }
}

extension ProjectFolder {
    /// With Xcode's checkouts among its dependencies. A gate must not use it, since they differ between machines; and
    /// a server stays inside its root.
    var withXcodeCheckouts: ProjectFolder {
        guard loader.caches == nil else { return self }
        var folder = self
        folder.loader.settings.dependencies += XcodeCheckouts.folders(for: root).map {
            $0.relativePath(from: root) ?? $0
        }
        return folder
    }
}
