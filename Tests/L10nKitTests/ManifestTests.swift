import L10nLoading
import L10nModel
import Testing

@testable import L10nKit
@testable import L10nTestSupport

/// Targets come from the manifests of XcodeGen and Tuist as they do from a project.
struct ManifestTests {
    private static let xcodeGen = """
        name: Shop
        targets:
          App: {type: application, platform: iOS, sources: [App]}
          Kit: {type: framework, platform: iOS, sources: [Kit]}
        """

    private func app(_ manifests: [String: String]) throws -> Sandbox {
        let app = try Sandbox(manifests)
        for module in ["App", "Kit"] {
            try app.write("\(module)/en.lproj/Localizable.strings", #""old" = "Old";"#)
            try app.write("\(module)/es.lproj/Localizable.strings", #""old" = "Viejo";"#)
            try app.write(
                "\(module)/Lookup.swift",
                """
                final class \(module)Token {}
                private let own = Bundle(for: \(module)Token.self)
                func loc(_ key: String) -> String { NSLocalizedString(key, bundle: own, comment: "") }
                """)
            try app.write("\(module)/View.swift", #"let old = loc("old")"#)
        }
        return app
    }

    private func builds(of app: Sandbox) throws -> Builds {
        try Workspace(directory: app.url.path).folder.loader.load(.report).builds
    }

    private func targets(of path: String, in app: Sandbox) throws -> [String] {
        let builds = try builds(of: app)
        return builds.targets(of: path).map { builds[$0].name }
    }

    @Test(arguments: [
        ["project.yml": xcodeGen],
        [
            "project.yml": "name: Shop\ninclude: [App/target.yml, {path: Kit/target.yml, relativePaths: false}]",
            "App/target.yml": "targets:\n  App: {type: application, sources: .}",
            "Kit/target.yml": "targets:\n  Kit: {type: framework, sources: [{path: Kit, excludes: ['**/*.{md,txt}']}]}",
        ],
        [
            "Apps/Shop/project.yml": "name: Shop\ninclude: Shared/all.yml\ntargets:\n  App: {sources:REPLACE: [App]}",
            "Shared/all.yml":
                "targets:\n  App: {type: application, sources: [../Kit]}\n  Kit: {type: framework, sources: ../Kit}",
        ],
        [
            "project.yml": """
            targetTemplates:
              Module: {type: "${kind}", sources: ["${target_name}"]}
            targets:
              App: {templates: [Module], templateAttributes: {kind: application}}
              Kit: {templates: [Module], templateAttributes: {kind: framework}}
            """
        ],
        [
            "Project.swift": """
            import ProjectDescription
            let kit: Target = .target(name: "Kit", product: .framework, buildableFolders: ["Kit"])
            let project = Project(name: "Shop", targets: [
                .target(name: "App", product: .app, sources: "App/**", resources: [.glob(pattern: "App/**/*.strings")]),
            ] + [kit])
            """
        ],
        [
            "Projects/Shop/Project.swift":
                "import ProjectDescription\nlet project = Project.shop(modules: [.module(\"App\", isApp: true), .module(\"Kit\")])",
            "Tuist/ProjectDescriptionHelpers/Helpers.swift": #"""
            extension Project { static func shop(modules: [Target]) -> Project { Project(name: "Shop", targets: modules) } }
            extension Target {
                static func module(_ name: String, isApp: Bool = false) -> Target {
                    let files = "//\(name)/**"
                    return .target(name: name, product: isApp ? .app : .framework, sources: [files], resources: [files])
                }
            }
            """#,
        ],
    ])
    func aKeyGoesToTheTableOfItsModule(manifests: [String: String]) throws {
        let app = try app(manifests)
        #expect(try targets(of: "Kit/View.swift", in: app) == ["Kit"])
        #expect(try targets(of: "App/es.lproj/Localizable.strings", in: app) == ["App"])
        #expect(try app.findings() == [])
        try app.write("Kit/New.swift", #"let new = loc("New words")"#)
        try app.write("App/New.swift", #"let new = Text("Other words")"#)
        app.run("sync")
        #expect(try app.read("Kit/en.lproj/Localizable.strings").contains("New words"))
        #expect(try app.read("App/en.lproj/Localizable.strings").contains("Other words"))
        #expect(try !app.read("App/en.lproj/Localizable.strings").contains("New words"))
    }

    @Test(arguments: [(1, "App", #"NSLocalizedString("cart.pay""#), (3, "Kit", #"loc("cart.pay")"#)])
    func aKeyAddedFromAFrameworkGoesWhereItsLookupReads(wrapperCalls: Int, module: String, lookup: String) throws {
        let app = try app(["project.yml": Self.xcodeGen])
        try app.write("Kit/View.swift", (1...wrapperCalls).map { #"let old\#($0) = loc("old")"# + "\n" }.joined())
        try app.write("Kit/New.swift", #"func show(label: UILabel) { label.text = "Pay now" }"#)
        app.run("add cart.pay --from Kit/New.swift:1")
        #expect(try app.read("\(module)/en.lproj/Localizable.strings").contains("Pay now"))
        #expect(try app.read("Kit/New.swift").contains(lookup))
    }

    @Test func aKeyIsNotAddedToAFrameworksTableForALookupInTheMainBundle() throws {
        let app = try app(["project.yml": Self.xcodeGen])
        try app.write("Kit/New.swift", #"func show(label: UILabel) { label.text = "Pay now" }"#)
        try app.tool("rm", "-r", "App/en.lproj", "App/es.lproj")
        let run = app.run("add cart.pay --from Kit/New.swift:1 --table Kit/en.lproj/Localizable.strings", expecting: 1)
        #expect(run.said.contains("the target App would show 'cart.pay' here"))
        app.run("add cart.pay --from Kit/New.swift:1")
        #expect(try app.read("App/Localizable.xcstrings").contains("Pay now"))
    }

    @Test func withoutTargetsAClassReadsTheNearestTable() throws {
        let app = try app([:])
        try app.write("Kit/New.swift", #"let new = loc("New words")"#)
        app.run("sync")
        #expect(try app.read("Kit/en.lproj/Localizable.strings").contains("New words"))
        // That is only a guess, so a key of the other table is no fault.
        try app.write("App/New.swift", #"let new = loc("New words")"#)
        #expect(try !app.findings().contains("undefined-key New words"))
    }

    @Test func aTableSettlesWhatIsAmbiguous() throws {
        let app = try app([:])
        try app.write("Shared/New.swift", #"let new = Text("New words")"#)
        #expect(try app.runChangingNothing("sync").said.contains("l10n sync --table"))
        try app.runChangingNothing("sync --table Localizable", expecting: 2)
        app.run("sync --table Kit/en.lproj/Localizable.strings")
        #expect(try app.read("Kit/en.lproj/Localizable.strings").contains("New words"))
    }

    @Test(arguments: [
        ("project.yml", "targets:\n  App:\n\tsources: App", "project.yml:3"),
        ("project.yml", "include: gone.yml", "gone.yml, which is not here"),
        ("project.yml", "targets:\n  App: {sources: [\"${HOME}/App\"]}", "cannot be told"),
        (
            "Project.swift", "import ProjectDescription\nlet project = Project(name: \"A\", targets: all.map(make))",
            "Project.swift:2"
        ),
    ])
    func aManifestThatCannotBeFollowedIsNamedAndFailsNothing(path: String, text: String, cause: String) throws {
        let app = try app([path: text])
        #expect(app.run("check --strict").said.contains(cause))
        #expect(try targets(of: "App/View.swift", in: app) == [])
        try app.write("App/New.swift", #"let new = Text("New words")"#)
        #expect(try app.runChangingNothing("sync").said.contains(cause))
    }

    @Test(arguments: [
        [
            "project.yml": """
            options: {deploymentTarget: {iOS: "15.0"}}
            settingGroups: {shared: {STRING_CATALOG_GENERATE_SYMBOLS: true}}
            targets:
              App:
                type: application
                sources: App
                settings: {groups: [shared], configs: {debug: {MODE: a}, release: {MODE: b}}}
                info: {path: App/Info.plist, properties: {NSCameraUsageDescription: Scans your codes}}
            """
        ],
        [
            "Project.swift": """
            import ProjectDescription
            let project = Project(name: "Shop", targets: [.target(
                name: "App", product: .app, deploymentTargets: .iOS("15.0"),
                infoPlist: .extendingDefault(with: ["NSCameraUsageDescription": "Scans your codes"]), buildableFolders: ["App"],
                settings: .settings(base: ["STRING_CATALOG_GENERATE_SYMBOLS": true], configurations: [
                    .debug(name: "Debug", settings: ["MODE": "a"]), .release(name: "Release", settings: ["MODE": "b"])]))])
            """
        ],
    ])
    func settingsAndPromptsAreRead(manifests: [String: String]) throws {
        let app = try app(manifests)
        let builds = try builds(of: app)
        #expect(builds.generatesSymbols)
        #expect(
            ["IPHONEOS_DEPLOYMENT_TARGET", "MODE"].map { builds.projects[0].targets[0].settings[$0] } == ["15.0", "b"])
        #expect(try app.findings().contains("untranslated-system-text NSCameraUsageDescription"))
        #expect(app.run("sync").said.contains("generate`"))
        #expect(try !app.findings().contains("untranslated-system-text NSCameraUsageDescription"))
    }

    @Test func aFrameworkThatReadsTheMainBundleIsReported() throws {
        let app = try app(["project.yml": Self.xcodeGen])
        try app.write("Kit/Kit.xcstrings", catalog(["Next step": done]))
        try app.write("Kit/Next.swift", #"let next = String(localized: "Next step", table: "Kit")"#)
        #expect(try app.findings() == ["wrong-bundle Next step"])
    }

    @Test func aTargetWithoutATableGetsOneUnlessItReadsAnothers() throws {
        let app = try app(["project.yml": Self.xcodeGen + "\n  Widget: {type: app-extension, sources: [Widget]}"])
        try app.write("Widget/View.swift", #"let all = [String(localized: "First words"), Text("…")]"#)
        try app.write("Widget/Old.swift", #"let old = String(localized: "old")"#)
        #expect(try app.runChangingNothing("sync").said.contains("the target Widget has no table"))
        try app.write("Widget/Old.swift", "")
        app.run("sync")
        #expect(try app.strings("Widget/Localizable.xcstrings")["First words"] != nil)
        #expect(try app.findings("--only undefined-key,wrong-bundle") == [])
        try app.runChangingNothing("sync")
    }
}
