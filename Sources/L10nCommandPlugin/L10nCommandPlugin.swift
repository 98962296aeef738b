import Foundation
import PackagePlugin

/// `swift package l10n check`, and every other command.
@main
struct L10nCommandPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        try run(try context.tool(named: "l10n").url, arguments: arguments, in: context.package.directoryURL)
    }

    fileprivate func run(_ tool: URL, arguments: [String], in folder: URL) throws {
        // Xcode names the targets that are ticked in its dialog, but a project is always read whole.
        var extractor = ArgumentExtractor(arguments)
        _ = extractor.extractOption(named: "target")
        let process = Process()
        process.executableURL = tool
        process.arguments = extractor.remainingArguments.isEmpty ? ["check"] : extractor.remainingArguments
        process.currentDirectoryURL = folder
        try process.run()
        process.waitUntilExit()
        if process.terminationStatus != 0 {
            Diagnostics.error("l10n exited with code \(process.terminationStatus)")
        }
    }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension L10nCommandPlugin: XcodeCommandPlugin {
        func performCommand(context: XcodePluginContext, arguments: [String]) throws {
            try run(try context.tool(named: "l10n").url, arguments: arguments, in: context.xcodeProject.directoryURL)
        }
    }
#endif
