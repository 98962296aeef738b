import L10nText

/// One Swift file as tokens and comments, with every `#if` branch. All else is a view: an index into the tokens,
/// with named accessors. Its ranges are offsets into `text`.
@usableFromInline
package final class SwiftFile {
    /// The first fault. The rest of the file is still read.
    package let failure: SyntaxError?
    let tokens: TokenList
    let outline: Outline
    let commentRanges: [Range<Int>]

    package convenience init(_ text: ByteString) {
        let lexed = SwiftLexer.lex(text)
        self.init(lexed.tokens, comments: lexed.comments, failure: lexed.failure)
    }

    init(_ tokens: TokenList, comments: [Range<Int>], failure: SyntaxError?) {
        self.tokens = tokens
        self.failure = failure
        commentRanges = comments
        outline = Outline(tokens)
    }

    package var text: ByteString { tokens.text }

    package var tokenCount: Int { tokens.count }

    /// The hashes of all its names, so that a search for a name can pass over the file.
    package var nameFilter: HashFilter {
        let buffer = tokens.buffer
        return HashFilter(
            capacity: 256, of: (0..<buffer.count).lazy.filter { buffer[$0].kind == .name }.map { buffer[$0].hash })
    }

    /// The comments before the first token, as they stand.
    package var header: ByteString { text.slice(0..<Int(tokens[0].start)) }

    /// In source order, nested ones included.
    package var declarations: [Declaration] { outline.nodes.indices.map { Declaration(file: self, ordinal: $0) } }

    /// The modules that it imports in every build. An edit asks once for each key.
    package private(set) lazy var importedModules: [String] =
        declarations { $0 == .import }.filter { $0.clause == nil }.compactMap { $0.name?.text }

    package var declarationCount: Int { outline.nodes.count }

    /// In source order. The others cost nothing.
    package func declarations(ofKind isWanted: (Declaration.Kind) -> Bool) -> [Declaration] {
        outline.nodes.indices.filter { isWanted(outline.nodes[$0].kind) }.map(declaration)
    }

    @inlinable
    package func declaration(_ ordinal: Int) -> Declaration {
        Declaration(file: self, ordinal: ordinal)
    }

    /// Every name, except where it is declared.
    package var usedNames: [Name] { expression(0..<tokens.count).usedNames }

    package func line(at offset: Int) -> Int {
        tokens.line(atOffset: offset)
    }

    /// Those of the whole file, in source order.
    package var stringLiterals: [StringLiteral] { Expression(file: self, tokens: 0..<tokens.count).stringLiterals }

    /// Every name that one of these hashes fits, except where it is declared.
    package func names(hashedAs wanted: NameHashes) -> [Name] {
        let buffer = tokens.buffer
        return (0..<buffer.count).filter { index in
            let token = buffer[index]
            return token.kind == .name && !token.marks.contains(.declared) && wanted.contains(token.hash)
        }.compactMap(name)
    }

    /// The tokens that start in `range`.
    package func expression(in range: Range<Int>) -> Expression {
        Expression(
            file: self, tokens: tokens.index(atOffset: range.lowerBound)..<tokens.index(atOffset: range.upperBound))
    }

    package func identifier(atOffset offset: Int) -> Name? {
        name(at: tokens.index(atOffset: offset))
    }

    /// The innermost one.
    package func declaration(around offset: Int) -> Declaration? {
        declaration(aroundToken: tokens.index(atOffset: offset))
    }

    func declaration(aroundToken index: Int) -> Declaration? {
        outline.node(around: index).map { Declaration(file: self, ordinal: $0) }
    }

    func name(at index: Int) -> Name? {
        tokens[index].kind == .name ? Name(file: self, index: index) : nil
    }

    func expression(_ range: Range<Int>) -> Expression {
        Expression(file: self, tokens: range)
    }
}
