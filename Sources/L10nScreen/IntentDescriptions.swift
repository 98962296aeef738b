import L10nProgram
import L10nSyntax
import L10nUsage

/// The lookups that describe an App Intent.
package enum IntentDescriptions {
    private static let typeName: String = "IntentDescription"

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
