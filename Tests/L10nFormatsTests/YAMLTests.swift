import L10nFormats
import L10nText
import Testing

@testable import L10nTestSupport

struct YAMLTests {
    private func spelled(_ node: YAMLNode) -> String {
        switch node.kind {
        case .scalar: node.text.string
        case .sequence: "[" + node.items.map(spelled).joined(separator: "|") + "]"
        case .mapping: "{" + node.members.map { "\($0.key.text)=\(spelled($0.value))" }.joined(separator: "|") + "}"
        }
    }

    @Test(arguments: [
        ("a: 1.10 # note\nb:\n- x\n- y: z\n  w:", "{a=1.10|b=[x|{y=z|w=}]}"),
        ("\u{FEFF}---\r\na: [x, {b: c},\r\n  'it''s']\r\n", "{a=[x|{b=c}|it's]}"),
        ("a: one\n  two\n\n  three", "{a=one two\nthree}"),
        ("a: |\n  x\n   y\nb: >-\n  x\n  y\n", "{a=x\n y\n|b=x y}"),
        (#"a: "x\ty\u00e9""#, "{a=x\tyé}"),
        ("a: &base {x: 1, y: 2}\nb:\n  <<: *base\n  y: 3", "{a={x=1|y=2}|b={x=1|y=3}}"),
        ("url: https://a.example/b#c", "{url=https://a.example/b#c}"),
    ])
    func valuesAreReadAsTexts(text: String, expected: String) throws {
        #expect(spelled(try YAMLReader.root(of: ByteString(text), at: "a.yml")) == expected)
    }

    @Test func faultsAndLimitsAreNamed() {
        let doubling = (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]\n" }
        let causes = [
            "a:\n\tb: c": "a tab cannot indent",
            "a: 'b": "never closed",
            "a: *b": "no anchor &b",
            "a:\n    b: c\n  d: e": "indented unlike",
            "a: b\n---\nc: d": "a second document",
            String(repeating: "[", count: 100): "nested more than 48",
            "a0: &a0 [x, x]\n" + doubling.joined(): "more than 1000000 values",
            String(repeating: "x", count: 5 << 20): "larger than 4 MB",
        ]
        for (text, cause) in causes {
            #expect(syntaxError { _ = try YAMLReader.root(of: ByteString(text), at: "a.yml") }.contains(cause))
        }
    }
}
