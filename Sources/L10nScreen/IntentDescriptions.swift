import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// The lookups that describe an App Intent.
package enum IntentDescriptions {
    private static let typeName: String = "IntentDescription"

    private static let typeHash: UInt32 = Name.hash(of: typeName)

    /// A quick test, which opens no file.
    package static func mayInclude(_ calls: [LookupCall], in project: Project) -> Bool {
        calls.contains { $0.lookup.literalType == typeName || project.sources[$0.file].nameFilter.mayContain(typeHash) }
    }

    package static func include(_ calls: [LookupCall], in usage: Usage) -> Bool {
        calls.contains { call in
            guard call.lookup.literalType != typeName else { return true }
            guard let range = call.lookup.literalRange else { return false }
            return usage.code.update { code in
                guard code.program.sources(thatMayMention: typeName).contains(call.file) else { return false }
                let arguments = code.program.syntax(ofSource: call.file)?.node(spanning: range)?.ancestors.prefix(6)
                return arguments?.contains { $0.takingCall?.calleeName == typeName && $0.place == 0 } ?? false
            }
        }
    }
}
