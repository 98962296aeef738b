import Foundation
import PackagePlugin

/// Shows a target's findings as build diagnostics, and fails the build on an error.
@main
struct L10nBuildPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let folder =
            (target as? SwiftSourceModuleTarget)?.directoryURL ?? (target as? ClangSourceModuleTarget)?.directoryURL
        guard let folder else { return [] }
        return [check(folder, project: context.package.directoryURL, tool: try context.tool(named: "l10n").url)]
    }

    fileprivate func check(_ folder: URL, project: URL, tool: URL) -> Command {
        let root = nearestFolder(holding: ".l10n.json", from: project) ?? nearestFolder(holding: ".git", from: project)
        var arguments = ["check", "--format", "xcode", folder.path]
        if root == nil {
            arguments += ["--root", project.path]
        }
        return .buildCommand(
            displayName: "Checking localization", executable: tool, arguments: arguments,
            inputFiles: inputs(below: root ?? project))
    }

    private func nearestFolder(holding name: String, from start: URL) -> URL? {
        var folder = start
        while !has(name, in: folder) {
            guard folder.pathComponents.count > 1 else { return nil }
            folder = folder.deletingLastPathComponent()
        }
        return folder
    }

    private func has(_ name: String, in folder: URL) -> Bool {
        FileManager.default.fileExists(atPath: folder.appendingPathComponent(name).path)
    }

    /// Swift Build runs a command again only when an input has changed, and any file of the project may hold evidence.
    private func inputs(below root: URL) -> [URL] {
        let extensions: Set<String> = [
            "swift", "h", "m", "mm", "c", "xcstrings", "strings", "stringsdict", "plist", "storyboard", "xib",
            "intentdefinition", "json", "yml", "yaml", "csv", "xlsx", "pbxproj", "xcproj", "xcconfig", "resolved",
        ]
        let outputFolders: Set<String> = ["DerivedData", "node_modules"]
        let config = root.appendingPathComponent(".l10n.json")
        var files: [URL] = []
        if FileManager.default.fileExists(atPath: config.path) {
            files.append(config)
        }
        let walk = FileManager.default.enumerator(
            at: root, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
        while let item = walk?.nextObject() as? URL {
            // An input that the build itself writes would make a cycle.
            if outputFolders.contains(item.lastPathComponent) || isBuildFolder(item) {
                walk?.skipDescendants()
            } else if extensions.contains(item.pathExtension), FileManager.default.isReadableFile(atPath: item.path) {
                files.append(item)
            }
        }
        return files.sorted { $0.path < $1.path }
    }

    /// Whether it is SwiftPM's or Xcode's build folder, under any name.
    private func isBuildFolder(_ folder: URL) -> Bool {
        guard folder.hasDirectoryPath else { return false }
        return has("workspace-state.json", in: folder) || has("Build/Intermediates.noindex", in: folder)
    }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension L10nBuildPlugin: XcodeBuildToolPlugin {
        func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
            let folder: URL = context.xcodeProject.directoryURL
            return [check(folder, project: folder, tool: try context.tool(named: "l10n").url)]
        }
    }
#endif
