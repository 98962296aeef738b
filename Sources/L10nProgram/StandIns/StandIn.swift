import L10nSyntax
import L10nText

/// Swift without bodies, which declares what we rely on from a module whose source is not there.
///
/// Only what tells a type is declared. A protocol whose name starts with `_` is our own, `= default` is any value, and
/// a last parameter `_rest: Any...` takes any further arguments.
package struct StandIn: Sendable {
    /// Parsed in full, so that every program can share it on any thread.
    let file: ProgramFile

    package init(module: String, _ text: String) {
        file = ProgramFile(ByteString(text), modules: [module], isStandIn: true)
        file.parseInFull()
    }

    package var module: String { file.modules[0] }

    package var syntax: SyntaxTree { file.tree }

    /// All outside functions.
    package var declarations: [SyntaxNode] { file.declarations.all }
}
