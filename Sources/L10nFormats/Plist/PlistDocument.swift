import L10nModel
import L10nText

/// A property list. The XML form is edited in place; the binary form is only read.
package struct PlistDocument {
    package let root: PlistNode
    private let original: [UInt8]
    private let encoding: TextEncoding
    /// Nil for a form that cannot be edited in place.
    private let text: ByteString?

    static let empty: [UInt8] = Array(
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
        <plist version="1.0">
        <dict>
        </dict>
        </plist>

        """.utf8)

    package static func isBinary(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: BinaryPlistReader.magic)
    }

    /// Whether the bytes are XML or a binary plist, whatever the file is called.
    package static func recognizes(_ bytes: [UInt8]) -> Bool {
        if isBinary(bytes) {
            return true
        }
        let visible = bytes.prefix(256).lazy.filter { $0 != 0 && $0 < 0x80 && !$0.isSpace }
        let start = ByteString(Array(visible.prefix(6)))
        return start[0] == .lessThan && ["<?xml", "<plist", "<!"].contains(where: start.hasPrefix)
    }

    package init(_ bytes: [UInt8]) throws {
        original = bytes
        encoding = TextEncoding(markOf: bytes)
        if Self.isBinary(bytes) {
            root = try BinaryPlistReader.root(of: bytes)
            text = nil
            return
        }
        let decoded = try TextEncoding.text(of: bytes)
        let isLegacyEncoded = encoding == .utf8 && XMLReader.declaresLegacyEncoding(decoded)
        text = isLegacyEncoded ? nil : decoded
        let tree = try text.map(XMLReader.treeWithRanges) ?? XMLReader.tree(of: bytes)
        let top = tree.name == "plist" ? tree.children.first : tree
        guard let top else {
            throw SyntaxError("the <plist> is empty; put a <dict> in it", at: tree.position)
        }
        root = try PlistNode(top)
        if let text, text.includes(ReviewMark.words) {
            readMarks(in: text)
        }
    }

    /// A mark stands before the key of its entry, or between the key and its value.
    private func readMarks(in text: ByteString) {
        var start = root.range?.lowerBound ?? 0
        for member in root.members {
            guard let key = member.keyRange, let value = member.value.range else { continue }
            member.marks =
                ReviewMark.offsets(in: text, between: start..<key.lowerBound)
                + ReviewMark.offsets(in: text, between: key.upperBound..<value.lowerBound)
            member.awaitsReview = !member.marks.isEmpty
            start = value.upperBound
        }
    }

    /// By top-level key: the words of the comments above it and inside its value, without marks for review.
    package var comments: [ByteString: [ByteString]] {
        guard let text, text.includes("<!--") else { return [:] }
        var found: [ByteString: [ByteString]] = [:]
        var start = root.range?.lowerBound ?? 0
        for member in root.members {
            guard let end = member.value.range?.upperBound else { continue }
            let entry = text.slice(0..<end)
            while let open = entry.find("<!--", from: start), let close = entry.find("-->", from: open + 4) {
                start = close
                guard let words = ReviewMark.removed(fromWords: text.slice(open + 4..<close).trimmed), !words.isEmpty
                else { continue }
                found[member.name, default: []].append(words)
            }
            start = end
        }
        return found
    }

    func bytes() throws -> [UInt8] {
        var splices: [Splice] = []
        try collect(root, in: text ?? .empty, into: &splices)
        guard !splices.isEmpty else { return original }
        guard let text else {
            throw L10nError.failure(
                "this property list is binary or not Unicode, so it cannot be edited in place; "
                    + "convert it with `plutil -convert xml1` and run the command again")
        }
        return encoding.encode(text.applying(splices))
    }

    /// The bytes with strings added to the end of a top-level array, and others taken out; nil if it has no such array.
    package func bytes(ofList name: ByteString, adding new: [ByteString], removing isGone: (ByteString) -> Bool) throws
        -> [UInt8]?
    {
        guard let list = root[name], list.kind == .array, let text, let last = list.members.last?.value.range else {
            return nil
        }
        let gap = Self.gap(before: last.lowerBound, in: text)
        let gone = list.members.filter { isGone($0.value.text) }.compactMap(\.value.range)
        let removals = gone.map { Splice(text.deletionRange(for: $0), .empty) }
        let insertions = try new.map { Splice(at: last.upperBound, gap + (try Self.element("string", $0))) }
        return encoding.encode(text.applying(removals + insertions))
    }

    /// The line break and indentation before an element, if it starts its line.
    private static func gap(before offset: Int, in text: ByteString) -> ByteString {
        guard text.startsLine(at: offset) else { return .empty }
        return text.lineEnding + text.indentation(at: offset)
    }

    private func collect(_ node: PlistNode, in text: ByteString, into splices: inout [Splice]) throws {
        let range = node.range ?? 0..<0
        if node.isChanged {
            splices.append(Splice(range, try Self.element("string", node.text)))
        }
        guard node.kind == .dictionary else { return }
        var added: [PlistNode.Member] = []
        for member in node.members {
            guard let keyRange = member.keyRange else {
                if !member.isRemoved {
                    added.append(member)
                }
                continue
            }
            if member.isRemoved || !member.awaitsReview {
                splices += member.marks.map { ReviewMark.removal(at: $0, in: text) }
            } else if member.marks.isEmpty {
                let start = keyRange.lowerBound
                splices.append(Splice(at: start, ReviewMark.xmlComment + Self.gap(before: start, in: text)))
            }
            if member.isRemoved {
                let end = max(keyRange.upperBound, member.value.range?.upperBound ?? 0)
                splices.append(Splice(text.deletionRange(for: keyRange.lowerBound..<end), .empty))
                continue
            }
            if member.isRenamed {
                splices.append(Splice(keyRange, try Self.element("key", member.name)))
            }
            try collect(member.value, in: text, into: &splices)
        }
        guard !added.isEmpty else { return }
        let margin = text.indentation(at: range.lowerBound)
        let unit = indentUnit(in: text)
        let inner =
            node.members.first?.keyRange.map { text.indentation(at: $0.lowerBound) } ?? margin + unit
        var lines: [UInt8] = []
        try Self.write(added, margin: inner, unit: unit, lineEnding: text.lineEnding, to: &lines)
        if text[range.upperBound - 2] == .slash {
            splices.append(Splice(range, "<dict>\(text.lineEnding)\(ByteString(lines))\(margin)</dict>"))
        } else if let close = text.slice(0..<range.upperBound).lastIndex(of: .lessThan), !text.startsLine(at: close) {
            splices.append(Splice(at: close, text.lineEnding + ByteString(lines) + margin))
        } else {
            splices.append(Splice(at: text.lineStart(at: range.upperBound), ByteString(lines)))
        }
    }

    private func indentUnit(in text: ByteString) -> ByteString {
        guard let outer = root.range, let inner = root.members.first?.keyRange else { return "\t" }
        let outerWidth = text.indentation(at: outer.lowerBound).count
        let unit = text.indentation(at: inner.lowerBound).slice(from: outerWidth)
        if unit.isEmpty {
            return "\t"
        }
        return unit
    }

    private static func write(
        _ members: [PlistNode.Member], margin: ByteString, unit: ByteString, lineEnding: ByteString,
        to output: inout [UInt8]
    ) throws {
        for member in members where !member.isRemoved {
            if member.awaitsReview {
                output += margin + ReviewMark.xmlComment + lineEnding
            }
            output += margin + (try element("key", member.name)) + lineEnding + margin
            if member.value.kind == .dictionary {
                output += "<dict>" + lineEnding
                try write(member.value.members, margin: margin + unit, unit: unit, lineEnding: lineEnding, to: &output)
                output += margin + "</dict>" + lineEnding
            } else {
                output += try element("string", member.value.text) + lineEnding
            }
        }
    }

    private static func element(_ name: String, _ text: ByteString) throws -> ByteString {
        guard XMLWriter.canHold(text) else {
            throw L10nError.refusal("\(text.quoted) holds a control character, which XML cannot store; remove it")
        }
        var escaped: [UInt8] = []
        XMLWriter.escape(text, into: &escaped)
        return "<\(name)>\(ByteString(escaped))</\(name)>"
    }
}
