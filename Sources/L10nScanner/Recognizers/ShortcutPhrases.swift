import L10nModel
import L10nSyntax
import L10nText

/// The `phrases:` of an `AppShortcut`, as Xcode spells them in the table `AppShortcuts`.
enum ShortcutPhrases {
    static func text(in call: Call) -> SystemText? {
        guard call.callee.spells("AppShortcut"),
            let literals = call.argument("phrases")?.value.elements?.compactMap(\.stringLiteral),
            let first = literals.first
        else { return nil }
        let phrases = literals.map { literal in
            // `\(.applicationName)`, or a parameter as `\(\.$account)`.
            let tokens = literal.interpolations.map {
                "${" + ByteString(($0.expression.lastName?.bytes ?? .empty).filter { $0 != .dollar }) + "}"
            }
            return ByteString(zip(literal.value.components(separatedBy: .hole), tokens + [.empty]).flatMap { $0 + $1 })
        }
        return SystemText(.phrase, table: Table.shortcutsName, key: phrases[0], texts: phrases, at: first.position)
    }
}
