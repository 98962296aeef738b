import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// The literals outside known calls that are keys by their expected type, as in `Row(title: "Cart")`.
struct TypedLookups: Sendable {
    /// By file.
    private(set) var lookups: [Int: [Lookup]] = [:]

    /// `claimed` has, for each file, the literals that a wrapper takes. That knows their table too.
    init(_ code: ProjectCode, besides claimed: [Set<Position>]) {
        let project = code.project
        let program = code.program
        let shipping = project.sources.indices.filter {
            project.sources[$0].kind == .swift && !project.sources[$0].isTest
        }
        let filter = LiteralFilter(code, files: shipping)
        let suspects: [(file: Int, literals: [Literal])] = shipping.batchedMap { number in
            let literals = filter.suspects(in: project.sources[number]).filter {
                !claimed[number].contains($0.position)
            }
            return (number, literals)
        }.filter { !$0.literals.isEmpty }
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
            if !found.isEmpty {
                lookups[number] = found
            }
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

/// Rules most literals out by their facts, so that their files stay closed.
private struct LiteralFilter: Sendable {
    /// A call by one of these names gets its parameters' types from elsewhere.
    private static let openCallees: [ByteString] = [
        "init", "Self", "append", "insert", "contains", "constant", "some", "Set", "Array",
    ]

    private let callees: NameHashes
    private let takers: NameHashes
    /// In a file with one of these names, any literal outside a call may be a key.
    private let signs: [UInt32]

    init(_ code: ProjectCode, files: [Int]) {
        let names = code.localizedNames
        let heirs = files.flatMap { number in
            let scopes = code.project.sources[number].scopes
            return scopes.indices.filter { index in
                guard scopes[index].kind == .reference, let parent = scopes[index].inherited.first else { return false }
                return names.declarations.contains(ByteString(parent))
            }.map { scopes[$0].nameHash }
        }
        callees = NameHashes(names.declarations.union(Self.openCallees).map(\.quickHash.narrow) + heirs)
        takers = NameHashes(names.takers.map(\.quickHash.narrow))
        signs = names.types.map(\.quickHash.narrow) + names.closureTakers.map(\.quickHash.narrow)
    }

    func suspects(in file: SourceFile) -> [Literal] {
        let literals = file.literals
        guard !literals.isEmpty, !Filters.passEverything else { return literals }
        let hasSign = signs.contains(where: file.nameFilter.mayContain)
        return literals.filter { literal in
            guard literal.callee == 0 else {
                return callees.contains(literal.callee) && (literal.taker == 0 || takers.contains(literal.taker))
            }
            return hasSign || takers.contains(literal.taker) || callees.contains(literal.taker)
        }
    }
}
