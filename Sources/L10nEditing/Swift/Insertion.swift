import L10nSyntax
import L10nText

/// A declaration on its way into a file. Those for one namespace go in together, and share any new ones below it.
struct Insertion {
    let block: CodeBlock
    let spot: InsertionSpot
    /// The file whose imports the block was written for.
    let origin: SwiftFile?

    /// Names that need no import beyond Foundation.
    private static let basicNames: Set<String> = [
        "String", "LocalizedStringResource", "NSLocalizedString", "Bundle", "Int", "Int32", "Int64", "Double",
    ]

    static func newFileText(with all: [Insertion]) -> ByteString {
        let lineEnding: ByteString = all[0].spot.style?.text.lineEnding ?? "\n"
        let modules: [String] = (["Foundation"] + all.flatMap(\.imports)).uniqued()
        return ByteString(modules.map { "import \($0)\(lineEnding)" }.joined())
            + ByteString(groups(of: all).flatMap { lineEnding + code(of: $0).text(lineEnding: lineEnding) })
    }

    /// `all` are for one file.
    static func splices(for all: [Insertion]) -> [Splice] {
        guard let file = all[0].spot.style else { return [] }
        let missing: [String] = all.flatMap(\.imports).uniqued().filter { !file.importedModules.contains($0) }
        return missing.map(file.importSplice)
            + groups(of: all).map { splice(adding: code(of: $0), at: $0[0].spot, in: file.text) }
    }

    private var imports: [String] {
        block.freeNames.allSatisfy { Self.basicNames.contains($0.text) || $0.text == spot.namespace[0] }
            ? [] : origin?.importedModules ?? []
    }

    private static func groups(of all: [Insertion]) -> [[Insertion]] {
        let byNamespace: [[String]: [Insertion]] = Dictionary(grouping: all, by: \.spot.namespace)
        return all.map(\.spot.namespace).uniqued().compactMap { byNamespace[$0] }
    }

    private static func code(of group: [Insertion]) -> CodeBlock {
        let (spot, members): (InsertionSpot, CodeBlock) = (group[0].spot, nested(group, depth: 0))
        return spot.host == nil
            ? members.wrapped(in: "extension \(SwiftSpelling.path(spot.namespace))", indent: spot.indent) : members
    }

    private static func nested(_ group: [Insertion], depth: Int) -> CodeBlock {
        func inner(_ insertion: Insertion) -> String? { insertion.spot.newNamespaces.dropFirst(depth).first }
        let (spot, byName): (InsertionSpot, [String?: [Insertion]]) = (
            group[0].spot, Dictionary(grouping: group, by: inner)
        )
        return CodeBlock(
            joining: (byName[nil] ?? []).map(\.block)
                + group.compactMap(inner).uniqued().map {
                    nested(byName[$0] ?? [], depth: depth + 1).wrapped(
                        in: "\(spot.namespaceModifier)enum \($0)", indent: spot.indent)
                })
    }

    private static func splice(adding code: CodeBlock, at spot: InsertionSpot, in text: ByteString) -> Splice {
        let lineEnding: ByteString = text.lineEnding
        guard let host = spot.host, let end = host.bodyRange?.upperBound else {
            return Splice(at: text.count, lineEnding + code.text(lineEnding: lineEnding))
        }
        let margin: ByteString = text.indentation(at: host.range.lowerBound)
        let lines: ByteString = code.indented(by: margin + spot.indent).text(lineEnding: lineEnding)
        guard text.startsLine(at: end) else { return Splice(at: end, lineEnding + lines + margin) }
        let members: [Declaration] = host.children
        let isSpaced: Bool =
            code.standsApart || members.last.map { standsApart($0, after: members.dropLast().last) } == true
        let hasGap: Bool = members.isEmpty || text.slice(0..<text.lineStart(at: end)).hasSuffix(lineEnding + lineEnding)
        return Splice(at: text.lineStart(at: end), (isSpaced && !hasGap ? lineEnding : .empty) + lines)
    }

    /// Whether a member has several lines, or a blank one above it.
    private static func standsApart(_ member: Declaration, after previous: Declaration?) -> Bool {
        let file: SwiftFile = member.file
        guard file.line(at: member.range.lowerBound) == file.line(at: member.range.upperBound - 1) else {
            return member.body != nil
        }
        let top: Int = (file.comments(above: member.range.lowerBound).last?.range ?? member.range).lowerBound
        return previous.map { $0.body == nil && file.line(at: top) > file.line(at: $0.range.upperBound - 1) + 1 }
            == true
    }

}

extension SwiftFile {
    /// Those that every build imports.
    var importedModules: [String] {
        declarations.filter { $0.kind == .import && $0.clause == nil }.compactMap { $0.name?.text }
    }

    func importSplice(_ module: String) -> Splice {
        let first: Int =
            declarations.first { $0.clause == nil }.map { text.lineStart(at: Removal.extent(of: $0).lowerBound) } ?? 0
        return Splice(at: first, "import \(module)\(text.lineEnding)")
    }
}
