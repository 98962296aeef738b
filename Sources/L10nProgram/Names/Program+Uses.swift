import L10nSyntax
import L10nText

/// A name or a member that means a declaration, or may.
package struct Use {
    package let node: SyntaxNode
    package let isCertain: Bool

    init?(_ node: SyntaxNode, _ answer: Answer) {
        guard answer != .no else { return nil }
        self.node = node
        isCertain = answer == .yes
    }
}

/// How far a search for uses goes.
package struct SearchScope: Sendable {
    /// The app without its tests. The search gives up on a name that too many files hold.
    package static let shippingCode: SearchScope = SearchScope(includesTests: false, fileLimit: Program.fileLimit)
    package static let everything: SearchScope = SearchScope(includesTests: true, fileLimit: .max)

    let includesTests: Bool
    let fileLimit: Int
}

/// From a declaration to the places that use it. Each search gives nil where it cannot find them all.
extension Program {
    private static let batchSize: Int = 64

    /// Those of a function, an initializer, a variable, a parameter or a case. `isWanted` spares a question for others.
    package func uses(
        of declaration: SyntaxNode, in scope: SearchScope, where isWanted: (SyntaxNode) -> Bool = { _ in true }
    ) -> [Use]? {
        if declaration.kind == .initializer {
            return uses(ofInitializer: declaration, in: scope)
        }
        return candidates(for: declaration, named: declaration.name, in: scope)?.compactMap { node in
            guard node.isReference, isWanted(node) else { return nil }
            return Use(node, refers(node, to: declaration))
        }
    }

    /// The nodes of a name from which a declaration can be seen.
    func candidates(for declaration: SyntaxNode, named name: String, in scope: SearchScope) -> [SyntaxNode]? {
        if declaration.isLocal {
            let start = declaration.kind == .function ? nil : declaration
            return declaration.localScope?.nodes(named: name, from: start).filter { $0 != declaration }
        }
        if declaration.isPrivate {
            return declaration.tree.nodes(named: name)
        }
        return nodes(named: name, in: scope)
    }

    /// Every name, member and written type that is spelled so.
    package func nodes(named name: String, in scope: SearchScope) -> [SyntaxNode]? {
        nodes(named: name, among: files.sources(thatMayMention: name.quickHash.narrow), in: scope)
    }

    /// Only files that really hold such a node count toward the limit, so a filter's "maybe" changes no answer.
    func nodes(
        named name: String, among sources: [Int], in scope: SearchScope,
        where isWanted: (SyntaxNode) -> Bool = { _ in true }
    ) -> [SyntaxNode]? {
        let sources = sources.filter { scope.includesTests || !files.isTest($0) }
        var found: [SyntaxNode] = []
        var fileCount = 0
        // In batches, so that a name that is too common does not open every file.
        for start in stride(from: 0, to: sources.count, by: Self.batchSize) {
            let batch = Array(sources[start...].prefix(Self.batchSize))
            files.open(batch) { _ = $0.tree.nodes(named: name) }
            for source in batch {
                guard let tree = syntax(ofSource: source) else {
                    guard files.isSwift(source) else { continue }
                    return nil
                }
                let own = tree.nodes(named: name).filter(isWanted)
                if !own.isEmpty {
                    fileCount += 1
                }
                found += own
            }
            guard fileCount <= scope.fileLimit else { return nil }
        }
        return found
    }

    func nodes(named name: String, inSources sources: [Int]) -> [SyntaxNode] {
        files.open(sources) { _ = $0.tree.nodes(named: name) }
        return sources.flatMap { syntax(ofSource: $0)?.nodes(named: name) ?? [] }
    }

    /// The shipping sources whose filter lets a name pass.
    package func sources(thatMayMention name: String) -> [Int] {
        files.sources(thatMayMention: name.quickHash.narrow).filter { !files.isTest($0) }
    }

    /// The names of the types, members and globals in the shipping sources.
    package var declaredNames: HashFilter { files.declaredNames }

    /// What `work` makes of each source's declarations outside functions. It gets the sources side by side.
    package func mapDeclarations<Result: Sendable>(
        inSources numbers: [Int], _ work: @Sendable ([SyntaxNode]) -> Result
    ) -> [Result] {
        files.prepare(numbers)
        return numbers.uniqued().compactMap(files.source).parallelMap { work($0.declarations.all) }
    }
}

extension SyntaxNode {
    /// For a node that a search by name found: whether it stands for a value that is declared elsewhere.
    package var isReference: Bool { kind != .typeName && (!isBoundHere || isUnwrapping) }

    /// The node inside which a local or a parameter can be named.
    fileprivate var localScope: SyntaxNode? {
        guard kind == .parameter else { return statement.parent }
        return ancestors.first { $0.kind != .parameters }
    }
}
