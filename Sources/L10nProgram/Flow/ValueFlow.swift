import L10nSyntax

/// One step back from a value.
package enum ValueSource {
    /// It is copied from there.
    case copy(Value)
    /// It starts here: at a literal, at an operator, or at a call or a member of a library.
    case made(Value)
    /// Code that is not in sight can put anything here.
    case unknown(SyntaxNode)
}

/// One step on from a value.
package enum ValueDestination {
    /// It is copied there.
    case copy(Value)
    /// The node around it takes it: an operator, an interpolation, or a call or a member of a library.
    case taken
    /// It goes where it cannot be followed.
    case unknown(SyntaxNode)
}

/// Where a value can come from, and where it can go.
///
/// Backward it leaves out nothing that may be so, since a key must not be lost. Forward it leaves out what is in doubt,
/// since a finding must be true.
package final class ValueFlow {
    /// What the project knows, and the Swift does not say.
    package struct Surroundings {
        /// Whether the node is in code that never ships.
        let isLeftOut: (SyntaxNode) -> Bool
        /// Whether code that is not Swift, or not here, may call or set the declaration.
        let isReachedFromOutside: (SyntaxNode) -> Bool

        package init(
            isLeftOut: @escaping (SyntaxNode) -> Bool = { _ in false },
            isReachedFromOutside: @escaping (SyntaxNode) -> Bool = { _ in false }
        ) {
            self.isLeftOut = isLeftOut
            self.isReachedFromOutside = isReachedFromOutside
        }
    }

    /// A value that wraps itself in a circle would go deeper without end.
    static let pathLimit: Int = 5

    package let program: Program
    let surroundings: Surroundings
    private var knownSources: [Value: [ValueSource]] = [:]
    /// Many values lead to one member.
    var knownReads: [SyntaxNode: [SyntaxNode]?] = [:]
    var knownHolders: [NominalType: [String]] = [:]
    var lastMention: (tree: SyntaxTree, names: [String], isFound: Bool)?

    package init(_ program: Program, surroundings: Surroundings = Surroundings()) {
        self.program = program
        self.surroundings = surroundings
    }

    package func sources(of value: Value) -> [ValueSource] {
        if let known = knownSources[value] {
            return known
        }
        guard value.path.count <= Self.pathLimit else { return [.unknown(value.node)] }
        let sources =
            switch value.holder {
            case .expression: sources(ofExpression: value.node, value.path)
            case .declaration: sources(ofDeclaration: value.node, value.path)
            case .receiver: sources(ofReceiverOf: value.node, value.path)
            }
        knownSources[value] = sources
        return sources
    }

    package func destinations(of value: Value) -> [ValueDestination] {
        guard value.path.count <= Self.pathLimit else { return [.unknown(value.node)] }
        let reads: [SyntaxNode]?
        switch value.holder {
        case .expression: return destinations(ofExpression: value.node, value.path)
        case .declaration: reads = self.reads(of: value.node)
        case .receiver: reads = (value.node.binding ?? value.node).nodes(named: "self").filter { $0.kind == .name }
        }
        guard let reads else { return [.unknown(value.node)] }
        let seen = reads.map { read -> ValueDestination in
            if let keyPath = read.keyPath {
                return .unknown(keyPath)
            }
            // What gets a function or a binding as a value is not followed.
            if read.isProjection || (value.holder == .declaration && value.node.kind == .function && read.kind != .call)
            {
                return .unknown(read)
            }
            // `if let title` hands the value to a new variable.
            return .copy(read.isUnwrapping ? .declaration(read, value.path) : .expression(read, value.path))
        }
        return value.holder == .declaration ? seen + unwrittenReads(of: value.node, value.path) : seen
    }

    /// The type of that part of the value, without optionals.
    package func type(of value: Value) -> SwiftType {
        var type = wholeType(of: value)
        for part in value.path {
            type = self.type(of: part, in: type.withoutOptionals)
        }
        return program.concrete(type).withoutOptionals
    }

    private func wholeType(of value: Value) -> SwiftType {
        switch value.holder {
        case .expression: return program.type(of: value.node)
        case .receiver: return value.node.owner.map(program.selfType) ?? .unknown
        case .declaration where value.node.kind == .function: return program.resultType(of: value.node)
        case .declaration: return program.declaredType(of: value.node)
        }
    }

    private func type(of part: Value.Part, in whole: SwiftType) -> SwiftType {
        switch part {
        case .element where whole.isDictionary: return whole.arguments.last ?? .unknown
        case .element: return program.elementType(of: whole)
        case .key: return whole.arguments.first ?? .unknown
        case .field(let label, let place):
            guard case .tuple(let elements, let labels) = whole else { return .unknown }
            guard let place = labels.firstIndex(where: { !$0.isEmpty && $0 == label }) ?? place else { return .unknown }
            return elements.dropFirst(place).first ?? .unknown
        }
    }

    /// The uses of a declaration in code that ships. Nil if they cannot all be found.
    func uses(of declaration: SyntaxNode, where isWanted: (SyntaxNode) -> Bool = { _ in true }) -> [Use]? {
        let uses = program.uses(of: declaration, in: .shippingCode, where: isWanted)
        return uses?.filter { !surroundings.isLeftOut($0.node) }
    }

    /// The path to a part of what a loop over the sequence gives. A dictionary gives pairs.
    func path(toElementOf sequence: SyntaxNode, _ path: [Value.Part]) -> [Value.Part] {
        guard case .field(let label, let place) = path.first else { return [.element] + path }
        let type = program.type(of: sequence).withoutOptionals
        guard type.isDictionary else { return [.element] + path }
        let isKey = label == "key" || place == 0
        return [isKey ? .key : .element] + path.dropFirst()
    }
}

extension SwiftType {
    var isDictionary: Bool { standInName == "Dictionary" }

    var isTuple: Bool {
        if case .tuple = self {
            return true
        }
        return false
    }
}
