/// A set of the hashes of names, which is asked about every literal or token of a project.
package struct NameHashes: Sendable {
    private var index: HashIndex<Void>

    package init(_ hashes: [UInt32]) {
        index = HashIndex(capacity: hashes.count)
        for hash in hashes where !contains(hash) {
            index.add((), under: UInt64(hash))
        }
    }

    package init(of names: some Sequence<String>) {
        self.init(names.map(\.quickHash.narrow))
    }

    package var isEmpty: Bool { index.items.isEmpty }

    package func contains(_ hash: UInt32) -> Bool {
        index.lastValue(under: UInt64(hash)) != nil
    }
}
