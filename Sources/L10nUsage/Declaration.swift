import L10nModel
import L10nText

/// A key that code declares once and uses through a symbol.
package struct Declaration: Sendable {
    /// Such as `["L10nKey", "Cart", "Row", "total"]`.
    package let symbol: [String]
    /// Indices into the project's sources, and into that file's members.
    package let file: Int
    package let member: Int
    package let location: Location
    package let key: ByteString
    /// The call that looks the key up; nil for an enum case or a string constant.
    package let call: Usage.Call?
    /// Whether it has the nested shape of the convention.
    package let isConventional: Bool
    /// Whether its type is `L10nKey`, or one named in `keyTypes`.
    package let isInNamedKeyType: Bool
    /// The entries that it stands for.
    package let entries: [EntryID]
    /// Its elements in lists of all keys, which are no uses but must go when it goes.
    package internal(set) var registryMentions: [Mention] = []
    package internal(set) var mentions: [Mention] = []

    package var name: String { symbol.joined(separator: ".") }

    package var lookup: Lookup? { call?.lookup }

    /// The table that its call names.
    package var tableName: String? { call?.lookup.table.name }
}

/// A place where code names a declaration.
package struct Mention: Sendable {
    package let file: Int
    package let reference: Reference
    /// How many of the reference's names it takes to reach the declaration.
    package let length: Int
    /// Whether the names can mean nothing else.
    package let isCertain: Bool
}

package struct EntryID: Hashable, Sendable {
    package let table: Int
    package let entry: Int

    package init(table: Int, entry: Int) {
        self.table = table
        self.entry = entry
    }
}
