import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// The literals outside known calls that are keys by their expected type, as in `Row(title: "Cart")`.
struct TypedLookups: Sendable {
    /// A call by one of these names gets its parameters' types from elsewhere.
    private static let openCallees: [String] = [
        "init", "Self", "append", "insert", "contains", "constant", "some", "Set", "Array",
    ]

    /// By file.
    private(set) var lookups: [Int: [Lookup]] = [:]

    init(_ project: Project, program: Program, skipsUnlikelyLiterals: Bool = true) {
        let shipping = project.sources.indices.filter {
            project.sources[$0].kind == .swift && !project.sources[$0].isTest
        }
        let mayBeKey: (Literal, SourceFile) -> Bool =
            skipsUnlikelyLiterals ? Self.filter(for: project, among: shipping, program: program) : { _, _ in true }
        let suspects: [(file: Int, literals: [Literal])] = shipping.compactMap { number in
            let file = project.sources[number]
            let literals = file.literals.filter { mayBeKey($0, file) }
            return literals.isEmpty ? nil : (number, literals)
        }
        program.prepare(sources: suspects.map(\.file))
        for (number, literals) in suspects {
            guard let tree = program.syntax(ofSource: number) else { continue }
            // The first literal of a sum is also listed for the whole sum.
            var seen: Set<Position> = []
            let found: [Lookup] = literals.filter { seen.insert($0.position).inserted }.compactMap { fact in
                guard let literal = tree.string(at: fact.position), let type = program.localizedType(of: literal) else {
                    return nil
                }
                return Self.lookup(of: literal, type: type, fact: fact)
            }
            if !found.isEmpty { lookups[number] = found }
        }
    }

    /// Rules most literals out by their facts, so that their files stay closed.
    private static func filter(for project: Project, among files: [Int], program: Program) -> (Literal, SourceFile) ->
        Bool
    {
        let names = LocalizedNames(in: program) { wanted in
            let hashes = wanted.map(\.quickHash.narrow)
            return files.filter { number in
                let file = project.sources[number]
                return hashes.contains(where: file.nameFilter.mayContain)
                    || file.aliases.contains { $0.target.contains(where: wanted.contains) }
            }
        }
        let heirs = files.flatMap { project.sources[$0].scopes }.filter {
            $0.kind == .reference && $0.inherited.first.map(names.declarations.contains) == true
        }
        let callees = Set((Array(names.declarations) + heirs.map(\.name) + openCallees).map(\.quickHash.narrow))
        let takers = Set(names.takers.map(\.quickHash.narrow))
        let signs = names.types.union(names.closureTakers).map(\.quickHash.narrow)
        var last: (file: SourceFile, hasSign: Bool)?
        return { literal, file in
            guard literal.callee == 0 else {
                return callees.contains(literal.callee) && (literal.taker == 0 || takers.contains(literal.taker))
            }
            if last?.file !== file { last = (file, signs.contains(where: file.nameFilter.mayContain)) }
            return last?.hasSign == true || takers.contains(literal.taker) || callees.contains(literal.taker)
        }
    }

    private static func lookup(of literal: SyntaxNode, type: String, fact: Literal) -> Lookup {
        let form: Lookup.Form = literal[.interpolation] == nil ? .whole : .interpolated
        var lookup = Lookup(key: literal.stringValue ?? .empty, form: form, position: fact.position)
        lookup.table = .assumed
        lookup.bundle = .unknown
        lookup.literalType = type
        lookup.literalRange = literal.range
        lookup.callRange = fact.member == nil ? literal.range : 0..<0
        lookup.callee = (literal.range.lowerBound, Int(fact.position.line))
        lookup.member = fact.member.map(Int.init)
        lookup.isInPreview = fact.isInPreview
        lookup.isCertain = lookup.hasValidKey
        return lookup
    }
}
