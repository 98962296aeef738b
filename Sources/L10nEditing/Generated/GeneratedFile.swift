import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// A generated file under edit. Its members and namespaces come and go in the generator's order and spacing.
final class GeneratedFile {
    /// What decides the blank lines above a member or a namespace.
    private struct Setting: Hashable {
        let depth: Int?
        let isNamespace: Bool
        /// Nil for the first in its namespace.
        let followsNamespace: Bool?
    }

    private let tree: DeclarationTree
    private let lineEnding: ByteString
    private let indent: ByteString
    private var namespaces: [[String]: DeclarationTree] = [:]
    /// The types that hold no member of the generator's, as after the last was deleted by hand.
    private var vacancies: [[String]: DeclarationTree] = [:]
    private var nodes: [Int: (node: DeclarationTree, parent: DeclarationTree)] = [:]
    /// What the generator sorts each of its members and namespaces by.
    private var orders: [ObjectIdentifier: ByteString] = [:]
    private var gaps: [Setting: ByteString] = [:]
    private var arrivals: [ObjectIdentifier: [DeclarationTree]] = [:]
    private var leavers: Set<ObjectIdentifier> = []
    /// The namespaces that are not in the generator's order, so that nothing can be sorted into them.
    private var unsorted: Set<ObjectIdentifier> = []
    private var names: [[String]: Int] = [:]
    private let sources: OpenSources
    /// That of the members to come.
    private let scheme: SymbolScheme?

    /// Nil unless each of the sets' members has lines of its own.
    init?(_ sets: [AccessorSet], sources: OpenSources) {
        let file = sources[sets[0].file]
        guard let tree = DeclarationTree(file) else { return nil }
        self.tree = tree
        scheme = sets[0].naming?.scheme
        self.sources = sources
        lineEnding = file.text.lineEnding
        indent = sources.indentUnit(ofFile: sets[0].file) ?? "  "
        for parent in tree.descendants {
            for node in parent.children {
                guard let declaration = node.declaration else { continue }
                nodes[declaration.ordinal] = (node, parent)
                names[(parent.declaration?.typePath ?? []) + [node.name], default: 0] += 1
            }
        }
        for set in sets {
            for declaration in set.declarations {
                guard note(declaration, scheme: set.naming?.scheme) else { return nil }
            }
        }
        for node in tree.descendants {
            guard let type = node.declaration, type.kind.isType, namespaces[type.typePath] == nil else { continue }
            vacancies[type.typePath] = vacancies[type.typePath] ?? node
        }
        for (path, namespace) in namespaces.sorted(by: { $0.key.lexicographicallyPrecedes($1.key) }) {
            study(namespace, depth: path.count)
        }
    }

    private func note(_ declaration: KeyDeclaration, scheme: SymbolScheme?) -> Bool {
        guard let place = place(of: declaration) else { return false }
        orders[ObjectIdentifier(place.node)] = declaration.key.lowercased
        var parent = place.parent
        var sections = Self.sections(of: declaration.key, in: scheme)
        while let type = parent.declaration {
            namespaces[type.typePath] = namespaces[type.typePath] ?? parent
            if let section = sections.popLast() {
                orders[ObjectIdentifier(parent)] = section
            }
            parent = nodes[type.ordinal]?.parent ?? tree
        }
        return true
    }

    private func study(_ namespace: DeclarationTree, depth: Int) {
        var previous: DeclarationTree?
        for node in namespace.children {
            for known in [depth, nil] where node.gap.trimmed.isEmpty {
                let setting = Setting(
                    depth: known, isNamespace: node.isNamespace, followsNamespace: previous?.isNamespace)
                gaps[setting] = gaps[setting] ?? node.gap
            }
            if let previous, precedes(node, previous) {
                unsorted.insert(ObjectIdentifier(namespace))
            }
            previous = node
        }
    }

    private static func sections(of key: ByteString, in scheme: SymbolScheme?) -> [ByteString] {
        scheme?.segments(of: key).dropLast() ?? []
    }

    private func place(of declaration: KeyDeclaration) -> (node: DeclarationTree, parent: DeclarationTree)? {
        nodes[sources.project.member(of: declaration).ordinal]
    }

    /// Members stand before namespaces. What the generator has put there for other reasons has no order.
    private func precedes(_ first: DeclarationTree, _ second: DeclarationTree) -> Bool {
        guard let left = orders[ObjectIdentifier(first)], let right = orders[ObjectIdentifier(second)] else {
            return false
        }
        return first.isNamespace == second.isNamespace ? left < right : second.isNamespace
    }

    // MARK: Edits

    func has(_ symbol: [String]) -> Bool {
        // A type that an edit cannot open would be declared twice.
        let types = symbol.indices.dropFirst().compactMap { vacancies[Array(symbol[..<$0])] }
        return names[symbol, default: 0] > 0 || types.contains { !$0.isNamespace && !$0.isBareType }
    }

    func remove(_ declaration: KeyDeclaration) {
        guard let node = place(of: declaration)?.node else { return }
        leavers.insert(ObjectIdentifier(node))
        names[declaration.symbol, default: 1] -= 1
    }

    func replace(_ declaration: KeyDeclaration, by code: CodeBlock) {
        guard let node = place(of: declaration)?.node else { return }
        node.head = code.indented(by: node.margin).text(lineEnding: lineEnding)
    }

