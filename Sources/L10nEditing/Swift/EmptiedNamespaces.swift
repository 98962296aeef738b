import L10nModel
import L10nSyntax
import L10nText

/// Removes each namespace that loses its last member, unless some code still names it.
struct EmptiedNamespaces {
    /// A type's name with that of the type in which code would find it; nil where that could be any.
    private struct Spelling: Hashable {
        let outer: String?
        let name: String
    }

    private enum Use {
        case name(file: Int, offset: Int)
        case typeExtension(file: Int, ordinal: Int)
        case alias
    }

    private let sources: OpenSources
    private let aliases: Set<String>
    private var uses: [Spelling: [Use]] = [:]

    static func adding(to removals: [Int: Removal], sources: OpenSources) -> [Int: Removal] {
        var candidates: [OpenSources.TypeBody] = []
        for (file, removal) in removals {
            let types = Set(removal.statements.flatMap(\.ancestors)).filter(mayGo)
            // From the inside out.
            candidates += types.sorted { $0.ordinal > $1.ordinal }.map { (file, $0) }
        }
        guard candidates.contains(where: { removals[$0.file]?.empties($0.type) == true }) else { return removals }
        let finder = EmptiedNamespaces(names: Set(candidates.compactMap { $0.type.name?.text }), sources: sources)
        var result = removals
        // An extension that goes may have been the last to name its type.
        var count: Int
        repeat {
            count = candidates.count
            candidates.removeAll { file, type in
                guard result[file]?.empties(type) == true,
                    type.kind == .typeExtension || !finder.isNamed(type, after: result)
                else { return false }
                result[file]?.remove(type)
                return true
            }
        } while candidates.count < count
        return result
    }

    private static func mayGo(_ type: Declaration) -> Bool {
        let isRoot = type.typePath.count == 1 && type.kind != .typeExtension
        return type.kind.isType && !isRoot && type.inherited.isEmpty
            && type.attributes.allSatisfy { $0.spells("available") || $0.spells("MainActor") }
    }

    private init(names: Set<String>, sources: OpenSources) {
        self.sources = sources
        aliases = Set(sources.project.sources.flatMap { $0.aliases.map(\.name) })
        let hashes = Set(names.map(Name.hash))
        let wanted = NameHashes(Array(hashes))
        for (number, file) in sources.project.sources.enumerated() {
            for scope in file.scopes where scope.kind == .typeExtension {
                note(.typeExtension(file: number, ordinal: scope.ordinal), path: scope.path, within: [])
            }
            for alias in file.aliases {
                note(.alias, path: alias.target, within: alias.scope.map { file.scopes[$0].path } ?? [])
            }
            guard hashes.contains(where: file.nameFilter.mayContain) else { continue }
            for name in sources[number].names(hashedAs: wanted) {
                let use: Use = .name(file: number, offset: name.range.lowerBound)
                note(use, of: name.text, in: Self.outerTypes(of: name))
            }
        }
    }

    /// The types in which Swift may find a name; nil for an implicit member, which could be in any.
    private static func outerTypes(of name: Name) -> [String]? {
        if let qualifier = name.qualifier, !qualifier.isSelfType {
            return [qualifier.text]
        }
        if name.isMember, name.qualifier == nil {
            return nil
        }
        return name.declaration?.typePath ?? []
    }

    private mutating func note(_ use: Use, path: [String], within scope: [String]) {
        for (place, name) in path.enumerated() {
            if place == 0 || path[place - 1] == "Self" {
                note(use, of: name, in: scope)
            } else {
                note(use, of: name, in: [path[place - 1]])
            }
        }
    }

    private mutating func note(_ use: Use, of name: String, in outers: [String]?) {
        guard let outers, !outers.contains(where: aliases.contains) else {
            return uses[Spelling(outer: nil, name: name), default: []].append(use)
        }
        for outer in outers {
            uses[Spelling(outer: outer, name: name), default: []].append(use)
        }
    }

    private func isNamed(_ type: Declaration, after removals: [Int: Removal]) -> Bool {
        let name = type.typePath.last ?? ""
        let spellings = [Spelling(outer: type.typePath.dropLast().last, name: name), Spelling(outer: nil, name: name)]
        return spellings.contains { spelling in
            uses[spelling, default: []].contains { Self.remains($0, after: removals) }
        }
    }

    private static func remains(_ use: Use, after removals: [Int: Removal]) -> Bool {
        switch use {
        case .name(let file, let offset):
            return removals[file]?.dropsName(at: offset) != true
        case .typeExtension(let file, let ordinal):
            guard let removal = removals[file] else { return true }
            return !removal.statements.contains(removal.file.declaration(ordinal))
        case .alias:
            return true
        }
    }
}
