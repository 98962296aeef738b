import L10nText
import Testing

@testable import L10nTestSupport

/// The short cuts that large projects take must not change a result.
struct LargeProjectTests {
    @Test(arguments: [1, 60_000]) func aDataFileNamesAKeyAtAnySize(rows: Int) throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": #""tip.first" = "A"; "tip.last" = "B"; "tip.dead" = "C";"#,
            "App.swift": #"let first = String(localized: "tip.first")"#,
            "places.json": "[" + String(repeating: #"{"name": "Somewhere"},"#, count: rows) + #""tip.last"]"#,
        ])
        #expect(try sandbox.verdicts() == ["tip.first": "used", "tip.last": "possibly-used", "tip.dead": "unused"])
    }

    @Test func aKeyThatManyPackagesShareIsJudgedInEach() throws {
        let sandbox = try Sandbox()
        for number in 0..<24 {
            let folder = "M\(number)/Sources/M\(number)"
            try sandbox.write(
                "M\(number)/Package.swift", #"let package = Package(targets: [.target(name: "M\#(number)")])"#)
            try sandbox.write("\(folder)/Localizable.xcstrings", catalog([("button.ok", entry(["en": "OK"]))]))
            try sandbox.write(
                "\(folder)/View.swift", number == 20 ? "" : #"let ok = String(localized: "button.ok", bundle: .module)"#
            )
        }
        let keys = try #require(try json(sandbox.run("keys --format json").out)["keys"]?.elements)
        #expect(keys.count == 24)
        #expect(keys.filter { $0["verdict"]?.text == "used" }.count == 23)
    }

    @Test(arguments: 0..<6) func manyCommentsSilenceTheirOwnLines(seed: Int) throws {
        var dice = Dice(seed: seed)
        var (lines, expected, isOff) = ([String](), [Int](), false)
        for _ in 0..<60 {
            let text = #"Text("Some words here")"#
            let rule = dice.pick(["hardcoded-text", "all"])
            switch dice.below(5) {
            case 0: lines.append("\(text) // l10n:disable:this \(rule)")
            case 1: lines += ["// l10n:disable:next \(rule)", text]
            case 2:
                lines.append(isOff ? "// l10n:enable hardcoded-text" : "// l10n:disable \(rule)")
                isOff.toggle()
            default:
                lines.append(text + dice.pick(["", " // l10n:disable:this unused-key"]))
                if !isOff { expected.append(lines.count) }
            }
        }
        let sandbox = try Sandbox(cart: ["total": entry(["en": "Total", "es": "Suma"])])
        try sandbox.write("Screen.swift", lines.asLines)
        let report = try json(sandbox.run("check --only hardcoded-text --format json").out)
        #expect(report["findings"]?.elements?.map { $0["line"]?.integer } == expected)
    }
}
