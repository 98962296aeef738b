import L10nModel
import L10nText

/// Finds the strings in data files. They only keep keys alive, so it errs toward finding more.
package enum ForeignScanner {
    /// From this size on, a data file's strings are not kept.
    private static let largeDataSize: Int = 1 << 20

    package static func scanData(_ text: ByteString, as layout: SourceFacts.DataLayout, path: String) -> SourceFacts {
        guard text.count >= largeDataSize else { return scan(text, as: layout, path: path, keeping: nil) }
        var facts = SourceFacts(path: path, kind: .data)
        facts.unscannedData = layout
        facts.size = text.count
        return facts
    }

    package static func scan(
        _ text: ByteString, as layout: SourceFacts.DataLayout, path: String, keeping isWanted: ((ByteString) -> Bool)?
    ) -> SourceFacts {
        var collector = Collector(text: text, file: SourceFacts(path: path, kind: .data))
        collector.isWanted = isWanted
        if layout == .json {
            scanJSON(text, into: &collector)
        } else {
            scanFields(text, into: &collector)
        }
        return collector.finished
    }

    /// Every string, names included.
    private static func scanJSON(_ text: ByteString, into collector: inout Collector) {
        var index = 0
        while let quote = text.find(byte: .quote, from: index) {
            index = collector.addQuoted(at: quote)
        }
    }

    /// YAML, CSV and old-style plists: quoted strings, and the bare fields between separators.
    private static func scanFields(_ text: ByteString, into collector: inout Collector) {
        var index = 0
        while index < text.count {
            if text[index] == .quote {
                index = collector.addQuoted(at: index)
                continue
            }
            var end = index
            while end < text.count, !endsField(text[end]) {
                end += 1
            }
            var field = text.slice(index..<end).trimmed
            if field.hasPrefix("- ") {
                field = field.slice(from: 2).trimmed
            }
            if field.count > 2, field.first == .apostrophe, field.last == .apostrophe {
                field = field.slice(1..<field.count - 1)
            }
            collector.add(field, at: collector.lines.position(at: index))
            index = text[end] == .quote ? end : end + 1
        }
    }

    private static func endsField(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "\"", ",", ";", ":", "=", "\t", "\r", "\n", "[", "]", "{", "}", "(", ")": true
        default: false
        }
    }

    /// Strings that another parser has taken from a file.
    package static func facts(
        from strings: [(text: ByteString, position: Position)], path: String, kind: SourceFacts.Kind = .data
    ) -> SourceFacts {
        var collector = Collector(text: .empty, file: SourceFacts(path: path, kind: kind))
        for string in strings {
            collector.add(string.text, at: string.position)
        }
        return collector.finished
    }
}

private struct Collector {
    let text: ByteString
    var file: SourceFacts
    var lines: LineCounter
    var isWanted: ((ByteString) -> Bool)?
    private var pool: [UInt8] = []

    init(text: ByteString, file: SourceFacts) {
        self.text = text
        self.file = file
        lines = LineCounter(text)
    }

    var finished: SourceFacts {
        var result = file
        result.pool = ByteString(pool)
        result.size = text.count
        return result
    }

    mutating func add(_ string: ByteString, at position: Position) {
        guard !string.isEmpty, !string.includes(byte: .hole), isWanted?(string) ?? true else { return }
        file.literals.append(Literal(text: Span32(pool.count..<pool.count + string.count), position: position))
        pool.append(contentsOf: string)
    }

    /// Returns the offset past the string.
    mutating func addQuoted(at start: Int) -> Int {
        var index = start + 1
        while index < text.count, case let byte = text[index], byte != .quote, byte != .backslash, !byte.isLineBreak {
            index += 1
        }
        // Most strings need no copy.
        if text[index] == .quote {
            add(text.slice(start + 1..<index), at: lines.position(at: start))
            return index + 1
        }
        var units = Array(text.slice(start + 1..<index))
        while index < text.count, !text[index].isLineBreak, text[index] != .quote {
            if text[index] == .backslash {
                index = appendEscape(at: index + 1, to: &units)
            } else {
                units.append(text[index])
                index += 1
            }
        }
        add(ByteString(units), at: lines.position(at: start))
        return index + 1
    }

    private func appendEscape(at index: Int, to units: inout [UInt8]) -> Int {
        func unit(at start: Int) -> UInt16? {
            UInt16(text.slice(start..<start + 4).string, radix: 16)
        }
        if text[index] == UInt8(ascii: "u"), let first = unit(at: index + 1) {
            let second =
                UTF16.isLeadSurrogate(first) && text[index + 5] == .backslash ? unit(at: index + 7) : nil
            units += String(decoding: [first] + (second.map { [$0] } ?? []), as: UTF16.self).utf8
            return index + (second == nil ? 5 : 11)
        }
        switch Unicode.Scalar(text[index]) {
        case "n": units.append(.newline)
        case "r": units.append(.carriageReturn)
        case "t": units.append(.tab)
        default: units.append(text[index])
        }
        return index + 1
    }
}
