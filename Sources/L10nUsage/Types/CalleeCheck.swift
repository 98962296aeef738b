import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// A call is taken for a lookup by its name. Before its key is called missing, this asks what the name means there.
struct CalleeCheck: Sendable {
    let project: Project
    let lookups: [[Lookup]]
    let program: Once<Guarded<Program>>

    /// False if the call may as well be one of an app's function that looks nothing up.
    func confirms(_ call: LookupCall) -> Bool {
        let lookup = call.lookup
        let isConfigured = lookup.calledWrapper.map(project.settings.lookupFunctionNames.contains) == true
        guard lookup.literalType == nil, !isConfigured, project.sources[call.file].kind == .swift else { return true }
        return program.value.update { program in
            guard let tree = program.syntax(ofSource: call.file), let callee = tree.node(namedAt: lookup.callee.offset)
            else { return true }
            let places = program.places(declaring: callee)
            guard lookup.calledWrapper == nil else { return places.allSatisfy(isWrapper) }
            let literal = lookup.literalRange.flatMap(tree.node(spanning:))
            return places.isEmpty || lookup.isConverted
                || literal.map(program.expectedType)?.withoutOptionals.standInName != "String"
        }
    }

    private func isWrapper(_ place: Program.Place) -> Bool {
        lookups[place.source].contains { $0.form == .built && place.range.contains($0.callee.offset) }
    }
}
