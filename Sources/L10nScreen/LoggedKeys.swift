import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// The missing keys whose text only goes to a log. No user sees them, and no translator needs them.
///
/// Only those of the app's own wrappers count, since Xcode adds the others to a catalog whatever they are for.
package struct LoggedKeys: Sendable {
    private let keys: Set<ByteString>

    package init(_ usage: Usage) {
        let askers = usage.missingKeys.grouped(by: \.key).filter { _, lines in
            lines.allSatisfy { $0.declaration == nil && $0.lookup?.calledWrapper != nil }
        }
        guard !askers.isEmpty else {
            keys = []
            return
        }
        keys = usage.code.update { code in
            let walk = ScreenWalk(code, usage: usage)
            let logged = askers.filter { _, lines in lines.allSatisfy { Self.isOnlyLogged($0, walk: walk, code: code) }
            }
            return Set(logged.map(\.key))
        }
    }

    package func contains(_ missing: MissingKey) -> Bool {
        keys.contains(missing.key)
    }

    private static func isOnlyLogged(_ missing: MissingKey, walk: ScreenWalk, code: ProjectCode) -> Bool {
        guard let range = missing.lookup?.callRange,
            let text = code.program.syntax(ofSource: missing.file)?.node(spanning: range)
        else { return false }
        let uses = walk.uses(of: text)
        return uses.isLogged && !uses.isShown && !uses.describesError && !uses.isLookedUp && uses.otherUse == nil
    }
}
