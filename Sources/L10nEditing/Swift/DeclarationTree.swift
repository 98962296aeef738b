import L10nSyntax
import L10nText

/// A Swift file as nested runs of whole lines, which can be added, dropped and reordered. It prints as it was read.
final class DeclarationTree {
    /// Nil for the file itself, and for what an edit has added.
    let declaration: Declaration?
    /// Empty for the file.
    var name: String
    /// Whether it holds members, each on lines of its own.
    let isNamespace: Bool
    /// The blank lines and loose comments above it.
    var gap: ByteString = .empty
    /// All of a member with its documentation, or a namespace up to its first member.
    var head: ByteString
    var children: [DeclarationTree] = []
    /// What follows a namespace's last member.
    var tail: ByteString = .empty

    init(name: String, head: ByteString, tail: ByteString? = nil, declaration: Declaration? = nil) {
        self.declaration = declaration
        self.name = name
        self.head = head
        self.tail = tail ?? .empty
        isNamespace = tail != nil
    }

    /// Nil if the file does not parse, or two of its top-level declarations share a line.
    convenience init?(_ file: SwiftFile) {
        let members = file.declarations.filter { $0.parent == nil }
        guard file.failure == nil, let body = Self.body(of: members, in: 0..<file.text.count, of: file.text) else {
            return nil
        }
        self.init(name: "", head: .empty, tail: body.rest)
        children = body.members
    }

    var text: ByteString {
        var output: [UInt8] = []
        write(to: &output)
        return ByteString(output)
    }

    /// Itself and all below it, from the outside in.
    var descendants: [DeclarationTree] { [self] + children.flatMap(\.descendants) }

    /// Whether it is like `enum Cart {}`, without so much as a comment.
    var isBareType: Bool { declaration?.children.isEmpty == true && !head.includes(byte: .slash) }

    var margin: ByteString { head.indentation(at: 0) }

    private func write(to output: inout [UInt8]) {
        // What ended its file may be followed by more now.
        if output.last?.isLineBreak == false {
            output.append(.newline)
        }
        output += gap
        output += head
        for child in children {
            child.write(to: &output)
        }
        output += tail
    }

    private static func body(of members: [Declaration], in range: Range<Int>, of text: ByteString)
        -> (members: [DeclarationTree], rest: ByteString)?
    {
        var nodes: [DeclarationTree] = []
        var offset = range.lowerBound
        for member in members {
            let extent = Removal.extent(of: member)
            let lines = text.lineStart(at: extent.lowerBound)..<text.nextLineStart(after: extent.upperBound)
            guard text.startsLine(at: extent.lowerBound),
                text.slice(extent.upperBound..<lines.upperBound).trimmed.isEmpty,
                lines.lowerBound >= offset,
                lines.upperBound <= range.upperBound
            else { return nil }
            let node = node(of: member, on: lines)
            node.gap = text.slice(offset..<lines.lowerBound)
            nodes.append(node)
            offset = lines.upperBound
        }
        return (nodes, text.slice(offset..<range.upperBound))
    }

    private static func node(of member: Declaration, on lines: Range<Int>) -> DeclarationTree {
        let text = member.file.text
        let name = member.name?.text ?? ""
        let whole = DeclarationTree(name: name, head: text.slice(lines), declaration: member)
        guard member.kind.isType, member.ancestors.count < Limits.namespaceDepth, let inside = member.bodyRange else {
            return whole
        }
        let start = text.nextLineStart(after: inside.lowerBound)
        let end = text.lineStart(at: inside.upperBound)
        let members = member.children
        guard start <= end,
            text.startsLine(at: inside.upperBound),
            !members.contains(where: \.isConditionalInItsType),
            let body = body(of: members, in: start..<end, of: text)
        else { return whole }
        let namespace = DeclarationTree(
            name: name, head: text.slice(lines.lowerBound..<start),
            tail: body.rest + text.slice(end..<lines.upperBound), declaration: member)
        namespace.children = body.members
        return namespace
    }
}
