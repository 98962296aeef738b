import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// Merges files of declarations by member, so that two branches can each add one at the same place.
struct DeclarationMerge {
    private let prefersOurs: Bool
    /// Whether a generator would have sorted the members.
    private let isGenerated: Bool
    private var clashes: [String] = []

    static func merge(bases: [Merge.Side], ours: Merge.Side, theirs: Merge.Side) throws -> Merge.Result {
        let files = [bases[0], ours, theirs].map { SwiftFile(ByteString($0.bytes)) }
        let trees = files.compactMap(DeclarationTree.init)
        let hasConditions = trees.contains { $0.children.contains { $0.declaration?.clause != nil } }
        guard bases.count == 1, trees.count == 3, !hasConditions else {
            return try LineMerge.merge(base: bases[0].bytes, ours: ours.bytes, theirs: theirs.bytes)
        }
        follow(renamesOf: trees[1], since: trees[0], in: trees[2])
        follow(renamesOf: trees[2], since: trees[0], in: trees[1])
        let isGenerated = GeneratedFiles.isGenerated(path: ours.path, header: files[1].header)

        func resolved(prefersOurs: Bool) -> (bytes: [UInt8], clashes: [String]) {
            var merge = DeclarationMerge(prefersOurs: prefersOurs, isGenerated: isGenerated)
            let tree = merge.merged(trees[0], trees[1], trees[2])
            return (tree?.text.bytes ?? [], merge.clashes)
        }
        let preferringOurs = resolved(prefersOurs: true)
        return Merge.Result(
            preferringOurs: preferringOurs.bytes, preferringTheirs: resolved(prefersOurs: false).bytes,
            clashes: preferringOurs.clashes)
    }

    /// Gives what `other` has changed in a member to that member under the name that `side` has given it.
    private static func follow(renamesOf side: DeclarationTree, since base: DeclarationTree, in other: DeclarationTree)
    {
        let (old, new, others) = (members(of: base), members(of: side), members(of: other))
        let gone = Dictionary(grouping: old.filter { new[$0.key] == nil }) { shape(of: $0.value) }
        let added = Dictionary(grouping: new.filter { old[$0.key] == nil }.values, by: shape)
        for (shape, formers) in gone {
            guard formers.count == 1, let heirs = added[shape], heirs.count == 1, case let (path, former) = formers[0],
                let changed = others[path], changed.head != former.head, let key = keyLiteral(of: heirs[0])
            else { continue }
            let text = replacingNames(
                of: changed, name: heirs[0].declaration?.name?.range, key: key.range, from: heirs[0])
            heirs[0].head = CodeBlock(text, margin: changed.margin).indented(by: heirs[0].margin).text(
                lineEnding: text.lineEnding)
            changed.head = former.head
        }
    }

    private static func members(of tree: DeclarationTree) -> [[String]: DeclarationTree] {
        let members = tree.descendants.filter { keyLiteral(of: $0) != nil }
        return Dictionary(members.map { (($0.declaration?.typePath ?? []) + [$0.name], $0) }) { first, _ in first }
    }

    /// The first literal that ends as the member's name does.
    private static func keyLiteral(of member: DeclarationTree) -> StringLiteral? {
        guard !member.isNamespace else { return nil }
        let ending = ByteString(member.name).nameWords.joined()
        return member.declaration?.whole.stringLiterals.first {
            $0.value.withoutPlaceholders.nameWords.joined().hasSuffix(ending)
        }
    }

    private static func shape(of member: DeclarationTree) -> [ByteString] {
        replacingNames(of: member, name: nil, key: nil, from: member).components(separatedBy: .newline).map(\.trimmed)
    }

    /// The member's lines with the name and the key that stand at those places of the model's file, or with none.
    private static func replacingNames(
        of member: DeclarationTree, name: Range<Int>?, key: Range<Int>?, from model: DeclarationTree
    ) -> ByteString {
        guard let declaration = member.declaration, let ownName = declaration.name, let ownKey = keyLiteral(of: member),
            let source = model.declaration?.file.text
        else { return member.head }
        let text = declaration.file.text
        let start = text.lineStart(at: Removal.extent(of: declaration).lowerBound)
        let lines = start..<text.nextLineStart(after: declaration.range.upperBound)
        let splices = [(ownName.range, name), (ownKey.range, key)].map { own, other in
            Splice(own.lowerBound - start..<own.upperBound - start, other.map(source.slice) ?? .empty)
        }
        return text.slice(lines).applying(splices)
    }

