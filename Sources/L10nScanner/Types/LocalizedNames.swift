import L10nProgram
import L10nSyntax
import L10nText

/// The names that can lead to a localized type. A literal that stands near none of them needs no closer look.
package struct LocalizedNames: Sendable {
    static let marker: String = "_LocalizedLiteral"

    /// The types of Apple's whose literals are keys.
    static let appleTypes: Set<String> = Set(
        StandIn.apple.flatMap(\.declarations).filter { $0.inherits(from: [marker]) }.map(\.name))

    private static let apple: LocalizedNames = {
        let all = StandIn.apple.flatMap(\.declarations)
        var names = LocalizedNames()
        names.types = appleTypes
        let users = Self.users(of: names.types, among: all)
        names.add(users)
        let owners = Set(users.filter { $0.kind == .initializer }.compactMap { $0.owner?.name })
        let heirs = all.filter {
            $0.inherits(from: owners) || ($0.kind == .typeAlias && owners.contains($0[.type]?.name ?? ""))
        }
        names.declarations.formUnion(heirs.map(\.spelling))
        return names
    }()

    /// The localized types, and the app's aliases of types that have one in them.
    package private(set) var types: Set<String> = []
    /// Those types, what has one of them in its signature, and each type that has such a member.
    package private(set) var declarations: Set<ByteString> = []

    /// The labels and the variables that take such a type.
    package private(set) var takers: Set<ByteString> = []
    /// What takes a closure that gives such a type, with the type that has it as a member.
    package private(set) var closureTakers: Set<ByteString> = []

    private init() {}

    /// The app's own aliases among `types`.
    package var aliases: [String] { types.subtracting(Self.appleTypes).ordered() }

    package init(in program: Program) {
        self = Self.apple
        var new = types
        while !new.isEmpty {
            let sources = new.flatMap(program.sources(thatMayMention:)).ordered().withoutRepeats
            let found = program.mapDeclarations(inSources: sources) { [types, new] declarations in
                // A file that has only a longer word, or a comment, is one that a filter passes over.
                let mentioned = new.filter { declarations.first?.tree.mentions($0) == true }
                let users = Self.users(of: mentioned, among: declarations)
                var names = LocalizedNames()
                names.types = types.union(users.filter { $0.kind == .typeAlias }.map(\.name))
                names.add(users)
                return names
            }
            let known = types
            for names in found {
                formUnion(names)
            }
            new = types.subtracting(known)
        }
    }

    private mutating func formUnion(_ other: LocalizedNames) {
        types.formUnion(other.types)
        declarations.formUnion(other.declarations)
        takers.formUnion(other.takers)
        closureTakers.formUnion(other.closureTakers)
    }

    private static func users(of types: Set<String>, among declarations: [SyntaxNode]) -> [SyntaxNode] {
        let spellings = types.map { ByteString($0) }
        return declarations.filter { declaration in
            spellings.contains(where: declaration.header.includes)
        }
    }

    private mutating func add(_ users: [SyntaxNode]) {
        let spellings = types.map { ByteString($0) }
        declarations.formUnion(spellings + users.map(\.spelling) + users.compactMap { $0.owner?.spelling })
        takers.formUnion(spellings)
        for user in users {
            // `let title = LocalizedStringKey("…")` takes the type by its name alone.
            if let binding = user.binding, binding[.type] == nil, binding[.value]?.kind == .call {
                takers.insert(user.spelling)
                continue
            }
            let parameters = user.parameterList.filter { spellings.contains(where: $0.text.includes) }
            let headers = user.kind == .name || user.kind == .typeAlias ? [user.header] : parameters.map(\.text)
            // Every word, since a tuple has labels too.
            takers.formUnion(headers.flatMap { $0.runs(of: \.isNamePart) })
            if headers.contains(where: { $0.includes("->") }) {
                closureTakers.formUnion([user.spelling, (user.owner ?? user).spelling])
            }
        }
    }
}

extension SyntaxNode {
    fileprivate func inherits(from names: Set<String>) -> Bool {
        children(.inherited).contains { names.contains($0.name) }
    }
}
