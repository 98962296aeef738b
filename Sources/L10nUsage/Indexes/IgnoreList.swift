import L10nModel
import L10nText

/// The config's `ignore` items, found by their patterns.
struct IgnoreList: Sendable {
    private let items: [Settings.Ignore]
    private let keys: GlobSet
    private let paths: PathGlobSet
    /// The item of each pattern.
    private let keyOwners: [Int]
    private let pathOwners: [Int]
    private let withoutPatterns: [Int]

    init(_ items: [Settings.Ignore]) {
        self.items = items
        keys = GlobSet(items.flatMap(\.keys))
        paths = PathGlobSet(items.flatMap(\.paths))
        keyOwners = items.indices.flatMap { repeatElement($0, count: items[$0].keys.count) }
        pathOwners = items.indices.flatMap { repeatElement($0, count: items[$0].paths.count) }
        withoutPatterns = items.indices.filter { items[$0].keys.isEmpty && items[$0].paths.isEmpty }
    }

    func contains(_ rule: String, key: ByteString?, language: String?, path: String) -> Bool {
        guard !items.isEmpty else { return false }
        let byKey = key.map { keys.matches(of: $0).map { keyOwners[$0] } } ?? []
        let byPath = Set(paths.matches(of: path).map { pathOwners[$0] })
        let fitting =
            byKey.filter { items[$0].paths.isEmpty || byPath.contains($0) } + byPath.filter { items[$0].keys.isEmpty }
            + withoutPatterns
        return fitting.contains { number in
            (items[number].rule ?? rule) == rule
                && (items[number].languages.isEmpty || items[number].languages.contains { $0.code == language })
        }
    }
}
