import L10nSyntax

/// A struct, class, enum or protocol. There is one object for each, which also keeps what was found out about it.
package final class NominalType: Hashable {
    /// From the outermost type inward.
    package let path: [String]
    /// Several if `#if` chooses among them. None for a library's type, of which we know only the name.
    let declarations: [SyntaxNode]
    let isStandIn: Bool

    var membersByName: [String: [SyntaxNode]] = [:]
    var supertypes: [SwiftType]?
    var lineage: [NominalType]?
    /// Set with `supertypes`.
    var rawType: SwiftType?

    init(path: [String], declarations: [SyntaxNode], isStandIn: Bool) {
        self.path = path
        self.declarations = declarations
        self.isStandIn = isStandIn
    }

    package var name: String { path.last ?? "" }

    /// Whether it is a library's, and so may as well be an alias of any type.
    package var isForeign: Bool { declarations.isEmpty }

    package var kind: SyntaxKind? { declarations.first?.kind }

    var genericParameters: [SyntaxNode] { declarations.first.map { Array($0.children(.genericParameter)) } ?? [] }

    /// Types that inherit from each other would keep each other alive.
    func forget() {
        supertypes = nil
        lineage = nil
        rawType = nil
    }

    package static func == (left: NominalType, right: NominalType) -> Bool { left === right }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
