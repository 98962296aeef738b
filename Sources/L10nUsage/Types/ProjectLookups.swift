import L10nModel
import L10nProgram
import L10nText

/// Every lookup of a project: the scanner's, those through wrappers, and literals of a localized type.
struct ProjectLookups: Sendable {
    /// By file, in source order, and with what types tell about each.
    private(set) var lookups: [[Lookup]]
    /// By file: the literals that turned out to be part of a lookup, and so are no evidence by themselves.
    private(set) var claimedLiterals: [Set<Position>]

    init(_ project: Project, program: Once<Guarded<Program>>) {
        let typed = Background { program.value.update { TypedLookups(project, program: $0) } }
        let flow = Flow(project)
        lookups = flow.lookups
        claimedLiterals = flow.claimedLiterals
        for (file, found) in typed.value.lookups {
            // A wrapper knows the table too.
            let known = claimedLiterals[file].union(lookups[file].filter { $0.form != .built }.map(\.position))
            let new = found.filter { !known.contains($0.position) }
            lookups[file] = (lookups[file] + new).sorted { $0.callee.offset < $1.callee.offset }
            claimedLiterals[file].formUnion(new.map(\.position))
        }
        let untyped = lookups.indices.filter {
            project.sources[$0].kind == .swift && lookups[$0].contains(where: \.needsTypes)
        }
        program.value.update { addTypes(in: untyped, from: $0) }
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
