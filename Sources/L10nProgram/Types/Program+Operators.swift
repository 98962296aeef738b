import L10nSyntax

/// The types of the standard library's operators. One that the app declares is not known.
extension Program {
    private static let tests: Set<String> = ["==", "!=", "<", "<=", ">", ">=", "===", "!==", "~=", "&&", "||"]
    /// Both sides and the result have one type.
    private static let arithmetic: Set<String> = ["+", "-", "*", "/", "%", "&+", "&-", "&*", "&", "|", "^"]

    func type(ofOperation node: SyntaxNode) -> SwiftType {
        let name = node.name
        guard node.kind == .binary else { return type(ofUnary: name, on: node[.value].map(type(of:)) ?? .unknown) }
        guard let left = node[.left], let right = node[.right] else { return .unknown }
        if Self.tests.contains(name) {
            return standard("Bool")
        }
        if Self.arithmetic.contains(name) {
            return arithmeticType(of: left, and: right)
        }
        switch name {
        case "<<", ">>", "&<<", "&>>": return type(of: left)
        case "..<": return standard("Range", commonType(of: [left, right]))
        case "...": return standard("ClosedRange", commonType(of: [left, right]))
        case "??": return type(of: left, orElse: right)
        case "=", "+=", "-=", "*=", "/=": return .void
        default: return .unknown
        }
    }

    /// For the operators whose sides share a type, so that one side tells what is expected of the other.
    func hasEqualSides(_ node: SyntaxNode) -> Bool {
        Self.arithmetic.contains(node.name) || ["==", "!=", "<", "<=", ">", ">=", "..<", "..."].contains(node.name)
    }

    private func type(ofUnary name: String, on operand: SwiftType) -> SwiftType {
        switch name {
        case "!": standard("Bool")
        case "-", "+", "~", "&": operand
        case "...", "..<": standard("PartialRange", operand)
        default: .unknown
        }
    }

    /// Some types take another on their right, as a date takes a number of seconds.
    private func arithmeticType(of left: SyntaxNode, and right: SyntaxNode) -> SwiftType {
        let first = type(of: left)
        if conforms(first, to: "_Strideable") || conforms(first, to: "_List") {
            return first.arguments.contains { $0 == .unknown || $0.isLiteral } ? commonType(of: [left, right]) : first
        }
        let second = type(of: right)
        if conforms(first, to: "StringProtocol"), conforms(second, to: "StringProtocol") {
            return standard("String")
        }
        let common = commonType(of: [left, right])
        // An app's own operator may give any type.
        let isPlain = common.isLiteral || common.standInName != nil
        return first == second || isPlain ? common : .unknown
    }

    private func type(of value: SyntaxNode, orElse fallback: SyntaxNode) -> SwiftType {
        let wrapped = type(of: value).withoutOptionals
        guard !fallback.core.startsWithImplicitMember, fallback.core.kind != .collection || wrapped == .unknown else {
            return wrapped
        }
        let other = type(of: fallback)
        guard wrapped != .unknown else {
            return other.isLiteral && other != .literal(.string) ? .unknown : other
        }
        return other == .unknown ? wrapped : commonType(wrapped, other)
    }
}
