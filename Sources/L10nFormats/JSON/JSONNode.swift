import L10nModel
import L10nText

/// A value in a JSON document under edit. It stays a slice of the file until something inside it is
/// touched, and its items keep their own white space, so whatever is not edited keeps its bytes.
final class JSONNode {
    private final class Item {
        var name: ByteString
        /// The white space before the item; nil for a new one, which copies its neighbours'.
        var leading: ByteString?
        /// The name and colon as written.
        var head: ByteString?
        var trailing: ByteString = .empty
        var value: JSONNode
        var isRemoved: Bool = false

        init(name: ByteString, value: JSONNode) {
            self.name = name
            self.value = value
        }
    }

    private var raw: ByteString?
    /// A new value that nothing has looked into yet.
    private var fresh: JSONValue?
    private var isObject: Bool = true
    private var items: [Item] = []
    private var indexByName: [ByteString: Item]?
    /// What stands between the last item and the closing bracket.
    private var closing: ByteString?
    /// Small objects are searched in order; past this size they get an index.
    private static let searchLimit: Int = 48

    /// `raw` must be valid JSON.
    init(raw: ByteString) {
        self.raw = raw
    }

    init(_ value: JSONValue) {
        fresh = value
    }

    var string: ByteString? {
        guard let raw else { return fresh?.text }
        guard raw[0] == .quote else { return nil }
        return try? JSONReader.value(of: raw).text
    }

    var names: [ByteString] { expandedItems.map(\.name) }

    var elements: [JSONNode] { expandedItems.map(\.value) }

    subscript(name: ByteString) -> JSONNode? { item(named: name)?.value }

    /// The member that is an object, made if it is absent or null.
    func object(_ name: ByteString) -> JSONNode {
        if let existing = self[name], existing.raw != "null" {
            return existing
        }
        return set(name, to: [:])
    }

    /// Sets a member, and returns its node. An equal string keeps its spelling.
    @discardableResult
    func set(_ name: ByteString, to value: JSONValue) -> JSONNode {
        guard let existing = item(named: name) else { return add(Item(name: name, value: JSONNode(value))).value }
        existing.value.replace(with: value)
        return existing.value
    }

    func replace(with value: JSONValue) {
        if let text = value.text, text == string {
            return
        }
        raw = nil
        fresh = value
        items = []
        indexByName = nil
        closing = nil
    }

    func append(_ value: JSONValue) {
        expand()
        items.append(Item(name: .empty, value: JSONNode(value)))
    }

    func remove(_ name: ByteString) {
        item(named: name)?.isRemoved = true
        indexByName?[name] = nil
    }

    /// Of the members that `isSame` finds equal to `name`, leaves the one at the place that `keeping` picks.
    func dropRepeats(
        of name: ByteString, isSame: (ByteString, ByteString) -> Bool = (==), keeping: ([JSONValue]) -> Int
    ) {
        let copies = expandedItems.filter { isObject && isSame($0.name, name) }
        guard copies.count > 1 else { return }
        let values: [JSONValue] = copies.map { copy in
            guard let raw = copy.value.raw, let value = try? JSONReader.value(of: raw) else { return .null }
            return value
        }
        let kept = keeping(values)
        for place in copies.indices where place != kept {
            copies[place].isRemoved = true
        }
        indexByName = nil
    }

    /// Moves the member to its new place in Xcode's order, unless the object is in an order of its own.
    func rename(_ name: ByteString, to newName: ByteString) {
        guard let old = item(named: name) else { return }
        if wasInKeyOrder {
            remove(name)
            add(Item(name: newName, value: old.value))
        } else {
            indexByName?[name] = nil
            indexByName?[newName] = old
            old.name = newName
            old.head = nil
        }
    }

    private lazy var wasInKeyOrder: Bool = {
        let order = items.filter { $0.leading != nil && !$0.isRemoved }.map { KeyOrder($0.name) }
        return zip(order, order.dropFirst()).allSatisfy { $0 < $1 }
    }()

    private var expandedItems: [Item] {
        expand()
        return items.filter { !$0.isRemoved }
    }

    @discardableResult
    private func add(_ item: Item) -> Item {
        items.append(item)
        indexByName?[item.name] = item
        return item
    }

    private func item(named name: ByteString) -> Item? {
        expand()
        guard isObject else { return nil }
        if indexByName == nil, items.count > Self.searchLimit {
            indexByName = Dictionary(expandedItems.map { ($0.name, $0) }) { first, _ in first }
        }
        if let indexByName {
            return indexByName[name]
        }
        return items.first { $0.name == name && !$0.isRemoved }
    }

