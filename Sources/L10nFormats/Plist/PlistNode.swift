import L10nModel
import L10nText

/// A value in a property list, with its place in the file and any edit made to it.
package final class PlistNode {
    package enum Kind {
        case dictionary, array, string, other
    }

    package final class Member {
        package fileprivate(set) var name: ByteString
        package let value: PlistNode
        package let position: Position
        /// Nil for a new member.
        let keyRange: Range<Int>?
        fileprivate(set) var isRemoved: Bool = false
        fileprivate(set) var isRenamed: Bool = false
        /// The offsets of the marks for review before its key.
        var marks: [Int] = []
        var awaitsReview: Bool = false

        init(name: ByteString, value: PlistNode, position: Position = .start, keyRange: Range<Int>? = nil) {
            self.name = name
            self.value = value
            self.position = position
            self.keyRange = keyRange
        }
    }

    package let kind: Kind
    package private(set) var text: ByteString
    package let position: Position
    /// An array's elements are members without names.
    package private(set) var members: [Member] = []
    let range: Range<Int>?
    private(set) var isChanged: Bool = false
    /// Of equal keys the last one counts.
    private var membersByName: [ByteString: Member] = [:]
    /// The copies before the one that counts.
    private var repeats: [ByteString: [Member]] = [:]

    init(_ kind: Kind, text: ByteString = .empty, position: Position = .start, range: Range<Int>? = nil) {
        self.kind = kind
        self.text = text
        self.position = position
        self.range = range
    }

    convenience init(_ element: XMLTree) throws {
        let kind: Kind =
            switch element.name {
            case "string": .string
            case "dict": .dictionary
            case "array": .array
            default: .other
            }
        let text = kind == .string ? element.text : .empty
        self.init(kind, text: text, position: element.position, range: element.range)
        let children = kind == .array || kind == .dictionary ? element.children : []
        if kind == .array {
            for child in children {
                add(Member(name: .empty, value: try PlistNode(child)))
            }
        } else if kind == .dictionary {
            for index in stride(from: 0, to: children.count, by: 2) {
                let key = children[index]
                guard key.name == "key", index + 1 < children.count, children[index + 1].name != "key" else {
                    throw SyntaxError(
                        "a <dict> must hold each <key> followed by its value; mend the pair here", at: key.position)
                }
                let value = try PlistNode(children[index + 1])
                add(Member(name: key.text, value: value, position: key.position, keyRange: key.range))
            }
        }
    }

    package subscript(name: ByteString) -> PlistNode? { membersByName[name]?.value }

    func add(_ member: Member) {
        members.append(member)
        guard kind == .dictionary, let earlier = membersByName.updateValue(member, forKey: member.name) else { return }
        repeats[member.name, default: []].append(earlier)
    }

    /// The dictionary of that name, made if need be.
    func dictionary(_ name: ByteString) -> PlistNode {
        if let existing = self[name], existing.kind == .dictionary {
            return existing
        }
        return replace(name, with: PlistNode(.dictionary))
    }

    func set(_ name: ByteString, to text: ByteString) {
        guard let existing = self[name], existing.kind == .string else {
            _ = replace(name, with: PlistNode(.string, text: text))
            return
        }
        if existing.text != text {
            existing.text = text
            existing.isChanged = true
        }
    }

    func remove(_ name: ByteString) {
        for member in takeCopies(of: name) {
            member.isRemoved = true
        }
    }

    func setAwaitsReview(_ awaitsReview: Bool, for name: ByteString) {
        membersByName[name]?.awaitsReview = awaitsReview
    }

    /// Leaves the copy that counts, unless that is an empty text.
    func dropRepeats(of name: ByteString) {
        let copies = takeCopies(of: name)
        let kept = copies.last { !$0.value.text.isEmpty || !$0.value.members.isEmpty } ?? copies.last
        for member in copies where member !== kept {
            member.isRemoved = true
        }
        membersByName[name] = kept
    }

    func rename(_ name: ByteString, to newName: ByteString) {
        let copies = takeCopies(of: name)
        guard let last = copies.last else { return }
        membersByName[newName] = last
        repeats[newName] = Array(copies.dropLast())
        for member in copies {
            member.name = newName
            member.isRenamed = true
        }
    }

    private func takeCopies(of name: ByteString) -> [Member] {
        var copies = repeats.removeValue(forKey: name) ?? []
        if let last = membersByName.removeValue(forKey: name) {
            copies.append(last)
        }
        return copies
    }

    private func replace(_ name: ByteString, with node: PlistNode) -> PlistNode {
        remove(name)
        add(Member(name: name, value: node))
        return node
    }
}
