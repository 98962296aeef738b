import L10nSyntax
import L10nText

/// A struct, class, enum or protocol. There is one object for each, which also keeps what was found out about it.
package final class NominalType: QuickHashable {
    /// From the outermost type inward.
    package let path: [String]
    package let name: String
    /// Its path, with dots.
    let fullName: String
    /// Several if `#if` chooses among them. None for a library's type, of which we know only the name.
    package let declarations: [SyntaxNode]
    package let isStandIn: Bool

    var membersByName: [HashedName: [SyntaxNode]] = [:]
    var supertypes: [SwiftType]?
    var lineage: [NominalType]?
    var family: TypeFamily?
    /// Set with `supertypes`.
    var rawType: SwiftType?

    init(path: [String], declarations: [SyntaxNode], isStandIn: Bool) {
        self.path = path
        name = path.last ?? ""
        fullName = path.joined(separator: ".")
        self.declarations = declarations
        self.isStandIn = isStandIn
    }

    /// Whether its declaration is in the app's sources.
    package var isOwn: Bool { !isForeign && !isStandIn }

    /// Whether it is a library's, and so may as well be an alias of any type.
    package var isForeign: Bool { declarations.isEmpty }

    /// A stand-in of a class does not list all that it inherits.
    var mayInheritUnseen: Bool { isForeign || (isStandIn && kind == .classDeclaration) }

    package var kind: SyntaxKind? { declarations.first?.kind }

    var genericParameters: [SyntaxNode] { declarations.first.map { Array($0.children(.genericParameter)) } ?? [] }

    /// Types that inherit from each other would keep each other alive.
    func forget() {
        supertypes = nil
        lineage = nil
        family = nil
        rawType = nil
    }

    package static func == (left: NominalType, right: NominalType) -> Bool {
        left === right
    }

    package var hashWord: UInt64 { UInt64(UInt(bitPattern: ObjectIdentifier(self))) }
}
