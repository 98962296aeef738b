import L10nModel
import L10nProgram
import L10nSyntax

/// Which bundle an expression gives, where that is the one around some of the app's code.
extension ProjectCode {
    private static let bundleStepLimit: Int = 64

    /// `.unknown` unless every way to the value starts at `Bundle(for:)` or `.module` of one file.
    func bundle(givenBy expression: SyntaxNode) -> Lookup.BundleName {
        var pending: [Value] = [.expression(expression)]
        var seen: Set<Value> = []
        var files: Set<Int> = []
        while let value = pending.popLast() {
            guard seen.insert(value).inserted else { continue }
            guard seen.count < Self.bundleStepLimit else { return .unknown }
            if value.holder == .expression, let file = file(whoseBundleIs: value.node) {
                files.insert(file)
                continue
            }
            for source in flow.sources(of: value) {
                guard case .copy(let earlier) = source else { return .unknown }
                pending.append(earlier)
            }
        }
        guard let file = files.first, files.count == 1 else { return .unknown }
        let path = project.sources[file].path
        return project.builds.mainBundles(of: path) == nil ? .ofFile(path) : .main
    }

    private func file(whoseBundleIs node: SyntaxNode) -> Int? {
        if node.kind == .member, node.name == "module", program.referents(of: node).declarations.isEmpty {
            return program.source(of: node)
        }
        guard node.kind == .call, ["Bundle", "init"].contains(node.calleeName), let subject = node.argument("for")
        else {
            return nil
        }
        // `type(of: self)` may be a subclass, which is most likely in the same module.
        let type =
            subject.nodes(named: "self").contains { $0.kind == .name }
            ? subject.enclosingType.map(program.selfType) : program.type(of: subject).instanceType
        return type?.nominal?.declarations.first.flatMap(program.source(of:))
    }
}
