import L10nModel
import L10nProgram
import L10nText

/// Every lookup of a project: the scanner's, those through wrappers, and literals of a localized type.
struct ProjectLookups: Sendable {
    /// By file, in source order, and with what types tell about each.
    private(set) var lookups: [[Lookup]]
    /// By file: the literals that turned out to be part of a lookup, and so are no evidence by themselves.
    private(set) var claimedLiterals: [Set<Position>]

    init(_ code: ProjectCode) {
        let search = WrapperSearch(code)
        lookups = search.lookups
        claimedLiterals = search.claimedLiterals
        for (file, found) in TypedLookups(code, besides: claimedLiterals).lookups {
            let known = Set(lookups[file].filter { $0.form != .built }.map { $0.position })
            let new = found.filter { !known.contains($0.position) }
            lookups[file] = (lookups[file] + new).ordered { $0.callee.offset < $1.callee.offset }
            claimedLiterals[file].formUnion(new.map { $0.position })
        }
        let untyped = lookups.indices.filter {
            code.project.sources[$0].kind == .swift && lookups[$0].contains(where: \.needsTypes)
        }
        addTypes(in: untyped, from: code.program)
        addBundles(from: code)
    }

    /// The bundle matters only where several tables have the name.
    private mutating func addBundles(from code: ProjectCode) {
        let sharedNames = Set(code.project.tables.grouped(by: \.name).filter { $0.1.count > 1 }.map(\.0))
        guard !sharedNames.isEmpty else { return }
        func needsBundle(_ lookup: Lookup) -> Bool {
            lookup.bundleRange != nil && lookup.bundle == .unknown
                && lookup.table.name.map(sharedNames.contains) == true
        }
        let files = lookups.indices.filter {
            code.project.sources[$0].kind == .swift && lookups[$0].contains(where: needsBundle)
        }
        code.program.prepare(sources: files)
        for file in files {
            guard let tree = code.program.syntax(ofSource: file) else { continue }
            for place in lookups[file].indices where needsBundle(lookups[file][place]) {
                let written = lookups[file][place].bundleRange.flatMap(tree.node(spanning:))
                lookups[file][place].bundle = written.map(code.bundle(givenBy:)) ?? .unknown
            }
        }
    }

    private mutating func addTypes(in files: [Int], from program: Program) {
        program.prepare(sources: files)
        for file in files {
            guard let tree = program.syntax(ofSource: file) else { continue }
            for place in lookups[file].indices where lookups[file][place].needsTypes {
                lookups[file][place].addTypes(from: program, in: tree)
            }
        }
    }
}
