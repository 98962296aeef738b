import L10nModel
import L10nText

/// Reads one YAML document. Tags are passed over, and a key must be a scalar.
package struct YAMLReader {
    /// What stands before a value in a block.
    private enum Lead {
        case nothing, key, dash
    }

    private let path: String
    private var cursor: YAMLCursor
    private var anchors: [ByteString: YAMLNode] = [:]
    private var depth: Int = 0
    /// The nodes that aliases have stood for so far.
    private var aliasedCount: Int = 0

    /// `path` goes into the location of each node.
    package static func root(of text: ByteString, at path: String) throws -> YAMLNode {
        guard text.count <= Limits.yamlMegabytes << 20 else {
            throw SyntaxError("it is larger than \(Limits.yamlMegabytes) MB, which is the limit for YAML")
        }
        if let offset = text.firstInvalidUTF8 {
            throw SyntaxError.invalidUTF8(in: text, at: offset)
        }
        if let offset = text.firstIndex(where: { $0 < .space && $0 != .tab && !$0.isLineBreak }) {
            let character = SyntaxError.describeCharacter(in: text, at: offset)
            throw SyntaxError("YAML cannot hold \(character)", at: text.position(at: offset))
        }
        var reader = YAMLReader(text, at: path)
        return try reader.document()
    }

    private init(_ text: ByteString, at path: String) {
        self.path = path
        cursor = YAMLCursor(text)
    }

    private var location: Location { Location(path, cursor.position) }

    private var null: YAMLNode { YAMLNode(.scalar, at: location, isPlain: true) }

    private mutating func document() throws -> YAMLNode {
        cursor.skipSpace()
        while cursor.column == 0, cursor.byte == .percent {
            cursor.skipRestOfLine()
            cursor.skipSpace()
        }
        skip(marker: .minus)
        let root = try blockValue(parentIndent: -1, after: .nothing)
        cursor.skipSpace()
        skip(marker: .dot)
        guard !cursor.isAtDocumentMarker else { throw cursor.error("a second document starts here; keep one") }
        guard cursor.isAtEnd else { throw cursor.error(expecting: "the end of the file") }
        return root
    }

    private mutating func skip(marker: UInt8) {
        guard cursor.isAtDocumentMarker, cursor.byte == marker else { return }
        cursor.offset += 3
        cursor.skipSpace()
    }

    // MARK: Blocks

    private mutating func blockValue(parentIndent: Int, after lead: Lead) throws -> YAMLNode {
        try descend()
        defer { depth -= 1 }
        let empty = null
        cursor.skipSpace()
        try cursor.requireNoTabInIndentation()
        let isAtDash = cursor.isAt(indicator: .minus)
        // A list may stand right under its key.
        let leastIndent = isAtDash && lead == .key ? parentIndent : parentIndent + 1
        if cursor.isAtDocumentEnd || (cursor.isFirstOnLine && cursor.column < leastIndent) {
            return empty
        }
        let mayOpenBlock = cursor.isFirstOnLine || lead == .dash
        if mayOpenBlock, isAtDash {
            return try blockSequence()
        }
        if mayOpenBlock, isAtKey {
            return try blockMapping()
        }
        if isAtProperty {
            let anchor = try properties()
            return remember(try blockValue(parentIndent: parentIndent, after: lead), as: anchor)
        }
        if cursor.byte == UInt8(ascii: "|") || cursor.byte == .greaterThan {
            let start = location
            return YAMLNode(.scalar, at: start, text: try cursor.blockScalar(parentIndent: parentIndent))
        }
        return try inlineValue(inFlow: false, parentIndent: parentIndent)
    }

    private mutating func blockSequence() throws -> YAMLNode {
        let start = location
        let indent = cursor.column
        var items: [YAMLNode] = []
        repeat {
            cursor.offset += 1
            items.append(try blockValue(parentIndent: indent, after: .dash))
        } while try goesOn(at: indent) && cursor.isAt(indicator: .minus)
        return YAMLNode(.sequence, at: start, items: items)
    }

    private mutating func blockMapping() throws -> YAMLNode {
        let start = location
        let indent = cursor.column
        var members: [YAMLNode.Member] = []
        repeat {
            guard isAtKey else { throw cursor.error("expected a key with a colon and a space after it") }
            let anchor = try properties()
            let key = remember(try inlineValue(inFlow: false, parentIndent: .max), as: anchor)
            cursor.skipBlanks()
            cursor.offset += 1
            members.append(YAMLNode.Member(key: key, value: try blockValue(parentIndent: indent, after: .key)))
        } while try goesOn(at: indent)
        return try mapping(of: members, at: start)
    }

    /// Whether the next line belongs to the block with this indentation.
    private mutating func goesOn(at indent: Int) throws -> Bool {
        cursor.skipSpace()
        guard !cursor.isAtDocumentEnd else { return false }
        guard cursor.byte != .colon else {
            throw cursor.error("this colon follows no key; put the text in quotes, or mend the indentation")
        }
        guard cursor.isFirstOnLine else { throw cursor.error(expecting: "the end of the line") }
        try cursor.requireNoTabInIndentation()
        guard cursor.column <= indent else { throw cursor.error("this line is indented unlike those above it") }
        return cursor.column == indent
    }

    /// Whether a scalar and a colon follow on this line.
    private var isAtKey: Bool {
        var ahead = self
        _ = try? ahead.properties()
        if ahead.cursor.isAtQuote {
            _ = try? ahead.cursor.quotedScalar()
        } else if ahead.cursor.byte == .star {
            _ = try? ahead.anchorName()
        } else if ahead.cursor.isAtPlainScalar, !ahead.cursor.isAtLineEnd {
            _ = ahead.cursor.plainLine(inFlow: false)
        } else {
            return false
        }
        ahead.cursor.skipBlanks()
        return ahead.cursor.isAt(indicator: .colon) && ahead.cursor.position.line == cursor.position.line
    }

    // MARK: Values that need no line of their own

    private mutating func inlineValue(inFlow: Bool, parentIndent: Int) throws -> YAMLNode {
        let start = location
        switch cursor.byte {
        case .openBracket: return try flowSequence()
        case .openBrace: return try flowMapping()
        case .star: return try alias()
        case .quote, .apostrophe: return YAMLNode(.scalar, at: start, text: try cursor.quotedScalar())
        default:
            guard cursor.isAtPlainScalar else { throw cursor.error(expecting: "a value") }
            let text = cursor.plainScalar(inFlow: inFlow, parentIndent: parentIndent)
            return YAMLNode(.scalar, at: start, text: text, isPlain: true)
        }
    }

    private mutating func flowSequence() throws -> YAMLNode {
        let start = location
        var items: [YAMLNode] = []
        cursor.offset += 1
        while try hasEntry(before: .closeBracket, openedAt: start, isFirst: items.isEmpty) {
            let item = try flowValue()
            if let value = try valueAfterColon() {
                items.append(try mapping(of: [YAMLNode.Member(key: item, value: value)], at: item.location))
            } else {
                items.append(item)
            }
        }
        return YAMLNode(.sequence, at: start, items: items)
    }

    private mutating func flowMapping() throws -> YAMLNode {
        let start = location
        var members: [YAMLNode.Member] = []
        cursor.offset += 1
        while try hasEntry(before: .closeBrace, openedAt: start, isFirst: members.isEmpty) {
            let key = try flowValue()
            members.append(YAMLNode.Member(key: key, value: try valueAfterColon() ?? null))
        }
        return try mapping(of: members, at: start)
    }

    /// Passes the comma before the next entry, or else the closing bracket.
    private mutating func hasEntry(before closer: UInt8, openedAt start: Location, isFirst: Bool) throws -> Bool {
        cursor.skipSpace()
        if !isFirst, cursor.byte != closer, !cursor.isAtDocumentEnd {
            guard cursor.byte == .comma else { throw cursor.error(expecting: "',' or '\(Unicode.Scalar(closer))'") }
            cursor.offset += 1
            cursor.skipSpace()
        }
        guard !cursor.isAtDocumentEnd else { throw SyntaxError("this bracket is never closed", at: start.position) }
        guard cursor.byte == closer else { return true }
        cursor.offset += 1
        return false
    }

    private mutating func valueAfterColon() throws -> YAMLNode? {
        cursor.skipSpace()
        guard cursor.byte == .colon else { return nil }
        cursor.offset += 1
        cursor.skipSpace()
        return ",]}".utf8.contains(cursor.byte) ? null : try flowValue()
    }

    private mutating func flowValue() throws -> YAMLNode {
        try descend()
        defer { depth -= 1 }
        let anchor = try properties()
        cursor.skipSpace()
        return remember(try inlineValue(inFlow: true, parentIndent: -1), as: anchor)
    }

    // MARK: Anchors, aliases and merge keys

    private var isAtProperty: Bool { cursor.byte == UInt8(ascii: "&") || cursor.byte == .exclamation }

    /// Passes a tag and an anchor, and gives the anchor's name.
    private mutating func properties() throws -> ByteString? {
        var anchor: ByteString?
        while isAtProperty {
            if cursor.byte == .exclamation {
                while !cursor.isSeparator(at: cursor.offset) {
                    cursor.offset += 1
                }
            } else {
                anchor = try anchorName()
            }
            cursor.skipBlanks()
        }
        return anchor
    }

    private mutating func anchorName() throws -> ByteString {
        cursor.offset += 1
        let start = cursor.offset
        while cursor.byte.isAlphanumeric || cursor.byte == .minus || cursor.byte == .underscore {
            cursor.offset += 1
        }
        guard cursor.offset > start else {
            throw cursor.error("expected the name of an anchor; a text that starts with * or & needs quotes")
        }
        return cursor.text.slice(start..<cursor.offset)
    }

    private mutating func remember(_ node: YAMLNode, as anchor: ByteString?) -> YAMLNode {
        if let anchor {
            anchors[anchor] = node
        }
        return node
    }

    private mutating func alias() throws -> YAMLNode {
        let start = cursor
        let name = try anchorName()
        guard let node = anchors[name] else { throw start.error("no anchor &\(name) is complete above this alias") }
        aliasedCount += node.expandedCount
        guard aliasedCount <= Limits.yamlAliasedValues else {
            throw start.error("aliases stand for more than \(Limits.yamlAliasedValues) values, which is the limit")
        }
        guard depth + node.depth - 1 <= Limits.yamlDepth else { throw tooDeep }
        return node
    }

    /// Its own members win over those that `<<` brings, and of those the first do.
    private func mapping(of members: [YAMLNode.Member], at start: Location) throws -> YAMLNode {
        var merged: [YAMLNode.Member] = []
        var own: [YAMLNode.Member] = []
        for member in members {
            guard member.key.kind == .scalar else {
                throw SyntaxError("a key must be a text", at: member.key.location.position)
            }
            guard member.key.isPlain, member.key.text == "<<" else {
                own.append(member)
                continue
            }
            let sources = member.value.oneOrMany
            guard sources.allSatisfy({ $0.kind == .mapping }) else {
                throw SyntaxError("<< takes a mapping, or a list of them", at: member.key.location.position)
            }
            merged += sources.reversed().flatMap(\.members)
        }
        return YAMLNode(.mapping, at: start, members: merged + own)
    }

    private mutating func descend() throws {
        guard depth < Limits.yamlDepth else { throw tooDeep }
        depth += 1
    }

    private var tooDeep: SyntaxError {
        cursor.error("values are nested more than \(Limits.yamlDepth) deep, which is the limit")
    }
}
