import L10nSyntax
import L10nText

/// Built strings that plainly are no keys, such as an identifier, an address or a line for the log.
enum OtherPurposes {
    /// Calls, argument labels and assigned properties.
    private static let takers: NameHashes = NameHashes(
        """
        accessibilityIdentifier identifier withIdentifier reuseIdentifier restorationIdentifier forHTTPHeaderField \
        URL URLComponents fileURLWithPath appendingPathComponent atPath forResource suiteName DispatchQueue \
        Image UIImage NSImage UIColor NSColor named systemName systemImage AppStorage SceneStorage NSPredicate \
        print debugPrint NSLog os_log fatalError assertionFailure preconditionFailure
        """.split(separator: " ").map { Name.hash(of: String($0)) })

    static func take(_ literal: StringLiteral) -> Bool {
        let value = literal.isJoined ? literal.expression.enclosingSum : literal.expression
        guard let destination = value.destination, value.isComplete else { return false }
        return takers.contains(destination.hash)
            ? !destination.isDeclared : value.enclosingArgument?.call.map { takers.contains($0.callee.hash) } ?? false
    }
}