    private mutating func merged(_ base: DeclarationTree?, _ ours: DeclarationTree?, _ theirs: DeclarationTree?)
        -> DeclarationTree?
    {
        let versions = [base, ours, theirs].compactMap { $0 }
        let name = versions[0].name
        guard versions.allSatisfy(\.isNamespace) else {
            guard let text = chosen(base?.body, ours?.body, theirs?.body, in: name) else { return nil }
            let member = DeclarationTree(name: name, head: text, declaration: (ours ?? theirs)?.declaration)
            member.gap = gap(base, ours, theirs)
            return member
        }
        let children = mergedChildren(base?.children ?? [], ours?.children ?? [], theirs?.children ?? [])
        // A namespace that one side has emptied stays for what the other has added to it.
        if base != nil, ours == nil || theirs == nil, children.isEmpty {
            return nil
        }
        let (first, second) = (ours ?? base ?? theirs, theirs ?? base ?? ours)
        let namespace = DeclarationTree(
            name: name, head: chosen(base?.head, first?.head, second?.head, in: name) ?? .empty,
            tail: chosen(base?.tail, first?.tail, second?.tail, in: name) ?? .empty,
            declaration: (ours ?? theirs)?.declaration)
        namespace.gap = gap(base, ours, theirs)
        namespace.children = children
        return namespace
    }

    /// Blank lines are worth no clash, but loose comments are.
    private mutating func gap(_ base: DeclarationTree?, _ ours: DeclarationTree?, _ theirs: DeclarationTree?)
        -> ByteString
    {
        guard let ours, let theirs else { return (ours ?? theirs)?.gap ?? .empty }
        if ours.gap.trimmed.isEmpty || theirs.gap.trimmed.isEmpty,
            Merge.choose(bases: [base?.gap], ours: ours.gap, theirs: theirs.gap) == nil
        {
            return theirs.gap.trimmed.isEmpty ? ours.gap : theirs.gap
        }
        return chosen(base?.gap, ours.gap, theirs.gap, in: ours.name) ?? .empty
    }

    private mutating func chosen(_ base: ByteString?, _ ours: ByteString?, _ theirs: ByteString?, in name: String)
        -> ByteString?
    {
        if let one = Merge.choose(bases: [base], ours: ours, theirs: theirs) {
            return one
        }
        if let base, let ours, let theirs,
            let lines = try? LineMerge.merge(base: base.bytes, ours: ours.bytes, theirs: theirs.bytes),
            lines.clashes.isEmpty
        {
            return ByteString(lines.preferringOurs)
        }
        clashes.append(name.isEmpty ? "the end of the file" : "'\(name)'")
        return prefersOurs ? ours : theirs
    }

    /// In our order. What they have added follows what stands before it in their file.
    private mutating func mergedChildren(
        _ base: [DeclarationTree], _ ours: [DeclarationTree], _ theirs: [DeclarationTree]
    )
        -> [DeclarationTree]
    {
        let (old, own, their) = (Self.identified(base), Self.identified(ours), Self.identified(theirs))
        let (olds, owns, theirsByID) = (
            Dictionary(uniqueKeysWithValues: old), Dictionary(uniqueKeysWithValues: own),
            Dictionary(uniqueKeysWithValues: their)
        )
        var waiting: [String?: [String]] = [:]
        var anchor: String?
        for (id, _) in their {
            if owns[id] == nil {
                waiting[anchor, default: []].append(id)
            } else {
                anchor = id
            }
        }
        var order: [String] = []
        var pending = waiting[nil, default: []][...]
        for (id, node) in own {
            let isShared = theirsByID[id] != nil
            while let next = pending.first, isShared || theirsByID[next].map({ precedes($0, node) }) == true {
                order.append(pending.removeFirst())
            }
            order.append(id)
            if isShared {
                pending = waiting[id, default: []][...]
            }
        }
        return (order + pending).compactMap { merged(olds[$0], owns[$0], theirsByID[$0]) }
    }

    /// Of two additions at one place: imports come first, and in a generated file members and then namespaces by key.
    private func precedes(_ theirs: DeclarationTree, _ ours: DeclarationTree) -> Bool {
        guard isGenerated else { return theirs.declaration?.kind == .import && ours.declaration?.kind != .import }
        func order(_ node: DeclarationTree) -> (Int, ByteString) {
            let key = node.descendants.lazy.compactMap(Self.keyLiteral).first?.value ?? .empty
            return node.isNamespace ? (1, key) : (0, key.lowercased)
        }
        return order(theirs) < order(ours)
    }

    /// Each with what tells it from its siblings. Extensions of one type count up.
    private static func identified(_ nodes: [DeclarationTree]) -> [(String, DeclarationTree)] {
        var counts: [String: Int] = [:]
        return nodes.map { node in
            let declaration = node.declaration
            let kind = declaration?.kind == .typeExtension ? "extension " : ""
            let names = declaration?.kind.isType == true ? declaration?.typePath ?? [] : [node.name]
            let id = kind + names.joined(separator: ".")
            counts[id, default: 0] += 1
            return ("\(id) \(counts[id, default: 0])", node)
        }
    }
}

extension DeclarationTree {
    /// Its text without the gap above it.
    fileprivate var body: ByteString { text.slice(from: gap.count) }
}
