import Foundation
import L10nCLI
import L10nChecks
import L10nKit
import L10nText
import Testing

@testable import L10nTestSupport

struct DocsTests {
    private func page(_ path: String) throws -> String {
        try String(contentsOf: Sandbox.repository.appendingPathComponent(path), encoding: .utf8)
    }

    private func blocks(_ language: String, in path: String) throws -> [String] {
        try page(path).components(separatedBy: "```\(language)\n").dropFirst().map {
            $0.components(separatedBy: "```")[0]
        }
    }

    /// Splits a command line at spaces outside single quotes.
    private func words(_ line: Substring) -> [String] {
        line.components(separatedBy: "'").enumerated().flatMap {
            $0.isMultiple(of: 2) ? $1.split(separator: " ").map(String.init) : [$1]
        }
    }

    @Test(arguments: ["docs/rules.md", "docs/commands.md"]) func generatedPagesAreCurrent(path: String) throws {
        let text = path == "docs/rules.md" ? try Sandbox().run("rules --format markdown").out : Help.reference
        try expect(text, at: path)
    }

    @Test(arguments: [
        "commands", "sync", "usage", "ci", "translators", "editing", "formats", "projects", "extract", "translate",
    ])
    func everyExampleRuns(
        name: String
    ) throws {
        let sandbox = try Sandbox(fixture: name == "formats" ? "LegacyApp" : "ShopApp")
        try sandbox.commit()
        try sandbox.tool("git", "branch", "--move", "main")
        let lines = try blocks("sh", in: "docs/\(name).md").flatMap { $0.split(separator: "\n") }.filter {
            $0.hasPrefix("l10n ")
        }
        #expect(!lines.isEmpty)
        for line in lines {
            if line == "l10n init" { try sandbox.tool("rm", ".l10n.json") }
            // The reference's examples stand alone, and one is for an app outside the convention.
            if line.hasPrefix("l10n move") {
                try sandbox.write("Localizable.xcstrings", catalog(["settings.title": done]))
                try sandbox.write("Settings.swift", #"let title = Text("settings.title")"#)
            }
            sandbox.run(words(line).dropFirst().map { $0 == "\"$SRCROOT\"" ? sandbox.url.path : $0 })
        }
    }

    /// Each section names the fixture that its commands run on.
    @Test(arguments: ["docs/start.md", "docs/declare.md", "docs/swiftgen.md"])
    func walkthroughsShowTheRealOutput(path: String) throws {
        var (sandbox, lines, isInBlock): (Sandbox?, [String], Bool) = (nil, [], false)
        for line in try page(path).split(separator: "\n", omittingEmptySubsequences: false) {
            if let name = line.components(separatedBy: "(../Fixtures/").dropFirst().first?.prefix(while: \.isLetter) {
                sandbox = try Sandbox(fixture: String(name))
                try sandbox?.commit()
            }
            if line.hasPrefix("```") { isInBlock = line == "```console" }
            if !isInBlock || line.hasPrefix("```") || line.hasPrefix("$ ") { lines.append(String(line)) }
            if isInBlock, line.hasPrefix("$ "), let sandbox {
                lines += sandbox.run(Array(words(line).dropFirst(2))).said.split(
                    separator: "\n", omittingEmptySubsequences: false
                ).dropLast().map(String.init)
            }
        }
        try expect(lines.joined(separator: "\n"), at: path)
    }

    private func expect(_ text: String, at path: String) throws {
        if ProcessInfo.processInfo.environment["L10N_UPDATE_DOCS"] != nil {
            try Data(text.utf8).write(to: Sandbox.repository.appendingPathComponent(path))
        }
        #expect(try page(path) == text, "run `L10N_UPDATE_DOCS=1 swift test --filter DocsTests`")
    }

    @Test func theReadmeShowsTheRealOutput() throws {
        #expect(try page("README.md").contains(Sandbox(fixture: "ShopApp").run("check").out))
    }

    @Test func theRefusalOfTheProofIsTheRecordedOne() throws {
        let console = try EditFixture(name: "Rename/refused-by-target").console()
        #expect(try blocks("console", in: "docs/editing.md").contains { $0 + "[exit code 1]\n" == console })
    }

    @Test func theLibraryExampleIsTheOneThatRuns() throws {
        #expect(try blocks("swift", in: "docs/library.md") == [page("Tests/L10nCLITests/LibraryExample.swift")])
        let sandbox = try Sandbox(fixture: "ShopApp")
        #expect(try prepareRelease(in: sandbox.url.path).count == 3)
        #expect(try !sandbox.read(Sandbox.keys).contains("promo"))
    }

    @Test func theSchemaAndTheExampleNameEverySetting() throws {
        let schema = try json(page("docs/l10n.schema.json"))
        #expect(schema["properties"]?.members?.map(\.name.string) == ConfigReader.settingNames)
        #expect(schema["definitions"]?["rule"]?["enum"]?.elements == Rules.ids.map { JSONValue($0) })
        let example = try #require(try blocks("jsonc", in: "docs/configuration.md").first)
        #expect(try ConfigReader.settings(from: Array(example.utf8)).maxLength.map(\.limit) == [24])
        #expect(ConfigReader.settingNames.dropFirst().allSatisfy(example.contains))
    }

    @Test func bashCompletesCommandsOptionsAndValues() throws {
        let sandbox = try Sandbox()
        try sandbox.write("script", sandbox.run("completions bash").out)
        for (typed, expected) in [
            ("ch", "check"), ("sync --pr", "--prune"), ("check --format sa", "sarif"), ("rules unu", "unused-key"),
        ] {
            let script =
                "source ./script; COMP_WORDS=(l10n \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _l10n; echo \"${COMPREPLY[@]}\""
            #expect(try sandbox.tool("bash", "-c", script).out == expected + "\n")
        }
    }
}
