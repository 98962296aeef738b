import L10nSyntax

/// From a name in the code to its declarations, and what the files declare.
extension Program {
    /// A declaration of the app, as a place in one of its sources.
    package struct Place: Hashable {
        package let source: Int
        package let range: Range<Int>
    }

    /// Where the app declares what a name or a member may mean. Empty if it is none of the app's.
    /// If the receiver cannot be told, it may be any member of that name.
    package func places(declaring use: SyntaxNode) -> [Place] {
        guard use.name == "init" || !files.sources(declaring: use.name).isEmpty else { return [] }
        return declarations(meantBy: use).compactMap { declaration in
            files.number(of: declaration).map { Place(source: $0, range: (declaration.binding ?? declaration).range) }
        }
    }

    private func declarations(meantBy use: SyntaxNode) -> [SyntaxNode] {
        if use.role == .callee, let call = use.parent { return callees(of: call).compactMap(\.signature.declaration) }
        guard let base = use[.base] else { return meanings(of: use.name, at: use) { _ in true }.map(\.declaration) }
        let receiver = typeWithinChain(base)
        guard receiver == .unknown else {
            return memberMeanings(named: use.name, of: receiver, at: use).map(\.declaration)
        }
        return files.visible(files.declarations(named: use.name), from: use).filter {
            $0.kind == .name && $0.owner != nil
        }
    }

    /// All outside functions, in these sources.
    package func declarations(inSources numbers: [Int]) -> [SyntaxNode] {
        files.prepare(numbers)
        return numbers.compactMap(files.source).flatMap { $0.declarations.values.joined() }
    }
}
