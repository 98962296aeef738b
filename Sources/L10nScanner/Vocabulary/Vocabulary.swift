import L10nSyntax
import L10nText

/// Apple's APIs by the hash of their names.
final class Vocabulary: Sendable {
    /// Shared, since one is fetched for every use of a known name.
    final class Entry: Sendable {
        let name: ByteString
        let lookup: LookupAPI?
        let displayedArguments: [String]?
        let displayedProperty: DisplayedProperty?
        let isLocalizedType: Bool
        let isLibraryWrapper: Bool

        fileprivate init(
            _ name: String, lookup: LookupAPI?, displayedArguments: [String]?, displayedProperty: DisplayedProperty?
        ) {
            self.name = ByteString(name)
            self.lookup = lookup
            self.displayedArguments = displayedArguments
            self.displayedProperty = displayedProperty
            isLocalizedType = KnownAPIs.localizedTypes.contains(name)
            isLibraryWrapper = KnownAPIs.libraryWrappers.contains(name)
        }
    }

    static let shared: Vocabulary = Vocabulary()

    private let entries: [UInt32: Entry]
    /// Rules out most names without a dictionary lookup.
    let filter: HashFilter

    private init() {
        func byName<Meaning>(_ rows: [(String, Meaning)]) -> [String: Meaning] {
            Dictionary(
                rows.flatMap { names, meaning in
                    names.utf8.split(separator: .space).map { (String(decoding: $0, as: UTF8.self), meaning) }
                }
            ) { first, _ in first }
        }
        let lookups: [String: LookupAPI] = byName(KnownAPIs.lookups)
        let arguments: [String: [String]] = byName(KnownAPIs.displayedArguments)
        let properties: [String: DisplayedProperty] = byName(KnownAPIs.displayedProperties)
        var entries: [UInt32: Entry] = [:]
        var filter = HashFilter(capacity: 1_024)
        for name in [
            Array(lookups.keys), Array(arguments.keys), Array(properties.keys), LookupSite.otherCallees,
            Array(KnownAPIs.libraryWrappers),
        ]
        .joined() {
            filter.insert(Name.hash(of: name))
            entries[Name.hash(of: name)] = Entry(
                name, lookup: lookups[name], displayedArguments: arguments[name], displayedProperty: properties[name])
        }
        (self.entries, self.filter) = (entries, filter)
    }

    func entry(for name: Name) -> Entry? {
        guard filter.mayContain(name.hash), let entry = entries[name.hash], entry.name == name.bytes else { return nil }
        return entry
    }
}

extension Name {
    /// Whether a literal of the type of this name is a key.
    package var isLocalizedType: Bool { isCapitalized && Vocabulary.shared.entry(for: self)?.isLocalizedType == true }

    /// Whether it is called as the lookups of Apple and of libraries are.
    package var isLookup: Bool { lookupAPI != nil || isLibraryWrapper }

    /// Whether it looks up a plain string that it is given, where a view would show it.
    package var looksUpStrings: Bool {
        isLibraryWrapper || lookupAPI.map { $0.kind == .string || $0.kind == .conversion } == true
    }

    package var isLibraryWrapper: Bool { Vocabulary.shared.entry(for: self)?.isLibraryWrapper == true }

    var lookupAPI: LookupAPI? { Vocabulary.shared.entry(for: self)?.lookup }
}
