import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// The `SymbolTable` goes by names alone, so that no file is opened for the usual reference. Where names leave a choice,
/// this asks the program.
struct ReferenceNarrowing {
    let code: ProjectCode
    let declarations: [KeyDeclaration]

    func narrowed(_ match: SymbolTable.Match, of reference: Reference, inFile file: Int) -> SymbolTable.Match {
        guard match.declarations.count > 1 else { return match }
        switch match.kind {
        case .certain: return choosingAmongTwins(match, of: reference, inFile: file)
        case .wholeType: return followingLocalName(match, of: reference, inFile: file)
        case .possible: return match
        }
    }

    /// Two modules may each have an `L10n.title`.
    private func choosingAmongTwins(_ match: SymbolTable.Match, of reference: Reference, inFile file: Int)
        -> SymbolTable.Match
    {
        guard Set(match.declarations.map { declarations[$0].file }).count > 1 else { return match }
        let name = declarations[match.declarations[0]].symbol.last
        let links = chain(of: reference, inFile: file).map { Array(sequence(first: $0, next: \.chainBase)) } ?? []
        guard let use = links.last(where: { $0.name == name }),
            let type = use[.base].map(code.program.type(of:)),
            type.instanceType?.nominal?.isOwn == true
        else { return match.doubted }
        let referents = code.program.referents(of: use)
        let files = Set(referents.declarations.compactMap(code.program.source(of:)))
        let meant = match.declarations.filter { files.contains(declarations[$0].file) }
        guard !meant.isEmpty, !referents.isGuess else { return match.doubted }
        // A file of several targets may mean another twin in each.
        let rivals = match.declarations.filter { code.program.mayShareModule(declarations[$0].file, file) }
        return SymbolTable.Match(declarations: (meant + rivals).uniqued(), kind: .certain, length: match.length)
    }

    /// After `let Nouns = L10n.Noun.self`, only the members are used that are named on the constant.
    private func followingLocalName(_ match: SymbolTable.Match, of reference: Reference, inFile file: Int)
        -> SymbolTable.Match
    {
        guard code.project.sources[file].text(reference.text).hasSuffix(".self"),
            let value = chain(of: reference, inFile: file),
            value.role == .value,
            let constant = value.parent?[.pattern]?[.value],
            constant.kind == .name,
            constant.isConstant,
            constant.isLocal,
            let uses = code.program.uses(of: constant, in: .everything),
            uses.allSatisfy({ $0.node.role == .base })
        else { return match }
        let names = Set(uses.compactMap { $0.node.parent?.name })
        guard names.isDisjoint(with: ["self", "init", "allCases"]) else { return match }
        let named = match.declarations.filter { declarations[$0].symbol.contains(where: names.contains) }
        return SymbolTable.Match(declarations: named, kind: .wholeType, length: match.length)
    }

    private func chain(of reference: Reference, inFile file: Int) -> SyntaxNode? {
        code.program.syntax(ofSource: file)?.node(spanning: reference.source.range)
    }
}
