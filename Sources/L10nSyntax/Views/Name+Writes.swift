import L10nText

/// What a use of a variable does to it.
extension Name {
    package enum Write {
        case assignment(Expression)
        /// `+=`, `append` and the like, with what they put in.
        case change([Expression])
        /// It is handed on in a way that lets others write to it.
        case unknown
    }

    /// How the names of methods start that change a string or a collection.
    private static let changingVerbs: [String] = [
        "append", "prepend", "insert", "add", "push", "enqueue", "update", "merge", "formUnion", "replace", "remove",
        "popLast", "write",
    ]
    /// These start so too, but give a new value.
    private static let readingMethods: Set<String> = [
        "appending", "appendingPathComponent", "appendingFormat", "addingPercentEncoding",
    ]
    private static let comparisons: Set<ByteString> = ["==", "!=", "<=", ">=", "===", "!==", "~="]

    /// Nil where it is only read. `isMutating` knows the project's own methods.
    package func write(isMutating: (_ method: String) -> Bool) -> Write? {
        let list: TokenList = file.tokens
        guard !list[index].marks.contains(.declared) else { return nil }
        var next: Int = index + 1
        var added: [Expression] = []
        while list[next].kind == .postfix || (list[next].kind == .openBracket && !list[next].startsLine) {
            if list[next].kind == .openBracket { added += file.arguments(in: next).map(\.value) }
            next = list.after(next)
        }
        func value(after sign: Int) -> Expression {
            file.expression(sign + 1..<max(sign + 1, list.statementEnd(from: sign + 1)))
        }
        if list[next].kind == .equals {
            return added.isEmpty ? .assignment(value(after: next)) : .change(added + [value(after: next)])
        }
        if list.spells(next, "+=") { return .change(added + [value(after: next)]) }
        // An item of a tuple.
        if list[next].kind == .dot, list[next + 2].kind == .equals { return .change(added + [value(after: next + 2)]) }
        if list[next].kind == .dot, let call = file.name(at: next + 1)?.call, case let method = call.callee.text,
            (Self.changingVerbs.contains(where: method.hasPrefix) && !Self.readingMethods.contains(method))
                || isMutating(method)
        {
            return .change(
                added + call.arguments.filter { $0.label != "at" && !method.hasPrefix("remove") }.map(\.value))
        }
        let start: Int = list.operandStart(before: index + 1)
        let parent = Int(list[start].parent)
        let isInAssignedTuple: Bool =
            list[parent].kind == .openParen && list[list.after(parent)].kind == .equals
            && !list[parent - 1].endsExpression
        let sign: ByteString = list[next].kind == .otherOperator ? file.text.slice(list[next].range) : .empty
        let isCompound: Bool = sign.last == .equals && !Self.comparisons.contains(sign)
        return list.spells(start - 1, "&") || isInAssignedTuple || isCompound || Self.isBinding(expression, depth: 0)
            ? .unknown : nil
    }

    /// For a `binder`: the attribute before its `var`.
    package var wrapper: Name? {
        let start: Int = file.tokens.groupStart(endingAt: index - 2)
        let attribute: Int = file.tokens[start].kind == .openParen ? start - 1 : start
        return file.tokens[attribute - 1].kind == .at ? file.name(at: attribute) : nil
    }

    /// Whether the value is one of SwiftUI's bindings, each of whose members is one too.
    private static func isBinding(_ value: Expression, depth: Int) -> Bool {
        guard let root = value.firstName, depth < 4 else { return false }
        if root.chain.names.contains(where: { $0.bytes[0] == .dollar && !$0.bytes[1].isDigit }) { return true }
        let type: Name? = root.isCapitalized ? root : root.parameter?.type ?? root.binding?.variable?.type
        if let type { return value.tokens.count > 1 && (type.spells("Binding") || type.spells("Bindable")) }
        let source: Expression? =
            switch root.binder?.source ?? root.enclosingClosure.map(Source.closureParameter) {
            case .value(let value): value
            case .closureParameter(let closure): closure.taker?.name.call?.arguments.first?.value
            default: nil
            }
        return source.map { isBinding($0, depth: depth + 1) } ?? false
    }
}
