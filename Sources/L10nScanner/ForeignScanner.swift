import L10nModel
import L10nText

/// Finds the strings in files that are not Swift. They only keep keys alive, so it errs toward finding more.
package enum ForeignScanner {
    /// Objective-C and C: literals outside comments, and lookups whose key is not a literal.
    package static func scanObjectiveC(_ text: ByteString, path: String, macros: [ByteString] = []) -> SourceFacts {
        var collector = Collector(text: text, file: SourceFacts(path: path, kind: .objectiveC))
        var commands: [(text: ByteString, line: Int)] = []
        var index = 0
        while index < text.count {
            let byte = text[index]
            if byte == .slash, text[index + 1] == .slash {
                let comment = text.slice(index + 2..<text.lineEnd(at: index)).trimmed
                if comment.hasPrefix("l10n:") {
                    commands.append((comment.slice(from: 5), Int(collector.lines.position(at: index).line)))
                }
                index = text.lineEnd(at: index)
            } else if byte == .slash, text[index + 1] == .star {
                index = (text.find("*/", from: index + 2) ?? text.count) + 2
            } else if byte == .apostrophe {
                index += text[index + 1] == .backslash ? 3 : 2
            } else if byte == .quote {
                index = collector.addQuoted(at: index, joinsNeighbours: true)
            } else if byte.isLetter {
                index = collector.readName(at: index, macros: macros)
            } else {
                index += 1
            }
        }
        collector.file.suppressions = SuppressionComments.suppressions(from: commands)
        return collector.finished
    }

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
            index = collector.addQuoted(at: quote, joinsNeighbours: false)
        }
    }

    /// YAML, CSV and old-style plists: quoted strings, and the bare fields between separators.
    private static func scanFields(_ text: ByteString, into collector: inout Collector) {
        var index = 0
        while index < text.count {
            if text[index] == .quote {
                index = collector.addQuoted(at: index, joinsNeighbours: false)
                continue
            }
            var end = index
            while end < text.count, !"\",;:=\t\r\n[]{}()".utf8.contains(text[end]) {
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

    /// Strings that another parser has taken from a file.
    package static func facts(from strings: [(text: ByteString, position: Position)], path: String) -> SourceFacts {
        var collector = Collector(text: .empty, file: SourceFacts(path: path, kind: .data))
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
    private var forwardedKey: ByteString?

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
    mutating func addQuoted(at start: Int, joinsNeighbours: Bool) -> Int {
        var index = start + 1
        while index < text.count, case let byte = text[index], byte != .quote, byte != .backslash, !byte.isLineBreak {
            index += 1
        }
        // Most strings need no copy.
        if text[index] == .quote, !joinsNeighbours {
            add(text.slice(start + 1..<index), at: lines.position(at: start))
            return index + 1
        }
        var units = Array(text.slice(start + 1..<index))
        while index < text.count, !text[index].isLineBreak {
            if text[index] == .quote {
                var next = index + 1
                while joinsNeighbours, text[next].isSpace || text[next] == .at {
                    next += 1
                }
                guard joinsNeighbours, text[next] == .quote else { break }
                index = next + 1
            } else if text[index] == .backslash {
                index = appendEscape(at: index + 1, to: &units)
            } else {
                units.append(text[index])
                index += 1
            }
        }
        add(ByteString(units), at: lines.position(at: start))
        return index + 1
    }

    /// Returns the offset past the name. A lookup of anything but a literal is recorded as a blind spot.
    mutating func readName(at start: Int, macros: [ByteString]) -> Int {
        var end = start
        while text[end].isNamePart {
            end += 1
        }
        let isMacro =
            text[end] == .openParen
            && (text.spells("NSLocalizedString", in: start..<start + 17) || macros.contains(text.slice(start..<end)))
        guard isMacro || (text.spells("localizedStringForKey", in: start..<end) && text[end] == .colon) else {
            return end
        }
        var argument = end + 1
        while text[argument].isSpace {
            argument += 1
        }
        guard text[argument] != .at || text[argument + 1] != .quote else { return end }
        // An override of the method hands its key on, and each lookup is judged where it starts.
        if !isMacro, text[argument] == .openParen, text.slice(text.lineStart(at: start)..<start).trimmed.hasPrefix("-")
        {
            forwardedKey = text.find(byte: .closeParen, from: argument).map { name(from: $0 + 1) }
            return end
        }
        guard isMacro || name(from: argument) != forwardedKey else { return end }
        // In a macro's definition the argument is a parameter, and the macro's uses hold the keys.
        let line = text.slice(text.lineStart(at: start)..<end + 1).trimmed
        if line.hasPrefix("#define"), let paren = line.find(byte: .openParen) {
            file.macros.append(line.slice(7..<paren).trimmed.detached)
            return end
        }
        var lookup = Lookup(key: ByteString([.hole]), form: .built, position: lines.position(at: start))
        lookup.table = end - start == 17 ? .standard : .unknown
        lookup.bundle = .unknown
        file.lookups.append(lookup)
        return end
    }

    private func name(from start: Int) -> ByteString {
        ByteString(Array(text.slice(from: start).drop(while: \.isSpace).prefix(while: \.isNamePart)))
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
