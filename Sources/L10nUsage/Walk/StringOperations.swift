import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// What literals, operators, and Swift's and Foundation's own members make of strings.
struct StringOperations {
    let walk: StringWalk

    private var program: Program { walk.code.program }

    /// Nil for anything else.
    func strings(madeBy node: SyntaxNode) -> PossibleStrings? {
        switch node.kind {
        case .string: return strings(ofLiteral: node)
        case .binary where node.name == "+": return strings(ofSum: node)
        case .binary where node.name == "+=":
            // With a translated text in it, a string is no key. With any other, it may grow without end.
            return node[.right].map(walk.strings(of:))?.isEmpty == true ? PossibleStrings.none : nil
        case .name, .member: return strings(ofMember: node)
        case .call:
            guard let callee = node[.callee] else { return nil }
            let made = program.typeMade(by: callee)?.standInName
            return made == "String" || made == "NSString" ? converted(by: node) : strings(ofMember: callee)
        default: return nil
        }
    }

    private func strings(ofLiteral literal: SyntaxNode) -> PossibleStrings? {
        guard let text = literal.stringValue else { return nil }
        let values = literal.children(.interpolation).map { interpolation -> SyntaxNode in
            // With a label, it is some `appendInterpolation`, which may write anything.
            guard let only = interpolation[.item], only.isLastChild, only.label.isEmpty else { return interpolation }
            return only[.value] ?? interpolation
        }
        return values.isEmpty ? PossibleStrings(spelled: [text]) : filling(text, with: values)
    }

    private func strings(ofSum sum: SyntaxNode) -> PossibleStrings? {
        guard !program.isScalar(program.type(of: sum)) else { return .scalar }
        var operands: [SyntaxNode] = []
        var first = sum
        while first.kind == .binary, first.name == "+", let left = first[.left], let right = first[.right] {
            operands.append(right)
            first = left
        }
        return operands.reversed().reduce(walk.strings(of: first)) { $0.joined(with: walk.strings(of: $1)) }
    }

    private func filling(_ template: ByteString, with values: [SyntaxNode]) -> PossibleStrings {
        if template == .anyText, values.count == 1 {
            return description(of: values[0])
        }
        let pieces = template.components(separatedBy: .hole).map { PossibleStrings(spelled: [$0]) }
        return zip(values, pieces.dropFirst()).reduce(pieces[0]) { text, next in
            text.joined(with: description(of: next.0)).joined(with: next.1)
        }
    }

    /// `String(x)`, `String(describing: x)` and `String(format: x, …)`.
    private func converted(by call: SyntaxNode) -> PossibleStrings? {
        let arguments = call.argumentList
        guard let first = arguments.first, let value = first[.value] else { return PossibleStrings(spelled: [.empty]) }
        if first.label == "format" {
            return formatted(value)
        }
        guard arguments.count == 1, ["", "describing", "string", "stringLiteral"].contains(first.label) else {
            return nil
        }
        return description(of: value)
    }

    private func formatted(_ format: SyntaxNode) -> PossibleStrings {
        walk.strings(of: format).derived(Placeholder.shape)
    }

    private func strings(ofMember member: SyntaxNode) -> PossibleStrings? {
        let name = member.name
        let arguments = member.call?.argumentList.compactMap { $0[.value] } ?? []
        func receiver() -> PossibleStrings {
            walk.strings(from: walk.code.flow.sourceOfReceiver(at: member, []))
        }
        if DisplayedTexts.caseChanges.contains(name) {
            return receiver().derived()
        }
        if name == "localizedStringWithFormat" {
            return arguments.first.map(formatted)
        }
        if name == "joined" {
            return joined(by: member, separator: arguments.first)
        }
        guard StringMembers.transforms.contains(name) else { return nil }
        let text = receiver()
        if text.isEmpty {
            return text
        }
        if name == "trimmingCharacters", arguments.first?.text.includes("whitespaces") == true {
            return text.derived(\.trimmed)
        }
        // Letters may have changed their case on the way, so only other characters can be replaced here.
        guard name.hasPrefix("replacing"),
            arguments.count == 2,
            let old = arguments[0].expression.constantString,
            let new = arguments[1].expression.constantString,
            !old.isEmpty,
            !old.hasWords
        else { return PossibleStrings(anythingFrom: text.unknown ?? member) }
        return text.derived { $0.replacingAll(old, with: new) }
    }

    private func joined(by member: SyntaxNode, separator: SyntaxNode?) -> PossibleStrings? {
        guard let list = member[.base] else { return nil }
        guard list.kind == .collection, let separator = separator.map(\.expression.constantString) ?? .empty else {
            let elements = walk.strings(from: .copy(.expression(list, [.element])))
            return elements.isEmpty ? PossibleStrings(spelled: [.empty]) : nil
        }
        let items = list.items.compactMap { $0[.value] }
        return filling(ByteString(Array(items.map { _ in [UInt8.hole] }.joined(separator: separator))), with: items)
    }

    /// An enum without a description of its own is described by the name of its case.
    private func description(of value: SyntaxNode) -> PossibleStrings {
        let type = program.type(of: value).withoutOptionals
        if program.isScalar(type) {
            return .scalar
        }
        guard let nominal = type.nominal, nominal.isOwn, nominal.kind == .enumeration else {
            return walk.strings(of: value)
        }
        guard !program.lineage(of: nominal).contains(where: { $0.name.hasSuffix("StringConvertible") }) else {
            return PossibleStrings(anythingFrom: value)
        }
        let names = nominal.cases.map { item in
            item[.parameters] == nil ? ByteString(item.name) : ByteString(item.name) + "(" + .anyText
        }
        return PossibleStrings(spelled: names).derived()
    }
}

/// The members of a string that give another.
enum StringMembers {
    static let transforms: Set<String> = [
        "replacingOccurrences", "replacing", "appending", "dropFirst", "dropLast", "prefix", "suffix",
        "trimmingCharacters",
    ]
}

extension NominalType {
    var cases: [SyntaxNode] {
        let members = declarations.flatMap { $0[.body]?.items ?? [] }
        return members.filter { $0.kind == .enumCases }.flatMap(\.items)
    }
}
