import L10nText

/// Reads what one pair of brackets holds. Brackets inside it become nodes that are read later.
///
/// It never fails: what it cannot read becomes an `unknown` node, and it goes on after that.
struct Parser {
    typealias Node = Int32

    /// How deep code may nest without brackets, as in `A<B<C>>` or `try try x`. It keeps the stack small.
    private static let depthLimit: Int = 32

    let tokens: TokenList
    private var records: [SyntaxTree.Record] = []
    private var nodesByToken: [Int32] = []
    private(set) var index: Int
    private let end: Int
    /// How many bytes of the current operator are taken. The lexer reads the end of `A<B<C>>?` as one operator.
    private var takenBytes: Int = 0
    private var depth: Int = 0

    static func readContents(of group: Node, in tree: SyntaxTree) {
        var parser = Parser(reading: tree.records[Int(group)], tokens: tree.tokens)
        // The parser borrows the arrays, so that it changes them without a copy.
        swap(&parser.records, &tree.records)
        swap(&parser.nodesByToken, &tree.nodesByToken)
        parser.readContents(of: group)
        swap(&parser.records, &tree.records)
        swap(&parser.nodesByToken, &tree.nodesByToken)
    }

    private init(reading group: SyntaxTree.Record, tokens: TokenList) {
        self.tokens = tokens
        guard group.kind != .sourceFile else {
            index = 0
            end = tokens.count
            return
        }
        let last = tokens[Int(group.end) - 1]
        let isClosed = last.kind == .close && last.partner == group.first
        index = Int(group.first) + 1
        end = Int(group.end) - (isClosed ? 1 : 0)
    }

    private mutating func readContents(of group: Node) {
        switch self[group].kind {
        case .closure:
            readClosureSignature(of: group)
            readItems(of: group)
        case .accessors: readAccessors(of: group)
        case .switchCases: readSwitchCases(of: group)
        case .arguments, .tuple: readList(of: group) { $0.parseArgument() }
        case .collection: readList(of: group) { $0.parseElement() }
        case .parameters: readParameters(of: group)
        case .tupleType: readList(of: group) { $0.parseTupleTypeElement() }
        case .collectionType: readCollectionType(of: group)
        default: readItems(of: group)
        }
    }

    /// Items between commas.
    mutating func readList(of group: Node, parsing item: (inout Parser) -> Node?) {
        while !isAtEnd {
            if take(.comma) || skipDirective() != nil {
                continue
            }
            let start = index
            let node = item(&self)
            attach(index > start ? node : skipUnknown(), to: group, as: .item)
        }
    }

    // MARK: Tokens

    var isAtEnd: Bool { index >= end }

    var current: Token { token(at: index) }

    /// The token after the current one, past any brackets that this opens.
    var next: Token { token(at: tokens.after(index)) }

    func token(at place: Int) -> Token {
        place < end ? tokens[place] : Token()
    }

    func isAt(_ kind: Token.Kind) -> Bool {
        current.kind == kind
    }

    func isAt(keyword: Keyword) -> Bool {
        current.keyword == keyword
    }

    /// Whether a word stands here, and not in backticks.
    func isAt(word: StaticString) -> Bool {
        isWord(word, at: index)
    }

    func isWord(_ word: StaticString, at place: Int) -> Bool {
        let token = token(at: place)
        return token.kind == .name && token.range.count == word.utf8CodeUnitCount && tokens.spells(place, word)
    }

    func isAt(anyOf words: [StaticString]) -> Bool {
        words.contains { isAt(word: $0) }
    }

    /// Whether the current token is on the line of the one before.
    var continuesLine: Bool { !isAtEnd && !current.startsLine }

    /// Whether nothing stands between the current token and the one before.
    var touchesPrevious: Bool { !isAtEnd && tokens[index - 1].end == current.start }

    /// Steps over the current token, and over any brackets that it opens.
    mutating func advance() {
        index = min(end, tokens.after(index))
        takenBytes = 0
    }

    @discardableResult
    mutating func take(_ kind: Token.Kind) -> Bool {
        guard isAt(kind) else { return false }
        advance()
        return true
    }

    @discardableResult
    mutating func take(keyword: Keyword) -> Bool {
        guard isAt(keyword: keyword) else { return false }
        advance()
        return true
    }

    @discardableResult
    mutating func take(word: StaticString) -> Bool {
        guard isAt(word: word) else { return false }
        advance()
        return true
    }

    /// What is left of the current operator.
    var operatorText: ByteString { tokens.text.slice(operatorRange) }

