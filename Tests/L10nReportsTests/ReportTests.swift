import Foundation
import L10nCLI
import L10nFormats
import L10nText
import Testing

@testable import L10nTestSupport

struct ReportTests {
    @Test func usersTextStaysTextInEveryReport() throws {
        let key = "<script>x</script> 100%\n::error::\"a\", b | ]]> \u{1B}[31m @you"
        let sandbox = try Sandbox(["Localizable.xcstrings": catalog([(key, entry(["en": "Text"])), ("Yes", done)])])
        func report(_ format: String) -> String { sandbox.run("check --quiet --format \(format)", expecting: 1).out }
        for format in ["text", "xcode", "github"] { #expect(report(format).utf8.count { $0 < 0x20 } == 1) }
        #expect(
            report("github").hasPrefix(
                "::error file=Localizable.xcstrings,line=4,col=5,title=missing-translation::'<script>x</script> 100%25%0A"
            ))
        #expect(try json(report("json"))["findings"]?.elements?.first?["key"] == JSONValue(key))
        #expect(try json(report("gitlab")).elements?.first?["severity"] == "major")
        #expect(try json(report("sarif"))["runs"]?.elements?.first?["results"]?.elements?.count == 1)
        #expect(try XMLReader.tree(of: Array(report("junit").utf8)).child("testsuite")?["failures"] == "1")
        #expect(report("markdown").contains("b \\| \\]\\]&gt;") && !report("markdown").contains("<script>"))
        #expect(!sandbox.run("status --format html").out.contains("<script>x"))
    }

    @Test func longRunsFoldOnlyInText() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog((0..<30).map { ("Key \($0)", [:]) } + [("Total", done)])
        ])
        #expect(sandbox.run("check", expecting: 1).out.contains("… and 25 more findings; pass --all"))
        #expect(sandbox.run("check --all --quiet", expecting: 1).out.split(separator: "\n").count == 30)
        #expect(try sandbox.findings().count == 30)
    }

    @Test func theWorstComesFirstAndACauseIsOneLine() throws {
        let gaps = (0..<60).map { ("Row \($0)", entry(["en": "Row"])) }
        let crash = entry(["en": "%lld left", "es": "%@ más", "fr": "%@ de plus", "it": "%@ in più"])
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(gaps + [("Stock", crash)]),
            "A.swift": (gaps.map(\.0) + ["Stock"]).map { "show(String(localized: \"\($0)\"))\n" }.joined(),
            "B.swift": (0..<60).map { "label.text = \"Some text \($0)\"\n" }.joined(),
        ])
        let lines = sandbox.run("check", expecting: 1).out.components(separatedBy: "\n")
        #expect(lines[0].hasSuffix("[placeholder-mismatch] (also in fr, it)"))
        #expect(lines[1].contains("[missing-translation]") && lines.count <= 40)
    }

    @Test func theFirstRunIsShortAndSaysWhatToDoNext() throws {
        let keys = (0..<40).map { "row.n\($0)" }
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog((keys + ["Spare", "a-b"]).map { ($0, entry(["en": "Text"])) }),
            "Rows.swift": keys.map { "show(Text(\"\($0)\"))\n" }.joined(),
            "Open.swift": String(repeating: "NSLocalizedString(\"\\(a)-\\(b)\", comment: \"\")\n", count: 9)
                + "LocalizedStringKey(feed.line)",
        ])
        let lines = sandbox.run("check", expecting: 1).out.split(separator: "\n")
        #expect(lines.count < 11 && lines[0].hasPrefix("error: no table has es, so 40 texts are missing"))
        #expect(lines.contains { $0.hasPrefix("Which keys arrive at run time? Open.swift:10, ") })
        #expect(lines.contains { $0.hasPrefix("Next: `l10n init`") })
        #expect(sandbox.run("check --all", expecting: 1).out.components(separatedBy: "Blind spot at").count == 11)
    }

    @Test(arguments: ["keys", "status"]) func aBrokenTranslationLeavesTheRestToBeTold(command: String) throws {
        let sandbox = try Sandbox(["en.lproj/Cart.strings": "total = Total;", "fr.lproj/Cart.strings": "total = ;"])
        let run = sandbox.run(command + " --format json", expecting: 2)
        #expect(run.out.contains("\"table\": \"Cart\"") && run.err.contains("fr.lproj/Cart.strings:1"))
    }

    @Test func codeHostsGetWhatTheyNeed() throws {
        let line = #"let 説明🙂 = Text("Hello there")"#
        let sandbox = try Sandbox(cart: ["a": done])
        try sandbox.write("Two.swift", "import SwiftUI\n" + String(repeating: line + "\n", count: 11))
        let github = sandbox.run("check --format github")
        #expect(github.out.contains("(Two.swift:12)\n") && github.err.contains("only 10"))
        #expect(sandbox.run("check --format junit").out.contains(#"name="hardcoded-text Hello there (11)""#))
        let run = try #require(try json(sandbox.run("check --format sarif").out)["runs"]?.elements?.first)
        let place = run["results"]?.elements?.first?["locations"]?.elements?.first?["physicalLocation"]
        #expect(run["columnKind"] == "utf16CodeUnits" && place?["region"]?["startColumn"]?.integer == 17)
        #expect(run["tool"]?["driver"]?["rules"]?.elements?.allSatisfy { $0["help"]?["text"] != nil } == true)
    }

    @Test func noTextBecomesALinkOrSteersATerminal() throws {
        let sandbox = try Sandbox(cart: ["a": done])
        try sandbox.commit()
        sandbox.run([
            "set", "cart.row.a", "--text", "es=https://example.com WWW.example.com #12 GH-12 \u{9B}2J\u{202E}",
        ])
        let markdown = sandbox.run("diff --format markdown").out
        for link in ["s://", "WWW.", "#12", "GH-12"] { #expect(!markdown.contains(link)) }
        #expect(sandbox.run("diff --format json").out.contains(#"\u009b2J\u202e"#))
        var shown = ""
        var terminal = Environment(directory: sandbox.url.path, write: { shown += $0 }, writeError: { _ in })
        terminal.isTerminal = true
        #expect(CLI.run(["set", "cart.row.a", "--text", "es=Suma", "--dry-run"], in: terminal) == .success)
        #expect(shown.contains(#"\u{9B}2J\u{202E}"#))
    }

    @Test(arguments: ["text", "markdown", "html"]) func statusOpensWithWhatStandsInTheWay(format: String) throws {
        let app = try Sandbox(cart: [
            "a": entry(["en": "Pay it now"]), "b": entry(["en": "Your cart", "es": unit("Tu cesta", "needs_review")]),
        ])
        let said = app.run("status --format \(format)").out
        #expect(
            ["Not ready to ship", "Spanish lacks 1 text (3 words).", "Spanish has 1 text (2 words) to review."]
                .allSatisfy(said.contains))
        app.run("set cart.row.a --text es=Paga")
        app.run("approve --languages es")
        try app.commit()
        #expect(app.run("status --format \(format)").out.contains("Ready to ship"))
        #expect(app.run("status --format html").out.contains("at commit "))
    }
}
