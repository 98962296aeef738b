import L10nText
import Testing

@testable import L10nTestSupport

/// Edits keep the Xcode project in line with the files.
struct ProjectEditTests {
    private static let camera = "<key>NSCameraUsageDescription</key><string>Scan a coupon.</string></dict>"

    @Test(arguments: ["\n", "\r\n"]) func aCatalogTakesThePlaceOfItsLegacyFiles(ending: String) throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.replace("\n", with: ending, in: Sandbox.project)
        app.run("migrate --delete-legacy")
        let (oracle, text) = (try app.oracle(), ByteString(try app.bytes(Sandbox.project)))
        #expect(oracle.files(of: "Shop") == ["Shop/App.swift", "Shop/Localizable.xcstrings"])
        #expect(oracle.files(of: "Widget") == ["Shop/Localizable.xcstrings", "Widget/Widget.swift"])
        #expect(text.includes("/* Localizable.xcstrings in Resources */," + ByteString(ending) + "\t\t\t);"))
        #expect(!text.includes("lproj") && !text.includes("PBXVariantGroup"))
        #expect(!text.replacingAll(ByteString(ending), with: "").includes(byte: .newline))
        #expect(try app.findings() == [])
    }

    @Test func aCatalogStaysOutOfTheProjectWhileItsLegacyFilesAreIn() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        let before = try app.read(Sandbox.project)
        app.run("migrate")
        #expect(try app.read(Sandbox.project) == before)
    }

    @Test func theSameEditGivesTheSameProjectAnywhere() throws {
        let apps = [try Sandbox(fixture: "XcodeApp"), try Sandbox(fixture: "XcodeApp")]
        for app in apps { app.run("migrate --delete-legacy") }
        #expect(try apps[0].read(Sandbox.project) == apps[1].read(Sandbox.project))
    }

    @Test func syncGivesAPermissionTextACatalogInItsOwnTarget() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.replace("</dict>", with: Self.camera, in: "Shop/Info.plist")
        let before = try app.read(Sandbox.project).split(separator: "\n")
        #expect(try app.findings() == ["untranslated-system-text NSCameraUsageDescription"])
        app.run("sync")
        #expect(try app.oracle().files(of: "Shop").contains("Shop/InfoPlist.xcstrings"))
        #expect(try !app.oracle().files(of: "Widget").contains("Shop/InfoPlist.xcstrings"))
        let change = try app.read(Sandbox.project).split(separator: "\n").difference(from: before)
        #expect(change.removals.isEmpty && change.insertions.count == 4)
        #expect(try app.findings() == ["missing-translation NSCameraUsageDescription es"])
        try app.runChangingNothing("sync")
    }

    @Test func syncAsksForTheTextOfARowInSettingsThatNamesAKey() throws {
        let table = "Settings.bundle/en.lproj/Root.strings"
        let rows = ["SETTINGS_SPEED", "Play in the background"].map {
            "<dict><key>Title</key><string>\($0)</string></dict>"
        }
        let app = try Sandbox([
            table: #""SETTINGS_TITLE" = "Player";"#,
            "Settings.bundle/es.lproj/Root.strings": #""SETTINGS_TITLE" = "Reproductor";"#,
            "Settings.bundle/Root.plist": "<plist><dict><key>StringsTable</key><string>Root</string>"
                + "<key>PreferenceSpecifiers</key><array>\(rows.joined())</array></dict></plist>",
        ])
        let advice = "add SETTINGS_SPEED --table \(table) --text en="
        #expect(app.run("sync").out.contains(advice))
        #expect(try app.read(table).contains("Play in the background") && !app.read(table).contains("SETTINGS_SPEED"))
        app.run(advice + "Speed")
        #expect(try app.read(table).contains(#""SETTINGS_SPEED" = "Speed";"#))
    }

    @Test func aNewLanguageJoinsItsVariantGroupAndTheKnownRegions() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        app.run("set cart.title --text pt-BR=Carrinho")
        #expect(try app.oracle().files(of: "Widget").contains("Shop/pt-BR.lproj/Localizable.strings"))
        #expect(try app.oracle().regions == ["en", "Base", "es", "pt-BR"])
    }

    @Test func theJSONFormatIsEditedToo() throws {
        let (app, path) = (try Sandbox(fixture: "XcodeApp"), "Shop.xcodeproj/project.xcproj")
        try app.tool("mv", Sandbox.project, path)
        try app.write(path, Sandbox(fixture: "Projects").read("project.xcproj"))
        app.run("migrate --delete-legacy")
        app.run("set cart.title --text de=Korb")
        let text = try app.read(path)
        #expect(
            text.contains(
                #"{ "path": "Localizable.xcstrings", "target-membership": [ "Shop/resources", "Widget/resources" ] },"#)
        )
        #expect(text.contains(#""supported": [ "de", "es" ]"#) && !text.contains("lproj"))
    }

    @Test func aSynchronizedFolderKeepsItsExceptions() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.write(
            Sandbox.project,
            """
            {objects = {
            P = {isa = PBXProject; mainGroup = G; targets = (A, W); knownRegions = (en, es);};
            G = {isa = PBXGroup; children = (S, T);};
            S = {isa = PBXFileSystemSynchronizedRootGroup; path = Shop; exceptions = (E);};
            T = {isa = PBXFileSystemSynchronizedRootGroup; path = Widget;};
            E = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = W; membershipExceptions = ("/Localized: Localizable.strings",);};
            A = {isa = PBXNativeTarget; name = Shop; fileSystemSynchronizedGroups = (S); productType = com.apple.product-type.application;};
            W = {isa = PBXNativeTarget; name = Widget; fileSystemSynchronizedGroups = (T); productType = com.apple.product-type.app-extension;};
            }; rootObject = P;}
            """)
        #expect(try app.findings() == [])
        app.run("migrate --delete-legacy")
        #expect(try app.oracle().objects["E"]?["membershipExceptions"] as? [String] == ["Localizable.xcstrings"])
        try app.replace("(Localizable.xcstrings,)", with: "()", in: Sandbox.project)
        #expect(try app.findings() == ["wrong-bundle cart.total"])
    }

    @Test(arguments: [
        ("project.yml", "targets:\n", "xcodegen"), ("Project.swift", "import ProjectDescription\n", "tuist"),
    ])
    func aGeneratedProjectGetsAdvice(config: String, text: String, tool: String) throws {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.write(config, text)
        let before = try app.read(Sandbox.project)
        #expect(app.run("migrate --delete-legacy").said.contains("\(tool) generate"))
        #expect(try app.read(Sandbox.project) == before)
    }

    private func app(withPrompt prompt: String, settings: String) throws -> Sandbox {
        let app = try Sandbox(fixture: "XcodeApp")
        try app.replace(
            "</dict>", with: Self.camera.replacingOccurrences(of: "Scan a coupon.", with: prompt), in: "Shop/Info.plist"
        )
        try app.write("Shop.xcconfig", settings)
        return app
    }

    @Test func aPromptIsStoredAsXcodeWouldExpandIt() throws {
        let app = try app(withPrompt: "${BRAND} scans codes.", settings: "BRAND = $(TARGET_NAME) Pro;\n")
        app.run("sync")
        #expect(try app.read("Shop/InfoPlist.xcstrings").contains("\"Shop Pro scans codes.\""))
    }

    @Test func aPromptWithAnUnknownSettingIsLeftToACommandThatWorks() throws {
        let app = try app(withPrompt: "$(BRAND) scans codes.", settings: "")
        let command = "add NSCameraUsageDescription --table Shop/InfoPlist.xcstrings --text en=TEXT"
        #expect(try app.runChangingNothing("sync").out.contains("`l10n \(command)`"))
        #expect(app.run("check").out.contains("the value of $(BRAND) is not known"))
        app.run(command)
        #expect(try app.findings() == ["missing-translation NSCameraUsageDescription es"])
        #expect(try !app.oracle().files(of: "Widget").contains("Shop/InfoPlist.xcstrings"))
    }
}
