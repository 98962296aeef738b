import L10nText

/// A value in an Xcode project file, with its place there. Every scalar is a string.
package final class ProjectNode {
    package enum Kind {
        case text, list, dictionary
    }

    package let kind: Kind
    package var text: ByteString = .empty
    /// Its name, if it is in a dictionary.
    package var name: ByteString = .empty
    package var children: [ProjectNode] = []
    var range: Range<Int> = 0..<0
    /// Its range with its name, its label and the comma or semicolon after it.
    var extent: Range<Int> = 0..<0

    init(_ kind: Kind) {
        self.kind = kind
    }

    convenience init(_ plist: PlistNode) {
        switch plist.kind {
        case .dictionary: self.init(.dictionary)
        case .array: self.init(.list)
        case .string, .other: self.init(.text)
        }
        text = plist.text
        children = plist.members.map { member in
            let child = ProjectNode(member.value)
            child.name = member.name
            return child
        }
    }

    /// Of equal names the last one counts.
    package subscript(name: StaticString) -> ProjectNode? {
        guard kind == .dictionary else { return nil }
        return children.last { $0.name.spells(name, in: $0.name.indices) }
    }

    func string(_ name: StaticString) -> String? {
        guard let child = self[name], child.kind == .text else { return nil }
        return child.text.string
    }

    func list(_ name: StaticString) -> [ProjectNode] {
        guard let child = self[name], child.kind == .list else { return [] }
        return child.children
    }
}

extension ByteString {
    var byteOrderMarkLength: Int { hasPrefix("\u{FEFF}") ? 3 : 0 }

    /// The splices that put `items` at the end of `list`, laid out like the others. `endsInComma` is for an empty list.
    func splices(appending items: [ByteString], to list: ProjectNode, unit: ByteString, endsInComma: Bool = true)
        -> [Splice]
    {
        let close = list.range.upperBound - 1
        let last = list.children.last
        let lacksComma = last.map { self[$0.extent.upperBound - 1] != .comma } ?? false
        let needsFinalComma = last == nil ? endsInComma : !lacksComma
        let ending: ByteString = needsFinalComma ? "," : ""
        guard startsLine(at: close) else {
            let spelled = items.joined(by: ", ") + ending
            guard let last else { return [Splice(at: close, spelled)] }
            let separator: ByteString = lacksComma ? ", " : " "
            return [Splice(at: last.extent.upperBound, separator + spelled)]
        }
        // Lines of their own, since the same edit may remove the last one.
        let margin = last.map { indentation(at: $0.extent.lowerBound) } ?? indentation(at: close) + unit
        let lines = margin + items.joined(by: "," + lineEnding + margin) + ending + lineEnding
        let insertion = Splice(at: lineStart(at: close), lines)
        guard lacksComma, let last else { return [insertion] }
        return [Splice(at: last.extent.upperBound, ","), insertion]
    }

    /// The splices that take an item out of a list. A list that does not end in a comma goes on not to.
    func splices(removing item: ProjectNode, from list: ProjectNode) -> [Splice] {
        let start = item.extent.lowerBound
        let end = item.extent.upperBound
        let isFirstOnItsLine = item === list.children.first && self[start - 1] != .space && self[end] == .space
        if isFirstOnItsLine {
            return [Splice(start..<end + 1, .empty)]
        }
        guard self[end - 1] != .comma, let previous = list.children.dropLast().last else {
            return [splice(removing: item)]
        }
        let comma = previous.extent.upperBound - 1
        return [Splice(comma..<comma + 1, .empty), splice(removing: item)]
    }

    func splice(removing node: ProjectNode) -> Splice {
        var start = node.extent.lowerBound
        let end = node.extent.upperBound
        let isWholeLines = startsLine(at: start) && slice(end..<lineEnd(at: end)).trimmed.isEmpty
        if isWholeLines {
            return Splice(lineStart(at: start)..<nextLineStart(after: end), .empty)
        }
        if self[start - 1] == .space {
            start -= 1
        }
        return Splice(start..<end, .empty)
    }
}
