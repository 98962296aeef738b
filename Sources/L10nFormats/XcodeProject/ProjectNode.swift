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
    /// With its name, its label and the comma or semicolon after it.
    var extent: Range<Int> = 0..<0

    init(_ kind: Kind) { self.kind = kind }

    convenience init(_ plist: PlistNode) {
        self.init(plist.kind == .dictionary ? .dictionary : plist.kind == .array ? .list : .text)
        text = plist.text
        children = plist.members.map { member in
            let child = ProjectNode(member.value)
            child.name = member.name
            return child
        }
    }

    /// Of equal names the last one counts.
    package subscript(name: StaticString) -> ProjectNode? {
        kind == .dictionary ? children.last { $0.name.spells(name, in: $0.name.indices) } : nil
    }

    func string(_ name: StaticString) -> String? { self[name].flatMap { $0.kind == .text ? $0.text.string : nil } }

    func list(_ name: StaticString) -> [ProjectNode] {
        self[name].flatMap { $0.kind == .list ? $0.children : nil } ?? []
    }
}

extension ByteString {
    /// The splices that put `items` at the end of `list`, laid out like the others. `endsInComma` is for an empty list.
    func splices(appending items: [ByteString], to list: ProjectNode, unit: ByteString, endsInComma: Bool = true)
        -> [Splice]
    {
        let close = list.range.upperBound - 1
        let last = list.children.last
        let lacksComma = last.map { self[$0.extent.upperBound - 1] != .comma } ?? false
        let ending: ByteString = lacksComma || (last == nil && !endsInComma) ? "" : ","
        guard startsLine(at: close) else {
            let spelled = items.joined(by: ", ") + ending
            guard let last else { return [Splice(at: close, spelled)] }
            return [Splice(at: last.extent.upperBound, (lacksComma ? ", " : " ") + spelled)]
        }
        // Lines of their own, since the same edit may remove the last one.
        let margin = last.map { indentation(at: $0.extent.lowerBound) } ?? indentation(at: close) + unit
        let lines = margin + items.joined(by: "," + lineEnding + margin) + ending + lineEnding
        return (lacksComma ? [Splice(at: last?.extent.upperBound ?? close, ",")] : [])
            + [Splice(at: lineStart(at: close), lines)]
    }

    /// A list that does not end in a comma goes on not to.
    func splices(removing item: ProjectNode, from list: ProjectNode) -> [Splice] {
        let isFirstOnItsLine =
            item === list.children.first && self[item.extent.lowerBound - 1] != .space
            && self[item.extent.upperBound] == .space
        guard !isFirstOnItsLine else { return [Splice(item.extent.lowerBound..<item.extent.upperBound + 1, .empty)] }
        guard self[item.extent.upperBound - 1] != .comma, let end = list.children.dropLast().last?.extent.upperBound
        else { return [splice(removing: item)] }
        return [Splice(end - 1..<end, .empty), splice(removing: item)]
    }

    func splice(removing node: ProjectNode) -> Splice {
        let isWholeLines =
            startsLine(at: node.extent.lowerBound)
            && slice(node.extent.upperBound..<lineEnd(at: node.extent.upperBound)).trimmed.isEmpty
        let start = node.extent.lowerBound
        guard isWholeLines else {
            return Splice((self[start - 1] == .space ? start - 1 : start)..<node.extent.upperBound, .empty)
        }
        return Splice(lineStart(at: start)..<nextLineStart(after: node.extent.upperBound), .empty)
    }
}
