import L10nModel
import L10nScanner
import L10nText
import Testing

struct RecognizerTests {
    private func facts(_ code: String) -> SourceFacts { SwiftScanner.scan(ByteString(code), path: "A.swift") }

    @Test(arguments: [
        (#"Text("a")"#, ["Localizable a"]),
        (#"Text( /* "no", */ "a" // "no")"# + "\n, tableName: \"T\")", ["T a"]),
        (#"Button(on ? "a" : "b") {}"#, ["Localizable a", "Localizable b"]),
        (#"Text(verbatim: "a"); Text(on ? name : "b")"#, []),
        (#"NSLocalizedString("a" + "b", tableName: name, comment: "c")"#, ["? ab"]),
        (#"String(localized: "\(n) left")"#, [#"Localizable \(…) left"#]),
        (#"enum L { static let a = L.tr("T", "a") }"#, ["T a"]),
    ])
    func lookupsGiveTheirTableAndKey(code: String, expected: [String]) {
        #expect(facts(code).lookups.map { "\($0.table.name ?? "?") \($0.key.withHolesShown)" } == expected)
    }

    @Test func aCallOfAWrapperIsLeftToTheFlowWalk() {
        let found = facts(#"func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }; _ = tr("a.b")"#)
        #expect(found.lookups.isEmpty && found.computedKeys.count == 1)
        #expect(found.literals.map { found.pool.slice($0.text.range) } == ["a.b"])
    }

    @Test(arguments: [
        (#"static let a = String(localized: "k")"#, true),
        (#"static var a: String { return String(localized: "k") }"#, true),
        (#"static func a(_ n: Int) -> String { let f = t("k"); return String(format: f, n) }"#, true),
        (#"static func a() { print(String(localized: "k")) }"#, false),
        (#"static var a: String { log(); return String(localized: "k") }"#, false),
        (#"static let a = { log(); return String(localized: "k") }()"#, false),
        (#"@objc static let a = String(localized: "k")"#, false),
        (#"static let a = String(localized: "k"), b = 1"#, false),
    ])
    func onlyAMemberThatDoesNothingElseCanDeclareAKey(member: String, isCandidate: Bool) {
        #expect(facts("enum K {\n\(member)\n}").members.map(\.name) == (isCandidate ? ["a"] : []))
    }

    @Test func previewsAndShownTextsAreToldApart() {
        let found = facts(
            "func f() { nameLabel.text = \"Hello\" }\n#Preview { Text(\"a\"); nameLabel.text = \"Demo\" }")
        #expect(found.displayedTexts.map(\.text) == ["Hello"])
        #expect(found.lookups.map(\.isInPreview) == [true])
    }

    @Test(arguments: [
        ("let a = \"open\nlet b = 1", "A.swift:1:9: this string has no closing quote"),
        ("/* open", "A.swift:1:1: this comment is never closed"),
        ("func f() {\n", "A.swift:1:10: this bracket is never closed"),
        ("let a = 1\n<<<<<<< HEAD\n", "A.swift:2:1: a Git conflict marker"),
        (String(repeating: "(", count: 2_000), "A.swift:1:1001: the code is nested more than 1000"),
    ])
    func aFileThatCannotBeReadWholeSaysWhy(code: String, start: String) {
        #expect(facts(code).problem?.description.hasPrefix(start) == true)
    }
}
