import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// The scanner takes a call for one of Apple's by its name. Before its key is called missing, this asks what the name
/// means there.
struct CalleeCheck: Sendable {
    let project: Project
    let code: Guarded<ProjectCode>

    /// False if the call is one of the app's own, which takes a plain string.
    func confirms(_ call: LookupCall) -> Bool {
        let lookup = call.lookup
        guard lookup.literalType == nil,
            lookup.calledWrapper == nil,
            !lookup.isConverted,
            project.sources[call.file].kind == .swift
        else { return true }
        return code.update { code in
            let program = code.program
            guard let tree = program.syntax(ofSource: call.file),
                let callee = tree.node(namedAt: lookup.callee.offset),
                let literal = lookup.literalRange.flatMap(tree.node(spanning:)),
                callee.name == "init" || program.declaredNames.mayContain(callee.nameHash)
            else { return true }
            guard program.expectedType(at: literal).withoutOptionals.standInName == "String" else { return true }
            let referents = program.referents(of: callee)
            return referents.declarations.isEmpty && referents.mayBeUnseen
        }
    }
}