    /// `former` is the removed member that it stands for, whose place it takes where there is no order.
    func add(_ code: CodeBlock, as symbol: [String], key: ByteString, former: KeyDeclaration?) {
        names[symbol, default: 0] += 1
        let parent = namespace(at: symbol.dropLast(), sections: Self.sections(of: key, in: scheme))
        if let former, let old = place(of: former), old.parent === parent, unsorted.contains(ObjectIdentifier(parent)) {
            leavers.remove(ObjectIdentifier(old.node))
            return replace(former, by: code)
        }
        let head = code.indented(by: parent.margin + indent).text(lineEnding: lineEnding)
        add(DeclarationTree(name: symbol[symbol.count - 1], head: head), to: parent, order: key.lowercased)
    }

    private func add(_ node: DeclarationTree, to parent: DeclarationTree, order: ByteString) {
        orders[ObjectIdentifier(node)] = order
        arrivals[ObjectIdentifier(parent), default: []].append(node)
    }

    private func namespace(at path: [String], sections: [ByteString]) -> DeclarationTree {
        if let known = namespaces[path] {
            return known
        }
        guard let name = path.last else { return tree }
        if let vacant = vacancies[path], vacant.isNamespace {
            orders[ObjectIdentifier(vacant)] = sections.last
            namespaces[path] = vacant
            return vacant
        }
        // `enum Cart {}` has no line to put a member on, so it is written again.
        if let vacant = vacancies[path], vacant.isBareType {
            leavers.insert(ObjectIdentifier(vacant))
        }
        let parent = namespace(at: path.dropLast(), sections: sections.dropLast())
        let margin = parent.margin + indent
        let node = DeclarationTree(
            name: name, head: "\(margin)\(namespaceStart)\(SymbolScheme.declared(name)) {\(lineEnding)",
            tail: "\(margin)}\(lineEnding)")
        add(node, to: parent, order: sections.last ?? .empty)
        namespaces[path] = node
        return node
    }

    /// Such as `public enum `, as the innermost namespace has it.
    private lazy var namespaceStart: ByteString = {
        let types = namespaces.values.compactMap(\.declaration).filter { $0.kind != .typeExtension }
        let model = types.max { ($0.typePath.count, $1.ordinal) < ($1.typePath.count, $0.ordinal) }
        guard let model, let name = model.name else { return "enum " }
        return model.file.text.slice(model.modifiersStart..<name.range.lowerBound)
    }()

    // MARK: The result

    /// `isNeeded` tells the emptied namespaces that other code names.
    func text(keeping isNeeded: ([String]) -> Bool) -> ByteString {
        settle(tree, path: [], keeping: isNeeded)
        return tree.text
    }

    private func settle(_ namespace: DeclarationTree, path: [String], keeping isNeeded: ([String]) -> Bool) {
        let old = namespace.children
        let new = (arrivals[ObjectIdentifier(namespace)] ?? []).sorted(by: precedes)
        for child in old + new where child.isNamespace {
            let wasEmpty = child.children.isEmpty
            let inner = child.declaration?.typePath ?? path + [child.name]
            settle(child, path: inner, keeping: isNeeded)
            if child.children.isEmpty, !wasEmpty, orders[ObjectIdentifier(child)] != nil, !isNeeded(inner) {
                leavers.insert(ObjectIdentifier(child))
            }
        }
        var kept: [DeclarationTree] = []
        var looseComments: ByteString = .empty
        for child in old {
            if leavers.contains(ObjectIdentifier(child)) {
                looseComments = looseComments + (child.gap.trimmed.isEmpty ? .empty : child.gap)
                continue
            }
            child.gap = looseComments + child.gap
            looseComments = .empty
            kept.append(child)
        }
        guard kept.count != old.count || !new.isEmpty else { return }
        namespace.tail = looseComments + namespace.tail
        namespace.children = merged(kept, with: new, isSorted: !unsorted.contains(ObjectIdentifier(namespace)))
        respace(namespace.children, formerly: old, depth: path.count)
    }

    private func merged(_ kept: [DeclarationTree], with new: [DeclarationTree], isSorted: Bool) -> [DeclarationTree] {
        let end = kept.lastIndex { orders[ObjectIdentifier($0)] != nil }.map { $0 + 1 } ?? 0
        var waiting = new[...]
        var all: [DeclarationTree] = []
        for node in kept[..<end] {
            while let next = waiting.first, isSorted ? precedes(next, node) : node.isNamespace && !next.isNamespace {
                all.append(waiting.removeFirst())
            }
            all.append(node)
        }
        return all + waiting + kept[end...]
    }

    /// Gives each node with another kind of neighbour above it the blank lines that such a node has elsewhere.
    private func respace(_ nodes: [DeclarationTree], formerly old: [DeclarationTree], depth: Int) {
        func neighbours(in list: [DeclarationTree]) -> [ObjectIdentifier: Bool?] {
            Dictionary(uniqueKeysWithValues: zip(list.map(ObjectIdentifier.init), [nil] + list.map(\.isNamespace)))
        }
        let before = neighbours(in: old)
        let after = neighbours(in: nodes)
        for node in nodes where node.gap.trimmed.isEmpty {
            guard let above = after[ObjectIdentifier(node)], before[ObjectIdentifier(node)] != .some(above) else {
                continue
            }
            let settings = [depth, nil].map {
                Setting(depth: $0, isNamespace: node.isNamespace, followsNamespace: above)
            }
            node.gap = settings.lazy.compactMap { self.gaps[$0] }.first ?? .empty
        }
    }
}
