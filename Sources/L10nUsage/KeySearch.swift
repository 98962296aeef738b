import L10nModel
import L10nScanner
import L10nText

/// Finds keys in text without knowing its language.
package struct KeySearch: Sendable {
    package struct Mention: Sendable {
        package let entry: EntryID
        package let offset: Int
        /// False for a start that code could complete, such as `status.`, and for a name of one word.
        package let isClear: Bool
    }

    private var byText: [ByteString: [EntryID]] = [:]
    private var byStem: [ByteString: [EntryID]] = [:]
    /// By the folded name of a declaration or a generated symbol.
    private var bySymbol: [UInt64: [(entry: EntryID, isClear: Bool)]] = [:]

    /// `symbols` gives the names of an entry's declarations.
    package init(_ ids: [EntryID], in project: Project, symbols: (EntryID) -> [[String]]) {
        for id in ids {
            let key = project[id].key
            let stems =
                key.isIdentifier
                ? key.indices.filter { key[$0] == .dot || key[$0] == .underscore }.map { key.slice(0..<$0 + 1) } : []
            for stem in stems where (stem + .anyText).isPattern {
                byStem[stem, default: []].append(id)
            }
            for text in [key, Placeholder.shape(of: key)].uniqued() where text.hasWords {
                byText[text, default: []].append(id)
            }
            let isCompound = key.isIdentifier || key.includes(byte: .space)
            bySymbol[Placeholder.shape(of: key).foldedHash, default: []].append((id, isCompound))
            for symbol in symbols(id) {
                bySymbol[ByteString(symbol.suffix(symbol.count > 2 ? 2 : 1).joined()).foldedHash, default: []].append(
                    (id, true))
            }
        }
    }

    /// The first mention of each spelling, in order. Only the app's own code can use a key by its symbol.
    package func mentions(in text: ByteString, isAppCode: Bool) -> [Mention] {
        var found: [Mention] = []
        var reported: Set<ByteString> = []
        func note(_ ids: [EntryID]?, spelled spelling: ByteString, at offset: Int, isClear: Bool) {
            guard let ids, reported.insert(spelling + (isClear ? "" : "*")).inserted else { return }
            found += ids.map { Mention(entry: $0, offset: offset, isClear: isClear) }
        }
        // Any two quotes of a kind on one line may enclose a string.
        var openers: [UInt8: Int] = [:]
        var index = 0
        var previousName: ByteString = .empty
        while index < text.count {
            let byte = text[index]
            if byte == .backslash {
                index += 1
            } else if byte.isLineBreak {
                openers.removeAll(keepingCapacity: true)
            } else if byte == .quote || byte == .apostrophe || byte == .backtick {
                if let start = openers.updateValue(index, forKey: byte) {
                    let string = Self.decoded(text.slice(start + 1..<index))
                    let fixed = string.slice(
                        0..<(string.firstIndex { $0 == .hole || "$#{%".utf8.contains($0) } ?? string.count))
                    note(byText[string], spelled: string, at: index, isClear: true)
                    note(
                        byStem[fixed] ?? (fixed.count < string.count ? byText[fixed] : nil), spelled: fixed, at: index,
                        isClear: false)
                }
            } else if isAppCode, byte == .dot, case let name = Self.name(in: text, from: index + 1), !name.isEmpty {
                for symbol in [name, previousName + name] {
                    guard let owners = bySymbol[symbol.foldedHash], reported.insert("." + symbol).inserted else {
                        continue
                    }
                    found += owners.map { Mention(entry: $0.entry, offset: index, isClear: $0.isClear) }
                }
                previousName = name
            }
            index += 1
        }
        return found
    }

    private static func name(in text: ByteString, from start: Int) -> ByteString {
        var end = start
        while text[end].isNamePart {
            end += 1
        }
        return text.slice(start..<end)
    }

    /// With a hole for each of Swift's interpolations.
    private static func decoded(_ string: ByteString) -> ByteString {
        guard string.includes(byte: .backslash) else { return string }
        var bytes: [UInt8] = []
        var index = 0
        var depth = 0
        while index < string.count {
            if depth > 0 {
                depth += string[index] == .openParen ? 1 : string[index] == .closeParen ? -1 : 0
            } else if string[index] == .backslash {
                index += 1
                depth = string[index] == .openParen ? 1 : 0
                bytes.append(depth > 0 ? .hole : string[index] == UInt8(ascii: "n") ? .newline : string[index])
            } else {
                bytes.append(string[index])
            }
            index += 1
        }
        return ByteString(bytes)
    }
}

extension Usage {
    package func search(for ids: [EntryID], in project: Project) -> KeySearch {
        KeySearch(ids, in: project) { self[$0].declarations.map { declarations[$0].symbol } }
    }
}
