import L10nModel
import L10nText

/// The names that mean something to the scanner: Apple's APIs, and the app's own wrappers.
package struct Vocabulary: Sendable {
    /// Shared, since one is fetched for every call of a known name.
    final class Entry: Sendable {
        let meanings: Meanings

        init(_ meanings: Meanings) { self.meanings = meanings }
    }

    struct Meanings: Sendable {
        let name: ByteString
        var lookup: LookupAPI?
        var displayedArguments: [String]?
        var displayedProperty: DisplayedProperty?
        var isFormatCall: Bool = false
        var isInitializer: Bool = false
        var isSwiftGenCall: Bool = false
        var wrappers: [Wrapper] = []
    }

    private var entries: [UInt32: Entry] = [:]
    /// Rules out most names without a dictionary lookup.
    private var filter: HashFilter = HashFilter(capacity: 1_024)

    package init(wrappers: [Wrapper] = []) {
        for row in KnownAPIs.lookups { define(row.names) { $0.lookup = row.api } }
        for row in KnownAPIs.displayedArguments { define(row.names) { $0.displayedArguments = row.labels } }
        for row in KnownAPIs.displayedProperties { define(row.names) { $0.displayedProperty = row.property } }
        define("String localizedStringWithFormat") { $0.isFormatCall = true }
        define("init") { $0.isInitializer = true }
        define("tr") { $0.isSwiftGenCall = true }
        for wrapper in wrappers { define(wrapper.name) { $0.wrappers.append(wrapper) } }
    }

    /// Whether scanning `file` again could find a use of `wrapper`.
    package static func mayUse(_ wrapper: Wrapper, in file: SourceFile) -> Bool {
        wrapper.file ?? file.path == file.path && file.nameFilter.mayContain(NameHash.of(wrapper.name))
    }

    @inline(__always)
    func mayKnow(_ hash: UInt32) -> Bool { filter.mayContain(hash) }

    func entry(for hash: UInt32) -> Entry? { filter.mayContain(hash) ? entries[hash] : nil }

    func meanings(of hash: UInt32) -> Meanings? { entry(for: hash)?.meanings }

    private mutating func define(_ names: String, _ change: (inout Meanings) -> Void) {
        for name in names.utf8.split(separator: .space).map({ String(decoding: $0, as: UTF8.self) }) {
            filter.insert(NameHash.of(name))
            var meanings: Meanings = entries[NameHash.of(name)]?.meanings ?? Meanings(name: ByteString(name))
            change(&meanings)
            entries[NameHash.of(name)] = Entry(meanings)
        }
    }
}
