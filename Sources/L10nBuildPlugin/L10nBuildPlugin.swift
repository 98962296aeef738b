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
        let around = Array(
            sequence(first: project) { $0.pathComponents.count > 1 ? $0.deletingLastPathComponent() : nil })
        let root = [".l10n.json", ".git"].lazy.compactMap { mark in
            around.first { FileManager.default.fileExists(atPath: $0.appendingPathComponent(mark).path) }
        }.first
        return .buildCommand(
            displayName: "Checking localization", executable: tool,
            arguments: ["check", "--format", "xcode", folder.path] + (root == nil ? ["--root", project.path] : []),
            inputFiles: inputs(below: root ?? project))
    }

    /// Swift Build runs a command again only when an input has changed, and any file of the project may hold evidence.
    private func inputs(below root: URL) -> [URL] {
        let extensions = Set(
            "swift h m mm c xcstrings strings stringsdict plist storyboard xib intentdefinition json yml yaml csv xlsx pbxproj xcproj xcconfig resolved"
                .split(separator: " ").map(String.init))
        let outputFolders: Set<String> = ["DerivedData", "node_modules"]
        let config = root.appendingPathComponent(".l10n.json")
        var files = FileManager.default.fileExists(atPath: config.path) ? [config] : []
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

    /// SwiftPM's or Xcode's, under any name.
    private func isBuildFolder(_ folder: URL) -> Bool {
        folder.hasDirectoryPath
            && ["workspace-state.json", "Build/Intermediates.noindex"].contains {
                FileManager.default.fileExists(atPath: folder.appendingPathComponent($0).path)
            }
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
