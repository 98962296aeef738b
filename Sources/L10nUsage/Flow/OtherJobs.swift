import L10nScanner
import L10nSyntax

/// Uses of a key's string besides looking it up, which a new name for the key would change too.
package enum OtherJobs {
    private static let reportingCalls: Set<String> = [
        "print", "debugPrint", "NSLog", "os_log", "log", "debug", "info", "warning", "error", "fault", "assert",
        "assertionFailure", "precondition", "preconditionFailure", "fatalError",
    ]
    private static let namingCalls: Set<String> = [
        "Image", "UIImage", "NSImage", "Color", "UIColor", "AppStorage", "accessibilityIdentifier",
    ]
    private static let namingLabels: Set<String> = [
        "named", "systemName", "systemImage", "image", "icon", "forKey", "forResource", "identifier", "withIdentifier",
        "id",
    ]

    /// `key` is nil for the `self` of a `String` member.
    static func exist(for key: Parameter?, of function: Declaration, besides site: LookupSite) -> Bool {
        let own: Range<Int> = site.call?.expression.range ?? site.key?.range ?? 0..<0
        return function.body?.usedNames.contains { name in
            let isKey: Bool =
                key.map { name.hash == $0.name.hash && name.isValue && name.parameter?.place == $0.place }
                ?? name.isSelf
            return isKey && !own.contains(name.range.lowerBound) && !isHarmless(name.expression)
        } ?? false
    }

    /// Whether the string only goes to another lookup or a log, is compared with a result, or is shown for want of a text.
    private static func isHarmless(_ use: Expression) -> Bool {
        if use.enclosingCalls.contains(where: { $0.callee.isLookup || reportingCalls.contains($0.callee.text) }) {
            return true
        }
        if let member = use.lastName?.chain.names.dropFirst().first {
            return member.isLookup || member.spells("isEmpty")
        }
        return use.comparand.map { $0.stringLiteral == nil } ?? (use.mayBeResult || use.isFallback)
    }

    /// Whether the string plainly names something else, such as an image or a stored setting.
    package static func namesSomething(_ use: Expression) -> Bool {
        if let argument = use.enclosingArgument, let callee = argument.call?.callee {
            return !callee.isLookup && (namingLabels.contains(argument.label) || namingCalls.contains(callee.text))
        }
        return use.destination.map { namingCalls.contains($0.text) } ?? false
    }
}
