import L10nSyntax
import L10nText

/// Declarations by name. Making one spells no name out, since most are never asked for.
struct DeclarationIndex {
    private var index: HashIndex<SyntaxNode>

    init(_ declarations: [SyntaxNode]) {
        index = HashIndex(capacity: declarations.count)
        for declaration in declarations {
            index.add(declaration, under: UInt64(declaration.nameHash))
        }
    }

    /// In the order in which they were given.
    var all: [SyntaxNode] { index.allValues }

    func mayDeclare(_ name: String) -> Bool {
        index.lastValue(under: UInt64(name.quickHash.narrow)) != nil || Filters.passEverything
    }

    func declarations(named name: String) -> [SyntaxNode] {
        var found = index.values(under: UInt64(name.quickHash.narrow))
        found.removeAll { !$0.isNamed(name) }
        return found
    }
}
