import L10nSyntax
import L10nText
import Testing

struct ViewTests {
    private func name(_ text: String, in code: String) throws -> Name {
        try #require(SwiftFile(ByteString(code)).usedNames.last { $0.text == text })
    }

    @Test func aCallHasItsArgumentsWhateverStandsBetweenThem() throws {
        let call = try #require(try name("f", in: "a.b\n  .f(\"x, y\", /* , */ to: g(1, 2), // ,\n by: [1, 2])").call)
        #expect(call.arguments.map { "\($0.label)=\($0.value.text)" } == ["=\"x, y\"", "to=g(1, 2)", "by=[1, 2]"])
        #expect(call.callee.receiver?.text == "a.b")
    }

    @Test func anExpressionSplitsIntoItsAlternativesAndSummands() throws {
        let value = try #require(
            try name("f", in: #"f((a ? b ?? "c" : d ? "e" + g : h))"#).call?.arguments.first?.value)
        #expect(value.alternatives.map(\.text) == ["b", "\"c\"", "\"e\" + g", "h"])
        #expect(value.alternatives[2].summands.map(\.text) == ["\"e\"", "g"])
    }

    @Test func declarationsKnowTheirExtentAndPlace() {
        let file = SwiftFile(
            """
            public extension A.B {
                @available(*, deprecated)
                static let url = "https://x" // }
                    + "y"
                #if DEBUG
                enum C { case d, e }
                #endif
            }
            """)
        #expect(file.declarations.map(\.kind) == [.typeExtension, .property, .enumeration, .cases])
        let property = file.declarations[1]
        #expect(property.whole.text.hasPrefix("@available") && property.whole.text.hasSuffix("+ \"y\""))
        #expect(property.access == .public && property.isStatic && property.clause == nil)
        #expect(file.declarations[2].typePath == ["A", "B", "C"])
        #expect(file.declarations[2].clause?.condition?.text == "DEBUG")
        #expect(file.declarations[3].cases.map(\.name.text) == ["d", "e"])
    }

    @Test(
        arguments: [
            ("f(a, b)", "b", "c", nil), ("f(a, b)", "a", "", "a separator would stand alone"),
            ("f(a)\ng()", ")\n", "\n", "never closed"), ("let a = 1; f()", ";", " //", "read differently"),
            ("#if A\nf()\n#endif", "#endif", "", "its other end"),
            ("enum E: String { case a }", "case a", "", "no case"),
            ("enum E { case a, b\nvar c: Int { 1 } }", "b", "", "incomplete"),
            ("enum E { static let a = 1; static let b = 2 }", "b", "a", "declared twice"),
        ] as [(ByteString, ByteString, ByteString, String?)])
    func damageIsFoundInTheResult(code: ByteString, old: ByteString, new: ByteString, message: String?) throws {
        let start = try #require(code.find(old))
        let damage = SwiftFile(code).damage(from: [Splice(start..<start + old.count, new)])
        #expect(message.map { damage?.message.contains($0) == true } ?? (damage == nil), "\(damage as Any)")
    }
}
