import L10nText

/// The localizations of one entry. Nearly all are one plain text, which is kept as a row over a shared buffer:
/// a project can have a million of them, and a row needs no allocation and no reference counting.
@usableFromInline
package struct LocalizationList: RandomAccessCollection, Sendable {
    private struct Row {
        /// The text's range in `pool`; or, with a length of -1, an index into `whole`.
        let start: Int32
        let length: Int32
        let position: Position
        /// An index into `languages`.
        let slot: UInt16
        let state: TextState
        let traits: TextTraits

        var isPlain: Bool { length >= 0 }

        var textRange: Range<Int> { Int(start)..<Int(start) + Int(Swift.max(0, length)) }
    }

    private var rows: [Row] = []
    private var pool: [UInt8] = []
    private var whole: [Localization] = []
    /// The languages of the rows, shared by the entries of a catalog.
    private var languages: [Language] = []
    /// The traits of all its localizations together.
    package private(set) var traits: TextTraits = []

    /// Whether each slot is a file of the table, as in a legacy table. A catalog has one file for all.
    private var hasFilePerSlot: Bool = false

    /// For the entries of a legacy table, whose files have these languages.
    package init(languagesOfFiles: [Language]) {
        languages = languagesOfFiles
        hasFilePerSlot = true
    }

    package init(_ localizations: [Localization] = []) {
        for localization in localizations {
            append(localization)
        }
    }

    @usableFromInline package var startIndex: Int { 0 }
    @usableFromInline package var endIndex: Int { rows.count }

    @usableFromInline
    package subscript(index: Int) -> Localization {
        get {
            let row = rows[index]
            guard row.isPlain else { return whole[Int(row.start)] }
            let unit = TextUnit(ByteString(pool, row.textRange), state: row.state, position: row.position)
            return Localization(languages[Int(row.slot)], file: file(of: row), plain: unit)
        }
        set { rows[index] = row(storing: newValue) }
    }

    package func index(of language: Language) -> Int? {
        let identity = language.identity
        return rows.firstIndex { self.identity(of: $0) == identity }
    }

    /// Nil if the language has no text at all.
    package func localization(in language: Language) -> Localization? {
        guard let index = index(of: language), !isBlank(rows[index]) else { return nil }
        return self[index]
    }

    /// The text of a language that is kept as a row, without building its localization.
    package func plainText(in language: Language) -> (text: ByteString, state: TextState)? {
        guard let index = index(of: language), rows[index].isPlain else { return nil }
        let row = rows[index]
        return (ByteString(pool, row.textRange), row.state)
    }

    /// Equal to the `plain` text of its localization.
    package func text(in language: Language) -> ByteString? {
        index(of: language).flatMap { plainText(of: rows[$0]) }
    }

    /// The plain text of each language that has one.
    package var plainTexts: [ByteString] {
        rows.compactMap(plainText(of:))
    }

    /// Nil if the language has no text at all.
    package func traits(of language: Language) -> TextTraits? {
        guard let index = index(of: language), !isBlank(rows[index]) else { return nil }
        return rows[index].traits
    }

    /// The localizations that have any of `wanted`.
    package func having(_ wanted: TextTraits) -> [Localization] {
        guard !traits.isDisjoint(with: wanted) else { return [] }
        return rows.indices.filter { !rows[$0].traits.isDisjoint(with: wanted) }.map { self[$0] }
    }

    /// The localizations, without the rows that `isSuspect` clears, which spares most of them being built.
    package func suspects(where isSuspect: (_ text: ByteString) -> Bool) -> [Localization] {
        suspects(having: []) { text, _ in isSuspect(text) }
    }

    /// As `suspects(where:)`, among those with `traits`, and for a test that depends on the language.
    package func suspects(
        having traits: TextTraits, where isSuspect: (_ text: ByteString, _ language: Language.Identity) -> Bool
    ) -> [Localization] {
        var text = ByteString(pool)
        var found: [Localization] = []
        for (index, row) in rows.enumerated() where row.traits.contains(traits) {
            text.move(to: row.textRange)
            if !row.isPlain || isSuspect(text, identity(of: row)) {
                found.append(self[index])
            }
        }
        return found
    }

    /// The localizations whose plain text is `text`, without building the others or that of `language`.
    package func all(withText text: ByteString, besides language: Language? = nil) -> [Localization] {
        let skipped = language.flatMap(index(of:))
        return rows.indices.filter { $0 != skipped && has(text, in: rows[$0]) }.map { self[$0] }
    }

    /// Whether it is the plain text of some language.
    func has(text: ByteString) -> Bool {
        rows.contains { has(text, in: $0) }
    }

    /// False if the language has one plain text, and all others have another.
    func mayRepeatText(of language: Language) -> Bool {
        guard whole.isEmpty, let own = index(of: language), let text = plainText(of: rows[own]) else { return true }
        return rows.indices.contains { $0 != own && has(text, in: rows[$0]) }
    }

    package func hasText(fromFile file: Int) -> Bool {
        rows.contains { row in
            guard row.isPlain else { return Int(whole[Int(row.start)].file) == file }
            return self.file(of: row) == file
        }
    }

    /// Whether it has every wanted language. It is quick when both lists are in one order.
    func has(all wanted: [Language]) -> Bool {
        var next = 0
        for index in wanted.indices {
            let identity = wanted[index].identity
            while next < rows.count, self.identity(of: rows[next]) != identity {
                next &+= 1
            }
            guard next < rows.count || self.index(of: wanted[index]) != nil else { return false }
        }
        return true
    }

    package mutating func append(_ localization: Localization) {
        rows.append(row(storing: localization))
    }

    /// Gives the language the next slot, for all entries that this list goes on to collect.
    package mutating func register(_ language: Language) {
        languages.append(language)
    }

    /// Adds the plain text at `range` of `source`, in a language that has a slot.
    package mutating func append(
        _ source: ByteString, range: Range<Int>, state: TextState, position: Position, slot: Int
    ) {
        let own = TextTraits(of: source, in: range, state: state)
        let row = Row(
            start: Int32(pool.count), length: Int32(range.count),
            position: position, slot: UInt16(slot), state: state, traits: own)
        rows.append(row)
        pool.append(source, range)
        traits.formUnion(own)
    }

    /// Returns a list of the exact size, and empties this one for the next entry.
    package mutating func finish() -> LocalizationList {
        var list = LocalizationList()
        list.rows.append(contentsOf: rows[...])
        list.pool.append(ByteString(pool), pool.indices)
        list.whole = whole
        list.languages = languages
        list.traits = traits
        list.hasFilePerSlot = hasFilePerSlot
        rows.removeAll(keepingCapacity: true)
        pool.removeAll(keepingCapacity: true)
        whole = []
        traits = []
        return list
    }

    private func has(_ text: ByteString, in row: Row) -> Bool {
        guard row.isPlain else { return plainText(of: row) == text }
        return Int(row.length) == text.count && ByteString(pool, row.textRange) == text
    }

    /// Whether it has not even an empty text.
    private func isBlank(_ row: Row) -> Bool {
        row.traits.contains(.unfinished) && !row.isPlain && whole[Int(row.start)].isEmpty
    }

    private func plainText(of row: Row) -> ByteString? {
        row.isPlain ? ByteString(pool, row.textRange) : whole[Int(row.start)].plain?.text
    }

    private func file(of row: Row) -> Int {
        hasFilePerSlot ? Int(row.slot) : 0
    }

    private func identity(of row: Row) -> Language.Identity {
        languages[Int(row.slot)].identity
    }

    private mutating func row(storing localization: Localization) -> Row {
        var own: TextTraits = []
        if localization.isEmpty {
            own = .unfinished
        }
        if !localization.variants.isEmpty {
            own = .variants
        }
        for unit in localization {
            own.formUnion(TextTraits(of: unit.text, in: unit.text.indices, state: unit.state))
        }
        traits.formUnion(own)
        whole.append(localization)
        let slot = languages.firstIndex(of: localization.language) ?? languages.count
        if slot == languages.count {
            register(localization.language)
        }
        return Row(
            start: Int32(whole.count - 1), length: -1, position: .start,
            slot: UInt16(slot), state: .translated, traits: own)
    }
}
