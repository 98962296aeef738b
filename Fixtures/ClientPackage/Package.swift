// swift-tools-version: 6.0
import PackageDescription

// A package that uses the library and both plugins. `.ci/distribution` builds it.
let package: Package = Package(
    name: "Client",
    defaultLocalization: "en",
    platforms: [.macOS(.v13)],
    dependencies: [.package(url: Context.environment["L10N_URL"] ?? "", from: "0.0.1")],
    targets: [
        .target(name: "Greeter", plugins: [.plugin(name: "L10nBuildPlugin", package: "l10n")]),
        .executableTarget(name: "Audit", dependencies: [.product(name: "L10nKit", package: "l10n")]),
    ]
)
