import L10nModel
import L10nText

/// The names that a project's shipping Swift declares, by their hashes.
final class DeclaredNames: Sendable {
    /// A file for each function, property and case.
    private let members: HashIndex<Int32>
    private let types: Set<UInt32>

    init(_ sources: [SourceFile]) {
        let shipping: [Int] = sources.indices.filter { sources[$0].kind == .swift && !sources[$0].isTest }
        var members = HashIndex<Int32>(capacity: shipping.reduce(0) { $0 + sources[$1].declaredNames.count })
        var types = Set<UInt32>(minimumCapacity: shipping.count)
        for file in shipping {
            for name in sources[file].declaredNames { members.add(Int32(file), under: UInt64(name)) }
            let scopes: [TypeScope] = sources[file].scopes
            for index in scopes.indices where scopes[index].kind != .typeExtension {
                types.insert(scopes[index].nameHash)
            }
        }
        (self.members, self.types) = (members, types)
    }

    func contains(_ hash: UInt32) -> Bool { members.lastValue(under: UInt64(hash)) != nil || types.contains(hash) }

    func hasOneMember(hashedAs hash: UInt32) -> Bool { members.count(under: UInt64(hash), limit: 2) == 1 }

    /// In order, and once for each member.
    func files(declaring hash: UInt32) -> [Int] { members.values(under: UInt64(hash)).map(Int.init) }
}
