import L10nSyntax
import L10nText
import Testing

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
        #expect(SwiftFile(ByteString(source)).stringLiterals.map(\.value.withHolesShown.string) == literals)
        #expect(SwiftFile(ByteString(source)).failure == nil)
    }
}
