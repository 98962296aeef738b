import L10nModel
import L10nText

/// The types and members that a project's shipping Swift declares, as far as facts tell without opening a file.
final class CodeIndex: Sendable {
    /// All types of one name.
    private struct Namesakes: Sendable {
        var scopes: [(file: Int, index: Int)] = []
        var supertypes: [String] = []
        var subtypes: [String] = []
        var isOnlyExtended: Bool = true
    }

    private let shipping: [Int]
    private let types: [String: Namesakes]
    /// A file for each function, property and case, under the hash of its name.
    private let members: HashIndex<Int32>
    /// The hashes of the names of the types that are more than extended.
    private let ownTypes: Set<UInt32>
    private let nameFilters: HashFilterBank

    init(_ sources: [SourceFile]) {
        shipping = sources.indices.filter { sources[$0].kind == .swift && !sources[$0].isTest }
        var types: [String: Namesakes] = Dictionary(minimumCapacity: shipping.count * 2)
        var members = HashIndex<Int32>(capacity: shipping.reduce(0) { $0 + sources[$1].declaredNames.count })
        for file in shipping {
            for (index, scope) in sources[file].scopes.enumerated() {
                func note(in own: inout Namesakes) {
                    own.scopes.append((file, index))
                    own.supertypes += scope.inherited
                    if scope.kind != .typeExtension { own.isOnlyExtended = false }
                }
                note(in: &types[scope.name, default: Namesakes()])
                for parent in scope.inherited { types[parent, default: Namesakes()].subtypes.append(scope.name) }
            }
            for name in sources[file].declaredNames { members.add(Int32(file), under: UInt64(name)) }
        }
        (self.types, self.members) = (types, members)
        ownTypes = Set(types.lazy.filter { !$0.value.isOnlyExtended }.map { $0.key.quickHash.narrow })
        nameFilters = HashFilterBank(shipping.map { sources[$0].nameFilter })
    }

    /// Each body of the type, extensions included.
    func scopes(of type: String) -> [(file: Int, index: Int)] { types[type]?.scopes ?? [] }

    func hasBody(of type: String) -> Bool { !scopes(of: type).isEmpty }

    /// Whether the project at most extends the type.
    func isForeign(_ type: String) -> Bool { types[type]?.isOnlyExtended ?? true }

    /// The type and all that it inherits from or conforms to, as far as that is written here.
    func ancestry(of type: String) -> Set<String> { closure(of: [type]) { $0.supertypes } }

    /// The type and its subtypes, with the ancestry of each.
    func relatives(of type: String) -> Set<String> {
        closure(of: closure(of: [type]) { $0.subtypes }) { $0.supertypes }
    }

    /// Whether a type or a member has a name with this hash.
    func declares(_ hash: UInt32) -> Bool { members.lastValue(under: UInt64(hash)) != nil || ownTypes.contains(hash) }

    func hasOneMember(hashedAs hash: UInt32) -> Bool { members.count(under: UInt64(hash), limit: 2) == 1 }

    /// In order, and once for each declaration.
    func files(declaring hash: UInt32) -> [Int] { members.values(under: UInt64(hash)).map(Int.init) }

    func files(thatMayHold hash: UInt32) -> [Int] { nameFilters.filters(thatMayContain: hash).map { shipping[$0] } }

    private func closure(of start: Set<String>, next: (Namesakes) -> [String]) -> Set<String> {
        var (found, pending): (Set<String>, [String]) = (start, Array(start))
        while let current = pending.popLast() {
            for type in types[current].map(next) ?? [] where found.insert(type).inserted { pending.append(type) }
        }
        return found
    }
}
