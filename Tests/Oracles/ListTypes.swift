import Foundation
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// Prints the type of each name, member and call in the files whose paths are the lines of the standard input.
/// A file's module is its folder below `Sources`.
@main enum ListTypes {
    static func main() throws {
        let paths = Array(AnyIterator { readLine() })
        let sources = try paths.map { path in
            let text = ByteString([UInt8](try Data(contentsOf: URL(fileURLWithPath: path))))
            let names = SyntaxTree(text).allNodes.map(\.nameHash).uniqued()
            let module = path.pathNames.drop { $0 != "Sources" }.dropFirst().prefix(1)
            return ProgramSource(modules: Array(module), names: ProgramSource.Names(all: names)) { text }
        }
        let program = Program(sources, standIns: StandIn.apple)
        for (number, path) in paths.enumerated() {
            for node in program.syntax(ofSource: number)?.allNodes ?? [] where node.role != .callee {
                // The compiler ends a range at the start of its last token.
                let lastToken: Int? =
                    switch node.kind {
                    case .name, .member: node.nameOffset
                    case .call, .subscriptCall: node.range.upperBound - 1
                    default: nil
                    }
                guard let lastToken else { continue }
                let type = program.type(of: node)
                print(path, node.range.lowerBound, lastToken, isExact(type) ? type.description : "_", separator: "\t")
            }
        }
    }

    /// A literal, an opaque or a generic type and a library's name all stand for some type that we do not name.
    static func isExact(_ type: SwiftType) -> Bool {
        !type.contains { part in
            if case .tuple = part { return false }
            guard let nominal = part.nominal else { return true }
            return nominal.isForeign || nominal.kind == .protocolDeclaration
        }
    }
}
