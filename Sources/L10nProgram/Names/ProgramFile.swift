import L10nSyntax
import L10nText

/// A file that is open. It may be made on any thread, and is then used on one, unless it is parsed in full.
final class ProgramFile: @unchecked Sendable {
    /// Nearly every import brings these along.
    private static let ubiquitousModules: Set<String> = ["Swift", "Foundation", "CoreLocation", "UIKit", "AppKit"]

    let tree: SyntaxTree
    let modules: [String]
    let isStandIn: Bool
    private let isUbiquitous: Bool
    private(set) lazy var imports: Set<String> = Set(
        tree.root.children.filter { $0.kind == .importDeclaration }.map(\.name))
    /// What stands at its top and in its types. An extension is under the name of its type.
    private(set) lazy var declarations: DeclarationIndex = indexDeclarations()

    init(_ text: ByteString, modules: [String], isStandIn: Bool) {
        tree = SyntaxTree(text)
        self.modules = modules
        self.isStandIn = isStandIn
        isUbiquitous = isStandIn && modules.contains(where: Self.ubiquitousModules.contains)
    }

    /// After this no question changes the file, so threads can share it.
    func parseInFull() {
        tree.parseInFull()
        _ = imports
        _ = declarations
    }

    private func indexDeclarations() -> DeclarationIndex {
        var found: [SyntaxNode] = []
        var bodies = [tree.root]
        while let body = bodies.popLast() {
            for item in body.children where item.kind != .importDeclaration {
                found += item.declarations
                if item.kind.hasMembers, let members = item[.body] {
                    bodies.append(members)
                }
            }
        }
        return DeclarationIndex(found)
    }

    /// Whether code here surely sees a stand-in. A file with no import at all is a fragment, and sees all.
    func imports(_ standIn: ProgramFile) -> Bool {
        standIn.isUbiquitous || imports.isEmpty || imports.contains(standIn.modules[0])
    }

    /// How near another file is. A name means the nearest of its declarations.
    func distance(to other: ProgramFile) -> Int {
        if other === self {
            return 0
        }
        if other.isStandIn {
            return isStandIn ? 1 : 3
        }
        if isStandIn {
            return .max
        }
        if modules.isEmpty || other.modules.isEmpty || modules.contains(where: other.modules.contains) {
            return 1
        }
        // A module that is not imported may still come along with one that is.
        return other.modules.contains(where: imports.contains) ? 2 : 4
    }
}
