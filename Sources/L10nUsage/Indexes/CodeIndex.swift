import L10nModel
import L10nText

/// The types of a project's shipping Swift and the names in each file, as far as facts tell without opening a file.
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
    private let nameFilters: HashFilterBank

    init(_ sources: [SourceFile]) {
        shipping = sources.indices.filter { sources[$0].kind == .swift && !sources[$0].isTest }
        var types: [String: Namesakes] = Dictionary(minimumCapacity: shipping.count * 2)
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
        }
        self.types = types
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

    func files(thatMayHold hash: UInt32) -> [Int] { nameFilters.filters(thatMayContain: hash).map { shipping[$0] } }

    private func closure(of start: Set<String>, next: (Namesakes) -> [String]) -> Set<String> {
        var (found, pending): (Set<String>, [String]) = (start, Array(start))
        while let current = pending.popLast() {
            for type in types[current].map(next) ?? [] where found.insert(type).inserted { pending.append(type) }
        }
        return found
    }
}
