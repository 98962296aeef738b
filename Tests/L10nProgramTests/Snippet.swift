import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import Testing

/// A program of a few files, in which `«` and `»` mark one expression.
struct Snippet {
    let program: Program
    let marked: SyntaxNode

    init(_ code: String, besides others: [(module: String, code: String)] = []) throws {
        let texts = ([("App", code)] + others).map {
            ($0.0, ByteString($0.1).replacingAll("«", with: "").replacingAll("»", with: ""))
        }
        let sources = texts.map { module, text in
            let names = SyntaxTree(text).allNodes.map(\.nameHash)
            return ProgramSource(modules: [module], names: ProgramSource.Names(all: names)) { text }
        }
        program = Program(sources, standIns: StandIn.apple)
        let start = try #require(ByteString(code).find("«"))
        let end = try #require(ByteString(code).find("»")) - "«".utf8.count
        marked = try #require(program.syntax(ofSource: 0)?.node(spanning: start..<end))
    }

    var type: String { program.concrete(program.type(of: marked)).description }

    var expectedType: String { program.expectedType(at: marked).description }
}