    private var operatorRange: Range<Int> {
        switch current.kind {
        case .otherOperator, .postfix, .equals, .plus, .question, .coalesce, .arrow: current.range.dropFirst(takenBytes)
        default: 0..<0
        }
    }

    /// Whether this is what is left of the current operator.
    func isAt(operator spelling: StaticString) -> Bool {
        tokens.text.spells(spelling, in: operatorRange)
    }

    /// Whether a part of the current operator is taken.
    var isInsideOperator: Bool { takenBytes > 0 }

    /// Takes the start of an operator, and leaves the rest.
    @discardableResult
    mutating func take(operatorStart start: StaticString) -> Bool {
        guard tokens.text.spells(start, in: operatorRange.prefix(start.utf8CodeUnitCount)) else { return false }
        takenBytes += start.utf8CodeUnitCount
        if takenBytes == current.range.count {
            advance()
        }
        return true
    }

    // MARK: Nodes

    subscript(node: Node) -> SyntaxTree.Record {
        get { records[Int(node)] }
        _modify { yield &records[Int(node)] }
    }

    /// Starts a node at the current token.
    mutating func begin(_ kind: SyntaxKind) -> Node {
        let node = add(SyntaxTree.Record(kind: kind, first: Int32(index), end: Int32(index)))
        if !isAtEnd {
            nodesByToken[index] = node
        }
        return node
    }

    /// Starts a node with a child that is read already.
    mutating func wrap(_ child: Node, in kind: SyntaxKind, as role: SyntaxRole) -> Node {
        let node = add(SyntaxTree.Record(kind: kind, first: self[child].first, end: self[child].end))
        attach(child, to: node, as: role)
        return node
    }

    private mutating func add(_ record: SyntaxTree.Record) -> Node {
        // Many trees are kept, so one that is full grows by a quarter and does not double.
        if records.count == records.capacity {
            records.reserveCapacity(records.count + records.count / 4 + 64)
        }
        records.append(record)
        return Node(records.count - 1)
    }

    /// Ends a node with the last token that was taken.
    @discardableResult
    mutating func finish(_ node: Node) -> Node {
        self[node].end = Int32(isInsideOperator ? index + 1 : index)
        return node
    }

    mutating func attach(_ child: Node?, to parent: Node, as role: SyntaxRole) {
        guard let child else { return }
        let sibling = self[parent].lastChild
        self[child].parent = parent
        self[child].role = role
        self[parent].lastChild = child
        if sibling < 0 {
            self[parent].firstChild = child
        } else {
            self[child].place = self[sibling].place + 1
            self[sibling].nextSibling = child
        }
    }

    /// Takes the current token as the node's name.
    mutating func takeName(of node: Node) {
        guard !isAtEnd else { return }
        self[node].name = Int32(index)
        if self[node].kind == .member || self[node].kind == .typeName {
            nodesByToken[index] = node
        }
        advance()
    }

    /// A node of one token.
    mutating func leaf(_ kind: SyntaxKind) -> Node {
        let node = begin(kind)
        takeName(of: node)
        return finish(node)
    }

    /// A node for the brackets that open here, to be read later.
    mutating func group(_ kind: SyntaxKind) -> Node {
        let node = begin(kind)
        self[node].isUnread = true
        advance()
        return finish(node)
    }

    mutating func group(_ kind: SyntaxKind, ifAt opener: Token.Kind) -> Node? {
        isAt(opener) ? group(kind) : nil
    }

    /// A string literal, whose interpolations are read later.
    mutating func string() -> Node {
        let node = begin(.string)
        for hole in tokens.holes(of: index) where hole < end {
            index = hole
            attach(group(.arguments), to: node, as: .interpolation)
        }
        index = Int(self[node].first)
        advance()
        return finish(node)
    }

    mutating func skipUnknown() -> Node {
        let node = begin(.unknown)
        advance()
        return finish(node)
    }

    /// Nil where code nests too deeply.
    mutating func nested(_ parse: (inout Parser) -> Node?) -> Node? {
        guard depth < Self.depthLimit else { return nil }
        depth += 1
        defer { depth -= 1 }
        return parse(&self)
    }

    /// Whether `parse` succeeds from here. It leaves no trace.
    mutating func canParse(_ parse: (inout Parser) -> Bool) -> Bool {
        let start = index
        let startBytes = takenBytes
        let count = records.count
        let succeeds = parse(&self)
        for record in records[count...] where Int(record.first) < end && nodesByToken[Int(record.first)] >= count {
            nodesByToken[Int(record.first)] = -1
        }
        records.removeLast(records.count - count)
        index = start
        takenBytes = startBytes
        return succeeds
    }
}
