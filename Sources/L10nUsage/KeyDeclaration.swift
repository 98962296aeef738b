import L10nModel
import L10nText

/// A member that does nothing but name a key, which code then uses through that symbol. It is shared, since a copy
/// would be costly.
package final class KeyDeclaration: @unchecked Sendable {
    /// Such as `["L10nKey", "Cart", "Row", "total"]`.
    package let symbol: [String]
    /// Indices into the project's sources, and into that file's members.
    package let file: Int
    package let member: Int
    package let location: Location
    package let key: ByteString
    /// The call that looks the key up; nil for an enum case or a string constant.
    package let call: LookupCall?
    /// Whether it has the nested shape of the convention.
    package let isConventional: Bool
    /// Whether its type is `L10nKey`, or one named in `keyTypes`.
    package let isInNamedKeyType: Bool
    let resolution: Resolution
    /// Only one stage of `Usage.init` changes this and `registryMentions`, and no other reads them.
    package private(set) var mentions: [Mention] = []
    /// Its elements in lists of all keys, which are no uses but must go when it goes.
    package private(set) var registryMentions: [Mention] = []

    init(
        symbol: [String], file: Int, member: Int, location: Location, key: ByteString, call: LookupCall?,
        isConventional: Bool, isInNamedKeyType: Bool, resolution: Resolution
    ) {
        self.symbol = symbol
        self.file = file
        self.member = member
        self.location = location
        self.key = key
        self.call = call
        self.isConventional = isConventional
        self.isInNamedKeyType = isInNamedKeyType
        self.resolution = resolution
    }

    func note(_ mention: Mention) {
        if mention.isInRegistry {
            registryMentions.append(mention)
        } else {
            mentions.append(mention)
        }
    }

    /// The entries that it stands for.
    package var entries: [EntryID] { resolution.found }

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
    let isInRegistry: Bool
}

extension Project {
    package func member(of declaration: KeyDeclaration) -> StaticMember {
        contents.sources[declaration.file].members[declaration.member]
    }
}