    private func expand() {
        if let members = fresh?.members {
            items = members.map { Item(name: $0.name, value: JSONNode($0.value)) }
            isObject = true
            fresh = nil
        } else if let elements = fresh?.elements {
            items = elements.map { Item(name: .empty, value: JSONNode($0)) }
            isObject = false
            fresh = nil
        } else if let text = raw, text[0] == .openBrace || text[0] == .openBracket {
            isObject = text[0] == .openBrace
            if (try? split(text)) != nil {
                raw = nil
            }
        }
    }

    private func split(_ text: ByteString) throws {
        var reader = JSONReader(text)
        try reader.open(text[0])
        var previousEnd = 1
        while true {
            var name: ByteString = .empty
            var start: Int
            if isObject {
                guard let found = try reader.nextName() else { break }
                name = reader.decode(found)
                start = found.range.lowerBound - 1
                _ = reader.peek()
            } else {
                guard try reader.hasItem(before: .closeBracket) else { break }
                start = reader.index
            }
            let valueStart = reader.index
            try reader.skipValidValue()
            let item = Item(name: name, value: JSONNode(raw: text.slice(valueStart..<reader.index)))
            item.head = text.slice(start..<valueStart)
            if let previous = items.last, let comma = text.find(byte: .comma, from: previousEnd) {
                previous.trailing = text.slice(previousEnd..<comma)
                previousEnd = comma + 1
            }
            item.leading = text.slice(previousEnd..<start)
            items.append(item)
            previousEnd = reader.index
        }
        closing = text.slice(previousEnd..<text.count - 1)
    }

    /// `margin` is the indentation of the line that the value starts on, or nil inside a one-line container.
    func write(style: JSONStyle, margin: ByteString?, to output: inout [UInt8]) {
        if let raw {
            return output.append(contentsOf: raw)
        }
        if let fresh {
            return style.write(fresh, margin: margin, to: &output)
        }
        let ordered = orderedItems()
        let leadings = items.prefix(2).compactMap(\.leading)
        if ordered.isEmpty, !leadings.isEmpty || closing == nil {
            return style.write(isObject ? [:] : [], margin: margin, to: &output)
        }
        let newLeading = leadings.last ?? margin.map { style.lineEnding + $0 + style.indent } ?? .empty
        output.append(isObject ? .openBrace : .openBracket)
        for (place, item) in ordered.enumerated() {
            // On one line the first item is spaced unlike the rest, so the spacing stays with the place.
            var leading = item.leading ?? newLeading
            if let first = leadings.first, !first.includes(byte: .newline) {
                if place == 0 {
                    leading = first
                } else if item === items.first {
                    leading = newLeading
                }
            }
            output.append(contentsOf: leading)
            if let head = item.head {
                output.append(contentsOf: head)
            } else if isObject {
                JSONStyle.write(string: item.name, to: &output)
                output.append(contentsOf: style.colon)
            }
            var itemMargin: ByteString?
            if item.value.raw == nil, let lineBreak = leading.lastIndex(of: .newline) {
                itemMargin = leading.slice(from: lineBreak + 1)
            }
            item.value.write(style: style, margin: itemMargin, to: &output)
            if place < ordered.count - 1 {
                output.append(contentsOf: item.trailing)
                output.append(.comma)
            }
        }
        let newClosing = margin.map { style.lineEnding + $0 } ?? .empty
        let hasOnlyNewItems = leadings.isEmpty && !ordered.isEmpty
        output.append(contentsOf: hasOnlyNewItems ? newClosing : closing ?? newClosing)
        output.append(isObject ? .closeBrace : .closeBracket)
    }

    /// The old items in their order, with each new member where Xcode's order puts it among them.
    private func orderedItems() -> [Item] {
        let live = items.filter { !$0.isRemoved }
        guard isObject, live.count > 1, live.contains(where: { $0.leading == nil }) else { return live }
        let old = live.filter { $0.leading != nil }
        var orders: [KeyOrder?] = Array(repeating: nil, count: old.count)
        var merged: [Item] = []
        var done = 0
        let new = live.filter { $0.leading == nil }.map { (order: KeyOrder($0.name), item: $0) }
        for (order, item) in new.ordered(by: { $0.order < $1.order }) {
            let place = (done..<old.count).partitionPoint { index in
                let other = orders[index] ?? KeyOrder(old[index].name)
                orders[index] = other
                return other >= order
            }
            merged += old[done..<place] + [item]
            done = place
        }
        return merged + old[done...]
    }
}
