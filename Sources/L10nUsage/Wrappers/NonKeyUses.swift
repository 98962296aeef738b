import L10nProgram
import L10nScanner
import L10nSyntax

/// Uses of a key's string besides looking it up, which a new name for the key would change too.
package enum NonKeyUses {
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

    /// `key` is a parameter, or nil for the `self` of a `String` member.
    static func exist(for key: SyntaxNode?, of function: SyntaxNode, besides site: LookupSite, in program: Program)
        -> Bool
    {
        let own = site.call?.expression.range ?? site.key?.range ?? 0..<0
        let uses =
            if let key {
                (program.uses(of: key, in: .everything) ?? []).map(\.node)
            } else {
                (function.binding ?? function).nodes(named: "self").filter { $0.kind == .name }
            }
        return uses.contains { !own.contains($0.range.lowerBound) && !isHarmless($0) }
    }

    /// Whether the string only goes to another lookup or a log, is compared with a result, or is shown for want of a text.
    private static func isHarmless(_ use: SyntaxNode) -> Bool {
        let calls = use.ancestors.prefix { $0.kind != .closure && $0.kind != .block }.compactMap(\.takingCall)
        let callees = calls.compactMap { $0[.callee]?.nameView }
        if callees.contains(where: { $0.isLookup || reportingCalls.contains($0.text) }) {
            return true
        }
        guard let outer = use.parent else { return false }
        switch outer.kind {
        case .member: return outer.nameView?.isLookup == true || outer.name == "isEmpty"
        case .binary where outer.name == "==" || outer.name == "!=":
            return !outer.children.contains { $0.kind == .string }
        case .binary: return outer.name == "??" && use.role == .right
        case .ternary, .returnStatement, .block, .closure: return true
        default: return false
        }
    }

    /// Whether the string plainly names something else, such as an image or a stored setting.
    package static func namesSomething(_ use: Expression) -> Bool {
        if let argument = use.enclosingArgument, let callee = argument.call?.callee {
            return !callee.isLookup && (namingLabels.contains(argument.label) || namingCalls.contains(callee.text))
        }
        return use.destination.map { namingCalls.contains($0.text) } ?? false
    }
}
