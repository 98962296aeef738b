import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

/// The generated file follows its table. What it should be comes from `Generator`, which shares no code with l10n.
struct AccessorTests {
    /// Writes accessors in the layout of SwiftGen's stock template, for keys of lower-case words.
    enum Generator {
        static func file(_ texts: [String: String], table: String = "Localizable", root: String = "L10n") -> String {
            let body = lines(texts.keys.map { ($0, $0.split(separator: ".").map(String.init)) }, margin: "  ") {
                key, name in
                let text = texts[key] ?? ""
                let kinds = text.matches(of: /%(?:\d\$)?([@d])/).map { $0.1 == "@" ? "Any" : "Int" }
                let values = kinds.enumerated().map {
                    $1 == "Any" ? "String(describing: p\($0 + 1)), " : "p\($0 + 1), "
                }
                let call = "\(root).tr(\"\(table)\", \"\(key)\", \(values.joined())fallback: \"\(text)\")"
                let list = kinds.enumerated().map { "_ p\($0 + 1): \($1)" }.joined(separator: ", ")
                let member =
                    kinds.isEmpty
                    ? ["public static let \(name) = \(call)"]
                    : ["public static func \(name)(\(list)) -> String {", "  return \(call)", "}"]
                return ["/// \(text)"] + member
            }
            return """
                // Generated using SwiftGen

                import Foundation

                public enum \(root) {
                \(body.joined(separator: "\n"))
                }

                extension \(root) {
                  private static func tr(_ table: String, _ key: String, _ args: CVarArg..., fallback value: String) -> String {
                    String(format: Bundle.main.localizedString(forKey: key, value: value, table: table), arguments: args)
                  }
                }

                """
        }

        static func name(_ segment: String) -> String {
            segment.split(separator: "_").map(\.capitalized).joined()
        }

        private static func lines(_ keys: [(String, [String])], margin: String, member: (String, String) -> [String])
            -> [String]
        {
            let own = keys.filter { $0.1.count == 1 }.sorted { $0.0 < $1.0 }.flatMap { key, path in
                let word = name(path[0]).lowercasedFirst
                return member(key, ["continue", "left"].contains(word) ? "`\(word)`" : word).map { margin + $0 }
            }
            let groups = Dictionary(grouping: keys.filter { $0.1.count > 1 }) { $0.1[0] }.sorted { $0.key < $1.key }
            return own
                + groups.flatMap { segment, inner in
                    ["\(margin)public enum \(name(segment)) {"]
                        + lines(inner.map { ($0, Array($1.dropFirst())) }, margin: margin + "  ", member: member) + [
                            "\(margin)}"
                        ]
                }
        }
    }

    static let table = "App/en.lproj/Localizable.strings"
    static let generated = "App/Strings.swift"
    static let texts = ["boat.name": "Name", "boat.crew.size": "%d on board", "done": "Done", "dock.old_sign": "Sign"]
    static let uses = "let all = [L10n.Boat.name, L10n.Boat.Crew.size(2), L10n.done]\n"

    static func strings(_ texts: [String: String]) -> String {
        texts.sorted { $0.key < $1.key }.map { "\"\($0)\" = \"\($1)\";\n" }.joined()
    }

    static func app(_ texts: [String: String] = texts, uses: String = uses) throws -> Sandbox {
        try Sandbox([
            ".l10n.json": #"{"languages": ["en"]}"#, table: strings(texts), generated: Generator.file(texts),
            "App/Boat.swift": uses,
        ])
    }

    @Test(arguments: 0..<6) func anySequenceOfEditsGivesTheGeneratorsFile(seed: Int) throws {
        var dice = Dice(seed: seed)
        var texts = Self.texts
        let app = try Self.app(uses: "let done = L10n.done\n")
        for step in 0..<10 {
            let path = [
                dice.pick(["", "boat.", "boat.crew.", "air.", "zone.far_away."]),
                dice.pick(["aft", "left", "top_sail", "continue"]),
            ]
            let (fresh, old) = (path.joined(), dice.pick(texts.keys.filter { $0 != "done" }.sorted() + ["done"]))
            let text = dice.pick(["Plain \(step)", "For %@", "%1$d of %2$@"])
            switch dice.pick(["add", "add", "rename", "set", "remove", "sync"]) {
            case "add" where texts[fresh] == nil:
                app.run(["add", fresh, "--text", "en=\(text)"])
                texts[fresh] = text
            case "rename" where texts[fresh] == nil && old != "done":
                app.run(["rename", old, fresh])
                texts[fresh] = texts.removeValue(forKey: old)
            case "set" where old != "done":
                app.run(["set", old, "--text", "en=\(text)"])
                texts[old] = text
            case "remove" where old != "done":
                app.run(["remove", old])
                texts[old] = nil
            default:
                texts[old] = old == "done" ? "Done \(step)" : nil
                texts[fresh] = text
                try app.write(Self.table, Self.strings(texts))
                app.run("sync")
            }
            #expect(try app.read(Self.generated) == Generator.file(texts), "seed \(seed), step \(step)")
            app.run("sync --check")
        }
    }

