import L10nText

/// One branch of an `#if` block.
package struct Clause: Hashable {
    let file: SwiftFile
    let ordinal: Int

    package static func == (left: Clause, right: Clause) -> Bool {
        left.file === right.file && left.ordinal == right.ordinal
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(ordinal)
    }

    private var node: Outline.Clause { file.outline.clauses[ordinal] }

    /// The `#if`, `#elseif` or `#else`, with its condition.
    package var directive: Expression { file.expression(node.directive) }

    /// Nil for `#else`.
    package var condition: Expression? { node.directive.count > 1 ? file.expression(node.directive.dropFirst()) : nil }

    package var body: Expression {
        file.expression(node.directive.upperBound..<max(node.directive.upperBound, node.end))
    }

    /// The directive after its body: the next branch's keyword, or `#endif`.
    package var terminator: Expression { file.expression(node.end..<node.end + 1) }

    /// The branch around its block.
    package var parent: Clause? { node.parent.map { Clause(file: file, ordinal: $0) } }

    /// All branches of its block, in order.
    package var block: [Clause] {
        let clauses = file.outline.clauses
        let first = sequence(first: ordinal) { clauses[$0].previous }.min() ?? ordinal
        return sequence(first: first) { own in
            let next = clauses.indices.partitionPoint { clauses[$0].directive.lowerBound >= clauses[own].end }
            return next < clauses.count && clauses[next].previous == own ? next : nil
        }.map { Clause(file: file, ordinal: $0) }
    }

    /// For it and each branch around it, a text that is equal for branches that the same builds take.
    package var conditions: [ByteString] {
        let directives = block.filter { $0.ordinal <= ordinal }.flatMap(\.directive.tokens).map {
            file.text.slice(file.tokens[$0].range)
        }
        return (parent?.conditions ?? []) + [ByteString(Array(directives.joined(separator: [.space])))]
    }
}

extension SwiftFile {
    package var hasConditionalCode: Bool { !outline.clauses.isEmpty }
}
