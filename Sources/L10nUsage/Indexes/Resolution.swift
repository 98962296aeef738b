import L10nModel
import L10nText

/// The entries that a lookup or a constant means.
struct Resolution: Sendable {
    /// The tables that a lookup reads.
    var candidates: [Int] = []
    let found: [EntryID]
    /// All entries with its key, if some of them are not found.
    var namesakes: [EntryID] = []

    /// Entries with the same key that it does not reach.
    var elsewhere: [EntryID] {
        namesakes.isEmpty ? [] : namesakes.filter { [found = Set(found)] in !found.contains($0) }
    }
}

extension KeyIndex {
    func resolve(_ lookup: Lookup, in file: SourceFile) -> Resolution {
        let all = entries(for: lookup.key)
        if lookup.table == .unknown {
            return Resolution(found: all)
        }
        let candidates = tables(named: lookup.table, bundle: lookup.bundle, from: file)
        if all.count == 1, candidates.contains(all[0].table) {
            return Resolution(candidates: candidates, found: all)
        }
        // Both lists are in the order of the tables.
        var found =
            all.count <= candidates.count
            ? all.filter { id in candidates.suffix(fromFirst: { $0 >= id.table }).first == id.table }
            : candidates.flatMap { table in all.suffix(fromFirst: { $0.table >= table }).prefix { $0.table == table } }
        if found.isEmpty, lookup.table == .assumed {
            found = all
        }
        if found.isEmpty, isGuess(lookup) {
            found = all.filter { tables[$0.table].name == lookup.table.name }
        }
        // Package code that forgets its bundle is reported as such, not as an undefined key.
        if found.isEmpty, lookup.bundle == .main, file.bundle != .app {
            found = all.filter { tables[$0.table].bundle == file.bundle && tables[$0.table].name == lookup.table.name }
        }
        return Resolution(candidates: candidates, found: found, namesakes: found.count < all.count ? all : [])
    }

    /// A constant names no table, and may be the stem of several entries.
    func resolve(constant key: ByteString) -> Resolution {
        let exact = entries(for: key).filter { tables[$0.table].isForCode(key) }
        return Resolution(found: exact.isEmpty && key.isIdentifier ? pluralEntries(ofStem: key) : exact)
    }
}
