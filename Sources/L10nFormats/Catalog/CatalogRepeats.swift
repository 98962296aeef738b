import L10nModel
import L10nText

/// Members that a catalog has twice, as a merge leaves them.
enum CatalogRepeats {
    private static let textFields: Set<ByteString> = ["value", "values", "comment"]

    /// The first copy that has the texts of all; or else the first, which is the one that counts.
    static func placeToKeep(among copies: [JSONValue]) -> Int {
        fullest(among: copies) ?? 0
    }

    /// Drops the repeated members at any depth below an entry.
    static func drop(below node: JSONNode) {
        for name in node.names.uniqued() where !name.isEmpty {
            node.dropRepeats(of: name, isSame: { spelling(of: $0) == spelling(of: $1) }, keeping: placeToKeep)
            if let inner = node[name] {
                drop(below: inner)
            }
        }
    }

    /// Whether one of the copies, and one of each repeated part of it, has every text.
    static func areRedundant(_ copies: [JSONValue]) -> Bool {
        guard let kept = fullest(among: copies) else { return false }
        let members = copies[kept].members ?? []
        let membersByName = Dictionary(grouping: members) { spelling(of: $0.name) }
        return membersByName.values.allSatisfy { areRedundant($0.map(\.value)) }
    }

    /// A name as it is compared: `pt_BR` and `pt-BR` are one language.
    private static func spelling(of name: ByteString) -> ByteString {
        Language(validating: name.string).map { ByteString($0.code) } ?? name
    }

    private static func fullest(among copies: [JSONValue]) -> Int? {
        guard copies.count > 1 else { return 0 }
        let sets = copies.map { Set(texts(in: $0, at: [])) }
        let all = Set(sets.joined())
        return sets.firstIndex(of: all)
    }

    /// The texts in a value, each after the names that lead to it.
    private static func texts(in value: JSONValue, at path: [ByteString]) -> [[ByteString]] {
        if let text = value.text {
            if text.isEmpty {
                return []
            }
            if let field = path.last, !textFields.contains(field) {
                return []
            }
            return [path + [text]]
        }
        if let members = value.members {
            return members.flatMap { texts(in: $0.value, at: path + [spelling(of: $0.name)]) }
        }
        let elements = value.elements ?? []
        return elements.flatMap { texts(in: $0, at: path) }
    }
}