    @Test func aRenameRewritesTheUsesAndPruneTakesTheNamespace() throws {
        let app = try Self.app()
        app.run("rename boat.* ship.*")
        app.run("prune")
        #expect(try app.read("App/Boat.swift") == "let all = [L10n.Ship.name, L10n.Ship.Crew.size(2), L10n.done]\n")
        #expect(
            try app.read(Self.generated)
                == Generator.file(["ship.name": "Name", "ship.crew.size": "%d on board", "done": "Done"]))
    }

    @Test func aUseThatWaitsForItsAccessorGetsIt() throws {
        var texts = ["faq.header.text": "Questions"]
        let app = try Self.app(texts, uses: "let all = [L10n.Faq.Header.text, L10n.Gift.Header.text]\n")
        texts["gift.header.text"] = "Gifts"
        try app.write(Self.table, Self.strings(texts))
        app.run("sync")
        #expect(try app.read(Self.generated) == Generator.file(texts))
    }

    @Test(arguments: ["{\n  }", "{}"]) func anEmptiedNamespaceIsFilledAgain(body: String) throws {
        let texts = ["boat.name": "Name", "cart.total": "Total", "dock.sign": "Sign"]
        let app = try Self.app(texts, uses: "let name = L10n.Boat.name\n")
        let emptied = Generator.file(texts).replacing(/enum Cart \{[^}]*\}/, with: "enum Cart \(body)")
        #expect(!emptied.contains("total"))
        try app.write(Self.generated, emptied)
        app.run("sync")
        #expect(try app.read(Self.generated) == Generator.file(texts))
    }

    @Test(arguments: ["{ static let x = 1 }", "{ /* soon */ }"]) func aTypeOnOneLineIsLeftAlone(body: String) throws {
        let texts = ["boat.name": "Name"]
        let app = try Self.app(texts, uses: "let name = L10n.Boat.name\n")
        let file = Generator.file(texts).replacing("enum L10n {\n", with: "enum L10n {\n  enum Cart \(body)\n")
        try app.write(Self.generated, file)
        app.run("add cart.total --text en=Total", expecting: 1)
        #expect(try app.read(Self.generated) == file)
    }

    @Test func anEarlyGeneratorsNamespacesKeepNoInnerCapital() throws {
        let app = try Self.app(["myBoat.name": "Name", "myDock.sign": "Sign"], uses: "let name = L10n.Myboat.name\n")
        app.run("rename myBoat.name myShip.name")
        #expect(try app.read("App/Boat.swift") == "let name = L10n.Myship.name\n")
        #expect(try app.read(Self.generated) == Generator.file(["myShip.name": "Name", "myDock.sign": "Sign"]))
    }

    @Test func theSeparatorMayBeAnUnderscore() throws {
        func underscored(_ text: String) -> String {
            text.replacing(/"(\w+)\.(\w+)"/) { "\"\($0.1)_\($0.2)\"" }
        }
        let texts = ["boat.name": "Name", "dock.sign": "Sign"]
        let app = try Self.app(texts, uses: "let name = L10n.Boat.name\n")
        try app.write(Self.table, underscored(Self.strings(texts)))
        try app.write(Self.generated, underscored(Generator.file(texts)))
        app.run("rename boat_name ship_name")
        #expect(try app.read("App/Boat.swift") == "let name = L10n.Ship.name\n")
        #expect(
            try app.read(Self.generated) == underscored(Generator.file(["ship.name": "Name", "dock.sign": "Sign"])))
    }

    @Test func otherParametersWaitForTheUses() throws {
        let app = try Self.app()
        #expect(try app.runChangingNothing("set done --text en=%@", expecting: 1).err.contains("App/Boat.swift:1"))
        try app.replace("L10n.done", with: "L10n.done(name)", in: "App/Boat.swift")
        app.run("set done --text en=%@")
        #expect(try app.read(Self.generated).contains("func done(_ p1: Any)"))
    }

    @Test func twoKeysCannotShareAnAccessor() throws {
        let said = try Self.app().runChangingNothing("add dock.oldSign --text en=Other", expecting: 1).err
        #expect(said.contains("'dock.oldSign' would get the accessor L10n.Dock.oldSign, which 'dock.old_sign' has"))
    }

    @Test func extractWritesAccessorsAndSharesEqualTexts() throws {
        let app = try Self.app()
        try app.write(
            "App/Boat/Deck.swift",
            #"func deck(name: String) { Text("Done"); Text("Half is 50%"); Text("Hello \(name)") }"#)
        app.run("extract")
        #expect(
            try app.read("App/Boat/Deck.swift")
                == "func deck(name: String) { Text(L10n.done); Text(L10n.Boat.half50Percent); Text(L10n.Boat.hello(name)) }"
        )
        #expect(try app.read(Self.table).contains(#""boat.half_50_percent" = "Half is 50%%";"#))
        #expect(try app.findings() == ["unused-key dock.old_sign"])
    }

    @Test func aKeyMovesToTheAccessorsOfItsNewTable() throws {
        let app = try Self.app()
        try app.write("App/en.lproj/Extra.strings", Self.strings(["more": "More"]))
        try app.write("App/Extra.swift", Generator.file(["more": "More"], table: "Extra", root: "Extras"))
        app.run("move done --to Extra")
        #expect(
            try app.read("App/Extra.swift")
                == Generator.file(["more": "More", "done": "Done"], table: "Extra", root: "Extras"))
        #expect(try app.read("App/Boat.swift").contains(", Extras.done]"))
        app.run("move boat.name --to Boats")
        #expect(try app.read(Self.generated).contains(#"let name = L10n.tr("Boats", "boat.name""#))
        try app.write("swiftgen.yml", "strings:\n  inputs: App/en.lproj\n")
        #expect(try app.runChangingNothing("move boat.crew.size --to Crew", expecting: 1).err.contains("swiftgen.yml"))
    }

    @Test func anExcludedFileIsLeftToTheGenerator() throws {
        let app = try Self.app()
        try app.write(".l10n.json", #"{"languages": ["en"], "exclude": ["Strings.swift"]}"#)
        #expect(app.run("rename done finished").out.contains("run the generator"))
        #expect(try app.read("App/Boat.swift").contains("L10n.finished"))
        #expect(try app.read(Self.generated) == Generator.file(Self.texts))
    }

    @Test(arguments: [
        ("R.string.localizable.boatOld_name()", "R.string.localizable.shipNew_name()"),
        ("AppStrings.Boat.oldName", "AppStrings.Ship.newName"), ("L10n.boatOldName", "L10n.shipNewName"),
    ])
    func usesOfSymbolsThatTheBuildGeneratesFollow(old: String, new: String) throws {
        let app = try Sandbox([
            Self.table: Self.strings(["boat.old_name": "Name"]), "App/Boat.swift": "let name = \(old)\n",
        ])
        app.run("rename boat.old_name ship.new_name")
        #expect(try app.read("App/Boat.swift") == "let name = \(new)\n")
    }

    @Test func aTableBehindAGeneratorBecomesACatalogOnRequest() throws {
        let app = try Self.app()
        try app.write("swiftgen.yml", "strings:\n  inputs: App/en.lproj\n")
        try app.write("fastlane/Fastfile", "# Localizable.strings\nupload('App/en.lproj/Localizable.strings')\n")
        let said = try app.runChangingNothing("migrate --delete-legacy").out
        #expect(said.contains("swiftgen.yml:2:") && said.contains("Fastfile:2:") && !said.contains("Fastfile:1:"))
        #expect(app.run("migrate --delete-legacy --force").out.contains("swiftgen.yml:2:"))
        app.run("add boat.mast --text en=Mast")
        #expect(try app.read(Self.generated) == Generator.file(Self.texts.merging(["boat.mast": "Mast"]) { $1 }))
        #expect(try app.read("App/Boat.swift") == Self.uses)
    }

    @Test(arguments: [
        (["boat.aft": "Aft"], ["boat.bow": "For %@"]),
        (["sea.wave": "Wave"], ["sea.calm": "Calm", "air.wind": "Wind"]),
    ])
    func additionsOfTwoBranchesMergeInTheGeneratorsOrder(ours: [String: String], theirs: [String: String]) throws {
        func file(_ more: [String: String]...) -> String {
            Generator.file(more.reduce(Self.texts) { $0.merging($1) { $1 } })
        }
        for (first, second) in [(ours, theirs), (theirs, ours)] {
            let app = try Sandbox(["base": file(), "ours": file(first), "theirs": file(second)])
            app.run("merge base ours theirs --path Strings.swift")
            #expect(try app.read("ours") == file(ours, theirs))
        }
    }

    @Test func aNewTextFollowsAMemberThatTheOtherBranchRenamed() throws {
        let app = try Sandbox([
            "base": Generator.file(["boat.name": "Name", "done": "Done"]),
            "ours": Generator.file(["ship.hull.title": "Name", "done": "Done"]),
            "theirs": Generator.file(["boat.name": "Its name", "done": "Done"]),
        ])
        app.run("merge base ours theirs --path Strings.swift")
        #expect(try app.read("ours") == Generator.file(["ship.hull.title": "Its name", "done": "Done"]))
    }

    @Test func twoTextsForOneMemberClash() throws {
        let app = try Sandbox(
            ["base": "Done", "ours": "Ready", "theirs": "Over"].mapValues { Generator.file(["done": $0]) })
        #expect(
            app.run("merge base ours theirs --path Strings.swift", expecting: 1).err.contains(
                "both sides changed 'done'"))
        #expect(try app.read("ours").contains("<<<<<<< ours"))
    }
}
