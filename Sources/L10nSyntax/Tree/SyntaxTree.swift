import L10nText

/// One Swift file as a tree, with every `#if` branch. It is for one thread at a time.
///
/// What a pair of brackets holds is parsed when it is first asked for. So a question costs only the brackets around
/// it, and no nesting of brackets deepens the stack.
@usableFromInline
package final class SyntaxTree {
    @usableFromInline
    struct Record {
        @usableFromInline var kind: SyntaxKind
        @usableFromInline var role: SyntaxRole = .item
        @usableFromInline var traits: SyntaxTraits = []
        var isUnread: Bool = false
        /// Its tokens are `first..<end`.
        var first: Int32
        var end: Int32
        /// Tokens, or -1.
        var name: Int32 = -1
        var label: Int32 = -1
        /// Nodes, or -1.
        @usableFromInline var parent: Int32 = -1
        var firstChild: Int32 = -1
        var lastChild: Int32 = -1
        var nextSibling: Int32 = -1
        /// How many siblings stand before it.
        var place: Int32 = 0
    }

    /// An index of the names costs as much as this many searches without one, and most files get fewer.
    private static let unindexedLimit: Int = 6

    let tokens: TokenList
    @usableFromInline var records: [Record]
    /// For each token that is parsed: the innermost node that starts there, or the member or type that it names.
    var nodesByToken: [Int32]
    private let comments: [Range<Int>]
    private let failure: SyntaxError?

    /// The same tokens, as the recognizers and the edits read them.
    package private(set) lazy var file: SwiftFile = SwiftFile(tokens, comments: comments, failure: failure)
    private lazy var tokensByName: HashIndex<Int32> = indexNames()
    /// Nil in a tree that threads share, which no search may change.
    private var searchCount: Int? = 0

    package init(_ text: ByteString) {
        let lexed = SwiftLexer.lex(text)
        // A tree is kept, so it gives back the room that its tokens did not need.
        tokens = lexed.tokens.withoutSpareRoom
        comments = lexed.comments
        failure = lexed.failure
        nodesByToken = Array(repeating: -1, count: tokens.count)
        records = [Record(kind: .sourceFile, isUnread: true, first: 0, end: Int32(tokens.count))]
    }

    package var text: ByteString { tokens.text }

    package var root: SyntaxNode { SyntaxNode(tree: self, index: 0) }

    /// The innermost node that starts at a byte offset.
    package func node(startingAt offset: Int) -> SyntaxNode? {
        let token = tokens.index(atOffset: offset)
        guard token < tokens.count, Int(tokens[token].start) == offset else { return nil }
        return node(atToken: token)
    }

    /// The innermost node that covers exactly these bytes.
    package func node(spanning range: Range<Int>) -> SyntaxNode? {
        guard let node = node(covering: range), node.range == range else { return nil }
        return node
    }

    /// The innermost node that covers these bytes, and perhaps more.
    package func node(covering range: Range<Int>) -> SyntaxNode? {
        var node = node(startingAt: range.lowerBound)
        while let inner = node, inner.range.upperBound < range.upperBound {
            node = inner.parent
        }
        return node
    }

    /// The name or the member whose name stands at a byte offset.
    package func node(namedAt offset: Int) -> SyntaxNode? {
        node(startingAt: offset).flatMap { $0.nameOffset == offset ? $0 : nil }
    }

    /// The string literal that starts at a line and column.
    package func string(at position: Position) -> SyntaxNode? {
        let node = node(at: position)
        return node?.kind == .string ? node : nil
    }

    /// The innermost node that starts there.
    package func node(at position: Position) -> SyntaxNode? {
        guard tokens.lineStarts.indices.contains(Int(position.line) - 1) else { return nil }
        return node(startingAt: Int(tokens.lineStarts[Int(position.line) - 1]) + Int(position.column) - 1)
    }

    /// Parses the whole file. The nodes are in source order, each before its children.
    package var allNodes: [SyntaxNode] {
        var found: [SyntaxNode] = []
        var pending = [root]
        while let node = pending.popLast() {
            found.append(node)
            pending += node.children.reversed()
        }
        return found
    }

    /// After this no question about its nodes changes the tree, so threads can share it.
    package func parseInFull() {
        _ = allNodes
        searchCount = nil
    }

    func read(_ index: Int32) {
        guard records[Int(index)].isUnread else { return }
        records[Int(index)].isUnread = false
        Parser.readContents(of: index, in: self)
    }

    /// The names that may be spelled so, in source order.
    func tokens(hashedLike name: String) -> [Int] {
        let hash = name.quickHash.narrow
        if let count = searchCount {
            searchCount = count + 1
        }
        guard let searchCount, searchCount > Self.unindexedLimit else {
            return tokens.buffer.indices(in: 0..<tokens.count) { $0.hash == hash && $0.kind == .name }
        }
        return tokensByName.values(under: UInt64(hash)).map(Int.init)
    }

    private func indexNames() -> HashIndex<Int32> {
        let buffer = tokens.buffer
        var index = HashIndex<Int32>(capacity: (0..<buffer.count).count { buffer[$0].kind == .name })
        for place in 0..<buffer.count where buffer[place].kind == .name {
            index.add(Int32(place), under: UInt64(buffer[place].hash))
        }
        return index
    }

    func node(atToken token: Int) -> SyntaxNode? {
        if nodesByToken[token] < 0 {
            read(0)
            // Those around the innermost bracket that has a node are parsed already.
            var brackets: [Int] = []
            var opener = Int(tokens[token].parent)
            while opener >= 0 {
                brackets.append(opener)
                opener = nodesByToken[opener] < 0 ? Int(tokens[opener].parent) : -1
            }
            for opener in brackets.reversed() where nodesByToken[opener] >= 0 {
                read(nodesByToken[opener])
            }
        }
        return nodesByToken[token] < 0 ? nil : SyntaxNode(tree: self, index: nodesByToken[token])
    }
}
