import L10nModel
import L10nText

/// A value of a YAML file. Every scalar is a text, so that the version `1.10` keeps its zero.
package final class YAMLNode {
    package enum Kind {
        case scalar, sequence, mapping
    }

    package struct Member {
        package let key: YAMLNode
        package let value: YAMLNode
    }

    package let kind: Kind
    package let location: Location
    package let text: ByteString
    /// Whether it is a scalar without quotes, which may mean a Boolean or nothing.
    let isPlain: Bool
    package let items: [YAMLNode]
    package let members: [Member]
    /// How many nodes it has, and how deep they lie, once every alias is written out.
    let expandedCount: Int
    let depth: Int
    private let placesByKey: [ByteString: Int]

    /// Of members with equal keys the last one counts, in the place of the first.
    init(
        _ kind: Kind, at location: Location, text: ByteString = .empty, isPlain: Bool = false, items: [YAMLNode] = [],
        members: [Member] = []
    ) {
        var places: [ByteString: Int] = [:]
        var distinct: [Member] = []
        for member in members {
            if let place = places[member.key.text] {
                distinct[place] = member
            } else {
                places[member.key.text] = distinct.count
                distinct.append(member)
            }
        }
        let children = items + distinct.map(\.value)
        self.kind = kind
        self.location = location
        self.text = text
        self.isPlain = isPlain
        self.items = items
        self.members = distinct
        placesByKey = places
        // A long text counts for more, since each alias of it may be copied.
        expandedCount = children.reduce(1 + text.count / 64) { $0 + $1.expandedCount }
        depth = 1 + (children.map(\.depth).max() ?? 0)
    }

    /// Nil also for a key without a value.
    package subscript(key: ByteString) -> YAMLNode? {
        guard let place = placesByKey[key], !members[place].value.isNull else { return nil }
        return members[place].value
    }

    var isNull: Bool { isPlain && ["", "~", "null", "Null", "NULL"].contains(text) }

    var boolean: Bool? {
        switch text.lowercased {
        case "true", "yes", "on": true
        case "false", "no", "off": false
        default: nil
        }
    }

    /// The items of a sequence, or else itself.
    var oneOrMany: [YAMLNode] { kind == .sequence ? items : [self] }
}
