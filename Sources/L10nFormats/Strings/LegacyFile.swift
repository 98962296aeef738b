import L10nModel
import L10nText

/// What one `.strings` or `.stringsdict` file holds.
package struct LegacyFile: Sendable {
    /// One entry of the file. It holds no reference, since an app in many languages has hundreds of thousands.
    struct Item: Sendable {
        /// These two are for `text(at:)`.
        let key: Span32
        let text: Span32
        let position: Position
        var comment: Span32?
        /// Its place in `propertyLists`, if it is no text of a `.strings` file.
        var place: Int32?
        var state: TextState = .translated
    }

    /// What `genstrings` writes where the code has none.
    package static let noComment: ByteString = "No comment provided by engineer."

    let file: TableFile
    private(set) var items: [Item] = []
    private(set) var defects: [TableDefect] = []
    private var source: ByteString = .empty
    /// The keys and texts that do not stand in `source` as they are. Their offsets go on after its end.
    private var decoded: [UInt8] = []
    private var propertyLists: [Localization] = []
    private var language: Language { file.language ?? .base }

    package init(_ file: TableFile) throws {
        self.file = file
        if PlistDocument.recognizes(file.bytes) {
            try readPropertyList()
        } else {
            try readText()
        }
        keepLastOfEachKey()
    }

    /// The entries, each with the one localization that the file gives it.
    package var entries: [Entry] {
        items.map { entry(of: $0, localizations: LocalizationList([localization(of: $0)])) }
    }

    func text(at span: Span32) -> ByteString {
        let range = span.range
        let end = source.count
        if range.lowerBound < end {
            return source.slice(range)
        }
        return ByteString(decoded, range.lowerBound - end..<range.upperBound - end)
    }

    func comment(of item: Item) -> ByteString? {
        guard let span = item.comment else { return nil }
        guard let words = ReviewMark.removed(fromWords: source.wordsOfComment(in: span.range)) else { return nil }
        if words.isEmpty || words == Self.noComment {
            return nil
        }
        return words
    }

    func entry(of item: Item, localizations: LocalizationList) -> Entry {
        var entry = Entry(key: text(at: item.key), position: item.position)
        entry.extractionState = .untracked
        entry.comment = comment(of: item)
        entry.localizations = localizations
        return entry
    }

    func localization(of item: Item) -> Localization {
        if let place = item.place {
            return propertyLists[Int(place)]
        }
        let unit = TextUnit(text(at: item.text), state: item.state, position: item.position)
        return Localization(language, plain: unit)
    }

    private mutating func keep(_ text: ByteString) -> Span32 {
        let start = source.count + decoded.count
        decoded += text
        return Span32(start..<start + text.count)
    }

    private mutating func span(of word: StringsRow.Word) -> Span32 {
        guard word.hasEscapes else { return Span32(word.body) }
        return keep(word.value(in: source) ?? .empty)
    }

    private mutating func note(_ kind: TableDefect.Kind, key: ByteString, at position: Position) {
        defects.append(TableDefect(kind, key: key, language: language, at: Location(file.path, position)))
    }

    private mutating func readPropertyList() throws {
        let root = try PlistDocument(file.bytes).root
        guard root.kind == .dictionary else {
            throw SyntaxError("the property list must hold a <dict>", at: root.position)
        }
        for member in root.members {
            var localization = Localization(language)
            if file.format == .stringsdict || member.value.kind == .string {
                Stringsdict.read(member.value, into: &localization)
            }
            if localization.isEmpty {
                note(.notText, key: member.name, at: member.position)
            } else {
                let key = keep(member.name)
                let place = Int32(propertyLists.count)
                items.append(Item(key: key, text: Span32(0..<0), position: member.position, place: place))
                for unit in member.awaitsReview ? Array(localization) : [] {
                    localization.set(TextUnit(unit.text, state: .needsReview, path: unit.path, position: unit.position))
                }
                propertyLists.append(localization)
            }
            guard file.format == .stringsdict else { continue }
            for variable in Stringsdict.untypedVariables(in: member.value) {
                note(.untypedVariable(variable.name.string), key: member.name, at: variable.position)
            }
        }
    }

    private mutating func readText() throws {
        source = try TextEncoding.text(of: file.bytes)
        var parser = StringsParser(source)
        let hasMarks = source.includes(ReviewMark.words)
        items.reserveCapacity(source.count / 96)
        _ = try parser.parse { row in
            let key = span(of: row.key)
            if let value = row.value {
                var item = Item(key: key, text: span(of: value), position: row.position)
                item.comment = row.comment ?? row.trailingComment
                if hasMarks, row.awaitsReview(in: source) {
                    item.state = .needsReview
                }
                items.append(item)
            } else if file.format == .stringsdict {
                throw SyntaxError(
                    "this .stringsdict is not XML; convert it with `plutil -convert xml1`", at: row.position)
            } else {
                note(.notText, key: text(at: key), at: row.position)
            }
            if let value = row.value, value.hasEscapes,
                let letter = StringsEscapes.unknown(in: source.slice(value.body))
            {
                note(.unknownEscape(letter), key: text(at: key), at: row.position)
            }
            if row.hasLowercaseUnicodeEscape {
                note(.lowercaseUnicodeEscape, key: text(at: key), at: row.position)
            }
        }
    }

    private mutating func keepLastOfEachKey() {
        // Two filters find the few keys that may be repeated, without a dictionary of them all.
        var seen = HashFilter(capacity: items.count * 2)
        var repeated = HashFilter(capacity: items.count)
        let hashes = items.map { item in
            if item.key.range.lowerBound < source.count {
                return source.quickHash(of: item.key.range).narrow
            }
            return text(at: item.key).quickHash.narrow
        }
        for hash in hashes {
            if seen.mayContain(hash) {
                repeated.insert(hash)
            } else {
                seen.insert(hash)
            }
        }
        let suspects = items.indices.filter { repeated.mayContain(hashes[$0]) }
        let suspectsByKey = Dictionary(grouping: suspects) { text(at: items[$0].key) }
        let groups = suspectsByKey.values.filter { $0.count > 1 }
        guard !groups.isEmpty else { return }
        var duplicates: [TableDefect] = []
        for places in groups {
            let copies = places.map { localization(of: items[$0]) }.filter(\.hasText)
            let isRedundant = copies.allSatisfy { $0.hasSameText(as: copies[0]) }
            for place in places.dropFirst() {
                let earlier = items[places[0]]
                var item = items[place]
                let isSame = localization(of: earlier).hasSameText(as: localization(of: item))
                var defect = TableDefect(
                    .duplicate(firstLine: Int(earlier.position.line), part: nil, isHarmless: isSame, lastWins: true),
                    key: text(at: item.key), language: language,
                    at: Location(file.path, item.position))
                defect.isRedundant = isRedundant
                duplicates.append(defect)
                if comment(of: item) == nil {
                    item.comment = earlier.comment
                }
                items[places[0]] = item
            }
        }
        let later = Set(groups.flatMap { $0.dropFirst() })
        items = items.indices.filter { !later.contains($0) }.map { items[$0] }
        defects += duplicates.ordered {
            ($0.location.line, $0.location.column, $0.key) < ($1.location.line, $1.location.column, $1.key)
        }
    }
}
