import L10nModel
import L10nSyntax
import L10nText

/// Works out the values of a Swift manifest: literals, constants, and helpers that only put such values together.
struct ManifestEvaluator {
    private typealias Scope = [String: ManifestValue]

    /// It keeps a debug build within a Mac's 512 KB of stack.
    private static let depthLimit: Int = 40
    /// Each expression counts, and each item and byte that a sum or an interpolation copies.
    private static let workLimit: Int = 1_000_000

    /// The constants and functions outside any body, with the static ones of types.
    private var declarations: [String: [SyntaxNode]] = [:]
    private var paths: [ObjectIdentifier: String] = [:]
    /// A helper may call the generator's function of its own name.
    private var running: Set<SyntaxNode> = []
    private var depth: Int = 0
    private var work: Int = 0

    /// Returns the file's own constants.
    @discardableResult
    mutating func add(_ text: ByteString, at path: String) -> [SyntaxNode] {
        let tree = SyntaxTree(text)
        paths[ObjectIdentifier(tree)] = path
        let members = tree.root.items.filter(\.kind.hasMembers).flatMap { $0[.body]?.items ?? [] }
        for item in tree.root.items + members.filter({ $0.has(.isStatic) }) {
            if item.kind == .function {
                declarations[item.name, default: []].append(item)
            }
            for binding in item.kind == .variable ? item.items : [] {
                declarations[binding.variableName, default: []].append(binding)
            }
        }
        return tree.root.items.filter { $0.kind == .variable }.flatMap(\.items)
    }

    mutating func value(ofBinding binding: SyntaxNode) -> ManifestValue {
        value(ofBinding: binding, in: [:])
    }

    private mutating func value(ofBinding binding: SyntaxNode, in scope: Scope) -> ManifestValue {
        if let body = binding[.body], body.kind == .block {
            return result(of: body, in: scope)
        }
        guard binding.parent?.has(.isConstant) == true, let written = binding[.value] else {
            return made(.unknown, at: binding)
        }
        return value(of: written, in: scope)
    }

    private func made(_ content: ManifestValue.Content, at node: SyntaxNode) -> ManifestValue {
        ManifestValue(content: content, location: Location(paths[ObjectIdentifier(node.tree)] ?? "", node.position))
    }

    private mutating func value(of node: SyntaxNode, in scope: Scope) -> ManifestValue {
        work += 1
        guard depth < Self.depthLimit, work < Self.workLimit else { return made(.unknown, at: node) }
        depth += 1
        defer { depth -= 1 }
        let found: ManifestValue? =
            switch node.kind {
            case .string: text(of: node, in: scope).map { made(.text($0), at: node) }
            case .integer, .float: made(.text(node.text.string), at: node)
            case .boolean: made(.flag(node.text == "true"), at: node)
            case .nilLiteral: made(.nothing, at: node)
            case .collection: made(.list(node.items.map { element($0, in: scope) }), at: node)
            case .tuple where node.items.count == 1: node.items[0][.value].map { value(of: $0, in: scope) }
            case .cast: node[.value].map { value(of: $0, in: scope) }
            case .name, .member: value(named: node, in: scope)
            case .call: result(ofCall: node, in: scope)
            case .binary, .ternary: result(ofOperator: node, in: scope)
            default: nil
            }
        return found ?? made(.unknown, at: node)
    }

    /// Of an array or a dictionary, or an argument.
    private mutating func element(_ node: SyntaxNode, in scope: Scope) -> ManifestValue {
        let label = node[.key].flatMap { value(of: $0, in: scope).text } ?? node.label
        return value(of: node[.value] ?? node, in: scope).labelled(label)
    }

    private mutating func text(of literal: SyntaxNode, in scope: Scope) -> String? {
        let pieces = literal.stringValue?.components(separatedBy: .hole) ?? []
        var text = pieces.first?.string ?? ""
        for (hole, piece) in zip(literal.children(.interpolation), pieces.dropFirst()) {
            guard let filling = hole.items.first.flatMap({ element($0, in: scope).text }) else { return nil }
            work += filling.utf8.count
            guard work < Self.workLimit else { return nil }
            text += filling + piece.string
        }
        return text
    }

