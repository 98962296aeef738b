import L10nModel
import L10nText

/// What one `.strings` or `.stringsdict` file holds.
package struct LegacyFile: Sendable {
    /// Far lighter than an `Entry`, since an app in many languages has hundreds of thousands.
    struct Item: Sendable {
        let key: ByteString
        let position: Position
        var comment: ByteString?
        /// A text of a `.strings` file; or else its place in `propertyLists`.
        let text: ByteString
        var place: Int?
    }

    let file: TableFile
    private(set) var items: [Item] = []
    private(set) var defects: [TableDefect] = []
    private var propertyLists: [Localization] = []
    private var language: Language { file.language ?? .base }

    package init(_ file: TableFile) throws {
        self.file = file
        if PlistDocument.recognizes(file.bytes) { try readPropertyList() } else { try readText() }
        keepLastOfEachKey()
    }

    /// Each has the one localization that the file gives it.
    package var entries: [Entry] {
        items.map { entry(of: $0, localizations: LocalizationList([localization(of: $0)])) }
    }

    func entry(of item: Item, localizations: LocalizationList) -> Entry {
        var entry = Entry(key: item.key, position: item.position)
        (entry.extractionState, entry.comment, entry.localizations) = (.untracked, item.comment, localizations)
        return entry
    }

    func localization(of item: Item) -> Localization {
        item.place.map { propertyLists[$0] }
            ?? Localization(language, plain: TextUnit(item.text, position: item.position))
    }

    private mutating func note(_ kind: TableDefect.Kind, key: ByteString, at position: Position) {
        defects.append(TableDefect(kind, key: key, language: language, at: Location(file.path, position)))
    }

    private mutating func readPropertyList() throws {
        let root: PlistNode = try PlistDocument(file.bytes).root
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
                items.append(
                    Item(key: member.name, position: member.position, text: .empty, place: propertyLists.count))
                propertyLists.append(localization)
            }
            for variable in file.format == .stringsdict ? Stringsdict.untypedVariables(in: member.value) : [] {
                note(.untypedVariable(variable.name.string), key: member.name, at: variable.position)
            }
        }
    }

    private mutating func readText() throws {
        var parser = StringsParser(try TextEncoding.text(of: file.bytes))
        let noComment: ByteString = "No comment provided by engineer."
        _ = try parser.parse { entry in
            if let text = entry.value {
                let comment: ByteString? = entry.comment.flatMap { $0.isEmpty || $0 == noComment ? nil : $0 }
                items.append(Item(key: entry.key, position: entry.position, comment: comment, text: text))
            } else if file.format == .stringsdict {
                throw SyntaxError(
                    "this .stringsdict is not XML; convert it with `plutil -convert xml1`", at: entry.position)
            } else {
                note(.notText, key: entry.key, at: entry.position)
            }
            if entry.hasLowercaseUnicodeEscape { note(.lowercaseUnicodeEscape, key: entry.key, at: entry.position) }
        }
    }

    private mutating func keepLastOfEachKey() {
        // Two filters find the few keys that may be repeated, without a dictionary of them all.
        var (seen, repeated): (HashFilter, HashFilter) = (
            HashFilter(capacity: items.count * 16), HashFilter(capacity: items.count)
        )
        let hashes: [UInt32] = items.indices.map { items[$0].key.quickHash.narrow }
        for hash in hashes {
            if seen.mayContain(hash) { repeated.insert(hash) } else { seen.insert(hash) }
        }
        let groups: [[Int]] = Dictionary(grouping: items.indices.filter { repeated.mayContain(hashes[$0]) }) {
            items[$0].key
        }.values.filter { $0.count > 1 }
        guard !groups.isEmpty else { return }
        var duplicates: [TableDefect] = []
        for places in groups {
            let copies: [Localization] = places.map { localization(of: items[$0]) }.filter(\.hasText)
            let isRedundant: Bool = copies.allSatisfy { $0.hasSameText(as: copies[0]) }
            for place in places.dropFirst() {
                let earlier: Item = items[places[0]]
                var item: Item = items[place]
                let isSame: Bool = localization(of: earlier).hasSameText(as: localization(of: item))
                var defect = TableDefect(
                    .duplicate(firstLine: Int(earlier.position.line), part: nil, isHarmless: isSame, lastWins: true),
                    key: item.key, language: language,
                    at: Location(file.path, item.position))
                defect.isRedundant = isRedundant
                duplicates.append(defect)
                item.comment = item.comment ?? earlier.comment
                items[places[0]] = item
            }
        }
        let later: Set<Int> = Set(groups.flatMap { $0.dropFirst() })
        items = items.indices.filter { !later.contains($0) }.map { items[$0] }
        defects += duplicates.sorted {
            ($0.location.line, $0.location.column, $0.key) < ($1.location.line, $1.location.column, $1.key)
        }
    }
}
