// swift-tools-version: 6.2
import PackageDescription

let testedModules: [String] = [
    "L10nText", "L10nModel", "L10nFormats", "L10nSyntax", "L10nProgram", "L10nScanner", "L10nUsage", "L10nScreen",
    "L10nChecks", "L10nReports", "L10nEditing", "L10nExchange", "L10nKit", "L10nServer",
]

/// For the modules that run for every file or key. Debug builds, and so the tests, still check exclusive access.
let optimized: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]

/// For the modules that only plan edits and hand work on. Optimizing them would make the build half as long again.
let unoptimized: [SwiftSetting] = [.unsafeFlags(["-Onone"], .when(configuration: .release))]

let package: Package = Package(
    name: "l10n",
    platforms: [.macOS(.v13)],
    products: [
        .executable(name: "l10n", targets: ["l10n"]),
        .library(name: "L10nKit", targets: ["L10nKit"]),
        .plugin(name: "L10nCommandPlugin", targets: ["L10nCommandPlugin"]),
        .plugin(name: "L10nEditPlugin", targets: ["L10nEditPlugin"]),
        .plugin(name: "L10nBuildPlugin", targets: ["L10nBuildPlugin"]),
    ],
    targets: [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
        .systemLibrary(name: "CAllocator"),
        .target(name: "L10nText", swiftSettings: optimized),
        .target(name: "L10nModel", dependencies: ["L10nText"], swiftSettings: optimized),
        .target(
            name: "L10nFormats", dependencies: ["L10nModel", "L10nSyntax", "CLibXML2", "CZlib"],
            swiftSettings: optimized),
        .target(name: "L10nSyntax", dependencies: ["L10nText"], swiftSettings: optimized),
        .target(name: "L10nProgram", dependencies: ["L10nSyntax"], swiftSettings: optimized),
        .target(name: "L10nScanner", dependencies: ["L10nModel", "L10nProgram"], swiftSettings: optimized),
        .target(name: "L10nLoading", dependencies: ["L10nFormats", "L10nScanner"], swiftSettings: optimized),
        .target(name: "L10nUsage", dependencies: ["L10nScanner"], swiftSettings: optimized),
        .target(name: "L10nScreen", dependencies: ["L10nUsage"], swiftSettings: optimized),
        .target(name: "L10nChecks", dependencies: ["L10nScreen"], swiftSettings: optimized),
        .target(name: "L10nReports", dependencies: ["L10nModel"]),
        .target(name: "L10nEditing", dependencies: ["L10nFormats", "L10nScreen"], swiftSettings: unoptimized),
        .target(name: "L10nExchange", dependencies: ["L10nChecks", "L10nEditing"], swiftSettings: unoptimized),
        .target(name: "L10nKit", dependencies: ["L10nExchange", "L10nLoading"], swiftSettings: unoptimized),
        .target(name: "L10nServer", dependencies: ["L10nKit"], swiftSettings: unoptimized),
        .target(
            name: "L10nCLI", dependencies: ["L10nReports", "L10nServer", "CAllocator"], swiftSettings: unoptimized),
        .executableTarget(name: "l10n", dependencies: ["L10nCLI"]),
        .plugin(
            name: "L10nCommandPlugin",
            capability: .command(intent: .custom(verb: "l10n", description: "Check, sync and exchange localization")),
            dependencies: ["l10n"], path: "Sources/L10nCommandPlugin"),
        // Xcode lets a plugin write only if it asks, and then prompts on each run, so checks have their own plugin.
        .plugin(
            name: "L10nEditPlugin",
            capability: .command(
                intent: .custom(verb: "l10n-edit", description: "Sync and edit localization"),
                permissions: [.writeToPackageDirectory(reason: "It edits tables and the code that uses them")]),
            dependencies: ["l10n"], path: "Sources/L10nEditPlugin"),
        .plugin(
            name: "L10nBuildPlugin", capability: .buildTool(), dependencies: ["l10n"], path: "Sources/L10nBuildPlugin"),
        .target(name: "L10nTestSupport", dependencies: ["L10nCLI"], path: "Tests/Support"),
        .testTarget(name: "L10nCLITests", dependencies: ["L10nTestSupport", "l10n"]),
    ] + testedModules.map { .testTarget(name: $0 + "Tests", dependencies: ["L10nTestSupport"]) }
)