    private mutating func value(named node: SyntaxNode, in scope: Scope) -> ManifestValue? {
        if node.kind == .name, let local = scope[node.name] {
            return local
        }
        guard Self.isOnType(node) else { return nil }
        let constants = candidates(for: node).filter { $0.kind == .binding }
        guard let constant = constants.first else {
            return node.kind == .member ? made(.call(node.name, arguments: []), at: node) : nil
        }
        guard constants.count == 1 else { return nil }
        running.insert(constant)
        defer { running.remove(constant) }
        return value(ofBinding: constant, in: [:])
    }

    /// Whether a name stands alone, or after a type or a lone dot.
    private static func isOnType(_ node: SyntaxNode) -> Bool {
        guard let base = node[.base] else { return node.kind == .name || node.kind == .member }
        return base.kind != .call && base.name.first?.isUppercase == true
    }

    private func candidates(for use: SyntaxNode) -> [SyntaxNode] {
        (declarations[use.name] ?? []).filter { declaration in
            guard !running.contains(declaration) else { return false }
            guard let owner = declaration.ancestors.first(where: \.kind.hasMembers) else { return use.kind == .name }
            return use[.base].map { $0.name == owner.name || $0.name == "Self" } ?? true
        }
    }

    private mutating func result(ofCall call: SyntaxNode, in scope: Scope) -> ManifestValue? {
        guard let callee = call[.callee], Self.isOnType(callee), call[.trailingClosure] == nil else { return nil }
        let arguments = (call[.arguments]?.items ?? []).map { element($0, in: scope) }
        for function in candidates(for: callee) where function.kind == .function {
            guard let inner = parameters(of: function, given: arguments), let body = function[.body] else { continue }
            running.insert(function)
            defer { running.remove(function) }
            return result(of: body, in: inner)
        }
        return made(.call(callee.name, arguments: arguments), at: call)
    }

    /// Nil if the labels do not fit.
    private mutating func parameters(of function: SyntaxNode, given arguments: [ManifestValue]) -> Scope? {
        var scope: Scope = [:]
        var rest = arguments[...]
        for parameter in function[.parameters]?.items ?? [] {
            if rest.first?.label == parameter.label {
                scope[parameter.name] = rest.popFirst()
                continue
            }
            guard let fallback = parameter[.value] else { return nil }
            scope[parameter.name] = value(of: fallback, in: [:])
        }
        return rest.isEmpty ? scope : nil
    }

    /// A statement of any other kind can only change a `var`, whose value is not known anyway.
    private mutating func result(of body: SyntaxNode, in outer: Scope) -> ManifestValue {
        var scope = outer
        for statement in body.items {
            if statement.kind == .variable {
                for binding in statement.items {
                    scope[binding.variableName] = value(ofBinding: binding, in: scope)
                }
            } else if statement.kind == .returnStatement {
                return value(of: statement[.value] ?? statement, in: scope)
            } else if statement.isLastChild || statement.text.includes("return") {
                return value(of: statement, in: scope)
            }
        }
        return made(.unknown, at: body)
    }

    private mutating func result(ofOperator node: SyntaxNode, in scope: Scope) -> ManifestValue? {
        guard let left = node[.left], let right = node[.right] else { return nil }
        if let condition = node[.condition] {
            guard case .flag(let holds) = value(of: condition, in: scope).content else { return nil }
            return value(of: holds ? left : right, in: scope)
        }
        let first = value(of: left, in: scope)
        let second = value(of: right, in: scope)
        work += first.parts.count + second.parts.count + (first.text ?? "").utf8.count + (second.text ?? "").utf8.count
        switch (node.name, first.content, second.content) {
        case ("+", .text(let start), .text(let end)): return made(.text(start + end), at: node)
        case ("+", .list(let start), .list(let end)): return made(.list(start + end), at: node)
        case ("??", .nothing, _): return second
        case ("??", _, _): return first
        default: return nil
        }
    }
}

extension SyntaxNode {
    /// For a binding. Empty for one of a tuple.
    fileprivate var variableName: String { self[.pattern]?[.value]?.name ?? "" }
}
