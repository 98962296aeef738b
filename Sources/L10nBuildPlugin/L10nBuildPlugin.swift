import Foundation
import PackagePlugin

/// Shows a target's findings as build diagnostics, and fails the build on an error.
@main
struct L10nBuildPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let folder: URL? =
            (target as? SwiftSourceModuleTarget)?.directoryURL ?? (target as? ClangSourceModuleTarget)?.directoryURL
        guard let folder else { return [] }
        return [check(folder, project: context.package.directoryURL, tool: try context.tool(named: "l10n").url)]
    }

    /// With no outputs the command runs in every build, as it must: any file of the project may hold evidence.
    fileprivate func check(_ folder: URL, project: URL, tool: URL) -> Command {
        let isMarked: Bool = sequence(first: project) {
            $0.pathComponents.count > 1 ? $0.deletingLastPathComponent() : nil
        }.contains { parent in
            [".l10n.json", ".git"].contains {
                FileManager.default.fileExists(atPath: parent.appendingPathComponent($0).path)
            }
        }
        return .buildCommand(
            displayName: "Checking localization", executable: tool,
            arguments: ["check", "--format", "xcode", folder.path] + (isMarked ? [] : ["--root", project.path]))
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
