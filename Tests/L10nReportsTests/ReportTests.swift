import Foundation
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
        let sandbox = try Sandbox(["Localizable.xcstrings": catalog((0..<30).map { ("Key \($0)", [:]) })])
        let text = sandbox.run("check", expecting: 1).out
        #expect(
            text.contains("… and 20 more missing-translation errors for es; pass --all")
                && text.contains("\"languages\": [\"en\"]"))
        #expect(sandbox.run("check --all --quiet", expecting: 1).out.split(separator: "\n").count == 30)
        #expect(try sandbox.findings().count == 30)
    }
}
