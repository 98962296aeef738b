import Foundation
import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct XcodeProjectTests {
    private func sample() throws -> String { try Sandbox(fixture: "XcodeApp").read(Sandbox.project) }

    private func read(_ text: String, at path: String = Sandbox.project, configs: [String: String] = [:]) throws
        -> XcodeProject
    {
        try ProjectDocument(ByteString(text), at: path).project { configs[$0].map { ByteString($0) } }
    }

    private func files(of target: Int, in project: XcodeProject) -> [String] {
        project.members.filter { $0.targets.contains(target) }.map(\.path).sorted()
    }

    @Test(arguments: ["Shop", #""Caf\U00e9 \"1\"\\""#, "a//b", "$x:y-z", #""/* no comment */""#, #"'single'"#])
    func membersAreThoseThatFoundationReads(folder: String) throws {
        let text = try sample().replacingOccurrences(of: "path = Shop;", with: "path = \(folder); // note")
        let (oracle, project) = (try ProjectOracle(Array(text.utf8)), try read(text))
        #expect(files(of: 0, in: project) == oracle.files(of: "Shop").map(\.standardizedPath))
        #expect(files(of: 1, in: project) == oracle.files(of: "Widget").map(\.standardizedPath))
        #expect(project.languages.map(\.code) == oracle.regions)
    }

    @Test func projectsSavedAsXMLOrJSONAreReadButNotEditable() throws {
        let tree = try PropertyListSerialization.propertyList(from: Data(sample().utf8), format: nil)
        for data in [
            try PropertyListSerialization.data(fromPropertyList: tree, format: .xml, options: 0),
            try JSONSerialization.data(withJSONObject: tree),
        ] {
            let document = try ProjectDocument(ByteString(Array(data)), at: Sandbox.project)
            #expect(!document.isEditable)
            #expect(files(of: 0, in: try document.project { _ in nil }) == files(of: 0, in: try read(sample())))
        }
    }

    @Test func settingsComeFromTheTargetThenItsProjectThenTheirConfigs() throws {
        let configs = [
            "Shop.xcconfig":
                "#include \"More.xcconfig\"\nINFOPLIST_FILE = Other.plist\nSTRING_CATALOG_GENERATE_SYMBOLS = $(ON) // why\n",
            "More.xcconfig": "#include? \"Shop.xcconfig\"\nON = YES\n",
        ]
        let targets = try read(sample(), configs: configs).targets
        #expect(targets.map { $0.settings["INFOPLIST_FILE"] } == ["Shop/Info.plist", "Other.plist"])
        #expect(targets[0].settings["STRING_CATALOG_GENERATE_SYMBOLS"] == "YES")
    }

    @Test func configsThatIncludeEachOtherAreReadOnce() throws {
        var configs = ["30.xcconfig": "STRING_CATALOG_GENERATE_SYMBOLS = YES\nINFOPLIST_KEY_A = deep\n"]
        for depth in 0..<30 {
            let includes = "#include \"Shop.xcconfig\"\n#include \"\(depth + 1).xcconfig\"\n"
            configs["\(depth).xcconfig"] = String(repeating: includes, count: 20)
        }
        configs["Shop.xcconfig"] = "#include \"0.xcconfig\"\nINFOPLIST_KEY_A = top\n#include \"0.xcconfig\"\n"
        let settings = try read(sample(), configs: configs).targets[0].settings
        #expect(settings["STRING_CATALOG_GENERATE_SYMBOLS"] == "YES")
        #expect(settings["INFOPLIST_KEY_A"] == "deep")
    }

    @Test func aConfigThatIncludesItselfByEverLongerPathsComesToAnEnd() {
        #expect(FuzzTarget.xcconfig.holds(for: Array("#include \"a/A.xcconfig\"\n#include \"b/A.xcconfig\"".utf8)))
    }

    @Test func aSettingThatDoublesWithEveryLineComesToAnEnd() throws {
        let lines = String(repeating: "A = $(inherited) $(inherited)\n", count: 200)
        let settings = try read(sample(), configs: ["Shop.xcconfig": "A = b\n" + lines]).targets[0].settings
        #expect(try #require(settings["A"]).count <= 100_000)
    }

    @Test(arguments: [
        ("A = Scans codes;", "Scans codes"),
        ("A = one; two ; // why", "one; two"),
        ("A = Scans \\\n    codes \\\r\n fast", "Scans codes fast"),
        ("\u{FEFF}A = first", "first"),
        ("A[sdk=iphoneos*][arch=*] = a=b", "a=b"),
        ("B = Pro\nNAME_Pro = Shop+\nA = $(NAME_$(B)) by ${B}", "Shop+ by Pro"),
        ("B = My Shop\nA = $(B:lower) $(B:rfc1034identifier:upper) $(C:default=none)", "my shop MY-SHOP none"),
        ("A = b\nA = ${inherited} $(inherited)\nA = a $(A)", "a b b"),
        ("A = $(B)\nB = $(C)\nC = $(D)\nD = $(E)\nE = $(TARGET_NAME)", "Shop"),
        ("A = $(B) costs $(5)\nB = $(A)", "$(A) costs $(5)"),
        ("A = https:/$()/a.example by $TARGET_NAME for $US", "https://a.example by Shop for $US"),
        ("A = all\nA[config=ReleaseBeta] = beta\nA[config=Staging] = staging", "all"),
        ("A = all\nA[config=Rel*] = release", "release"),
        ("A[sdk=iphonesimulator*] = simulator\nA[sdk=iphoneos*] = device", "device"),
        ("T_Release = Live\nA = $(T_$(CONFIGURATION))", "Live"),
    ])
    func aConfigIsReadAsXcodeReadsIt(config: String, value: String) throws {
        #expect(try read(sample(), configs: ["Shop.xcconfig": config]).targets[0].settings["A"] == value)
    }

    @Test func includesAreReadUpToTheLimitAndRefusedPastIt() throws {
        func configs(including count: Int) -> [String: String] {
            ["Shop.xcconfig": (0..<count).map { "#include \"\($0).xcconfig\"\n" }.joined(), "0.xcconfig": "A = first"]
        }
        #expect(try read(sample(), configs: configs(including: 999)).targets[0].settings["A"] == "first")
        let error = #expect(throws: L10nError.self) { try read(sample(), configs: configs(including: 1_000)) }
        #expect(error?.description.hasPrefix("Shop.xcconfig:1:1: this xcconfig file includes more than 1000") == true)
    }

    @Test func aSyntaxErrorNamesItsLine() throws {
        let text = try sample().replacingOccurrences(of: "objectVersion = 56;", with: "objectVersion = 56")
        #expect(syntaxError { _ = try read(text) }.hasPrefix("7:"))
    }

    @Test(arguments: 0..<200) func damageNeverCrashes(seed: Int) throws {
        var (dice, bytes) = (Dice(seed: seed), Array(try sample().utf8))
        for _ in 0...dice.below(3) {
            let start = dice.below(bytes.count)
            bytes.replaceSubrange(
                start..<min(bytes.count, start + dice.below(40)),
                with: dice.pick(["", "(", "}", ";", "\"", "/*", ","]).utf8)
        }
        #expect(FuzzTarget.project.holds(for: bytes))
    }
}
