import Foundation
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import Testing

/// `Tests/Oracles/syntax` compares whole files with SwiftParser. These are the shapes that other modules rely on.
struct ParserTests {
    /// With parentheses around each node that has children.
    private func shape(_ node: SyntaxNode) -> String {
        let parts = node.children.map(shape)
        if parts.isEmpty { return node.text.string }
        if [.argument, .element].contains(node.kind), parts.count == 1 { return parts[0] }
        let isList = [.sourceFile, .arguments].contains(node.kind)
        let head = node.kind == .binary || node.kind == .member ? node.name : "\(node.kind)"
        return isList ? parts.joined(separator: "; ") : "\(head)(\(parts.joined(separator: ", ")))"
    }

    @Test(arguments: [
        ("a + b * c - d", "-(+(a, *(b, c)), d)"), ("a ?? b ?? c", "??(a, ??(b, c))"),
        ("a as String + b", "+(cast(a, String), b)"),
        ("a = b ? c : d ? e : f", "=(a, ternary(b, c, ternary(d, e, f)))"),
        ("try? a ?? b", "effect(??(a, b))"), ("a\n-b", "a; prefix(b)"), ("a\n- b", "-(a, b)"),
        ("f(Result<Int, Error>.x, b)", "call(f, x(name(Int, Error)); b)"),
        ("f(a < b, c > d)", "call(f, <(a, b); >(c, d))"),
        ("a as? B<C<D>>?", "cast(a, optionalType(typeName(typeName(D))))"),
        ("a?.b!", "forceUnwrap(b(optionalChain(a)))"),
        ("f { a } b: { c }", "call(f, closure(a), closure(c))"), ("if f { a }", "ifExpression(f, block(a))"),
        ("a\n#if X\n.b\n#else\n.c\n#endif\n.d", "d(c(b(a)))"), ("#if X\n.b\n#else\n.c\n#endif", ".b; .c"),
        (#""a\(b, c: d)""#, "string(b; d)"), ("x ? true: nil", "ternary(x, true, nil)"),
    ])
    func expressions(code: String, expected: String) { #expect(shape(SyntaxTree(ByteString(code)).root) == expected) }

    @Test(arguments: ["let = = ;", "func 1 -> ,", "x +", "struct { case }", "if { else }", "@", "f(a b c)", "\"open"])
    func whatFollowsAFaultIsStillRead(fault: String) {
        let tree = SyntaxTree(ByteString("func f() { \(fault)\n}\nstruct Cart { var total = 1 }"))
        #expect(tree.allNodes.contains { $0.kind == .binding && $0.text == "total = 1" })
    }

    @Test func aLiteralIsFoundWithoutReadingOtherBodies() throws {
        let code: ByteString = "func a() { one() }\nfunc b() { two(\"x\") }"
        let literal = try #require(SyntaxTree(code).string(at: Position(line: 2, column: 16)))
        #expect(literal.ancestors.map(\.kind) == [.argument, .arguments, .call, .block, .function, .sourceFile])
    }

    @Test func theStandInsParseInFull() {
        let nodes = (StandIn.standardLibrary + StandIn.apple).flatMap(\.syntax.allNodes)
        #expect(nodes.filter { $0.kind == .unknown }.map(\.position) == [])
    }

    /// A Mac gives a thread this much.
    @Test(arguments: ["try ", "- ", "a ? ", "A<", "() -> ", "if ", "if a {} else ", "\\", "let ", "a.b + ", "x as "])
    func nestingFitsASmallStack(piece: String) async {
        let count = await withCheckedContinuation { continuation in
            let code = ByteString(
                "let a: " + String(repeating: piece, count: 300) + "\n" + String(repeating: piece, count: 300) + "z")
            let thread = Thread { continuation.resume(returning: SyntaxTree(code).allNodes.count) }
            thread.stackSize = 512 << 10
            thread.start()
        }
        #expect(count > 2)
    }
}
