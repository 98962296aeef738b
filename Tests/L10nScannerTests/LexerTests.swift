import L10nModel
import L10nScanner
import L10nText
import Testing

@testable import L10nTestSupport

struct LexerTests {
    @Test(arguments: [
        (#"a("x\n\u{E9}\"", "y")"#, ["x\né\"", "y"]),
        (##"#"a "b" \(c) \#(d)"#"##, [#"a "b" \(c) \(…)"#]),
        (#""a \(f("(", "\(g)")) b""#, [#"a \(…) b"#, "(", #"\(…)"#]),
        ("let a = \"\"\"\r\n    one \\\r\n    two\r\n\r\n      \"three\"\r\n    \"\"\"", ["one two\n\n  \"three\""]),
        ("\"\"\"\n\"\"\" + \"\"", ["", ""]),
        (###"#"""# + "b""###, ["\"", "b"]),
        (#"/* "a" /* "b" */ "c" */ "d" // "e""#, ["d"]),
        (##"let r = #/"[a-z]+/#; let s = /"x/; "y""##, ["y"]),
        (#"let a = b / "c".count / 2; reduce(1, /) / "d".count"#, ["c", "d"]),
        (#"f(/Action.a, "b", /Action.c)"#, ["b"]),
        ("#if A\n\"a\"\n#else\n`class`(\"b\")\n#endif", ["a", "b"]),
    ])
    func literalsAreFound(source: String, literals: [String]) {
        #expect(SwiftScanner.stringLiterals(in: ByteString(source)).map(\.withHolesShown.string) == literals)
        #expect(SwiftScanner.scan(ByteString(source), path: "A.swift").problem == nil)
    }

    @Test(arguments: [
        ("let a = \"open\nlet b = 1", "A.swift:1:9: this string has no closing quote"),
        ("/* open", "A.swift:1:1: this comment is never closed"),
        ("func f() {\n", "A.swift:1:10: this bracket is never closed"),
        ("let a = 1\n<<<<<<< HEAD\n", "A.swift:2:1: a Git conflict marker"),
        (String(repeating: "(", count: 2_000), "A.swift:1:1001: the code is nested more than 1000"),
    ])
    func aFileThatCannotBeReadWholeSaysWhy(source: String, start: String) {
        #expect(SwiftScanner.scan(ByteString(source), path: "A.swift").problem?.description.hasPrefix(start) == true)
    }
}
