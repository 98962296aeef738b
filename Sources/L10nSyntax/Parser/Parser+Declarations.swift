/// Declarations, with their parameters and accessors.
extension Parser {
    /// Those that the lexer takes for names.
    private static let otherModifiers: [StaticString] = [
        "unowned", "nonmutating", "prefix", "postfix", "infix", "optional", "distributed", "isolated", "consuming",
        "borrowing", "async", "__consuming", "_const",
    ]
    private static let accessorNames: [StaticString] = [
        "get", "set", "willSet", "didSet", "_read", "_modify", "unsafeAddress", "unsafeMutableAddress",
    ]

    func isAtDeclaration(inType: Bool) -> Bool {
        guard !isAt(.at) else { return true }
        var place = index
        while let after = endOfModifier(at: place) {
            place = after
        }
        return declarationKind(at: place, inType: inType || place > index) != nil
    }

    /// Past `private(set)` or the like. Nil unless it is followed by more of a declaration.
    private func endOfModifier(at place: Int) -> Int? {
        let word = token(at: place)
        guard word.kind == .name, !word.marks.contains(.capitalized) else { return nil }
        var after = place + 1
        if token(at: after).kind == .openParen, tokens.inside(after).count == 1 {
            after = tokens.after(after)
        }
        let follower = token(at: after)
        guard follower.kind == .name || follower.kind == .at || follower.kind == .pound else { return nil }
        if word.keyword == .class {
            return follower.keyword != .none && follower.keyword != .actor ? after : nil
        }
        if word.keyword.isModifier {
            return word.keyword.canBeName && follower.startsLine && after > place + 1 ? nil : after
        }
        guard word.keyword == .none, !follower.startsLine else { return nil }
        return Self.otherModifiers.contains { isWord($0, at: place) } ? after : nil
    }

    private func declarationKind(at place: Int, inType: Bool) -> SyntaxKind? {
        let follower = token(at: place + 1)
        let precedesName = follower.kind == .name && !follower.startsLine && !follower.keyword.expectsExpression
        switch token(at: place).keyword {
        case .import: return .importDeclaration
        case .struct: return .structure
        case .class: return .classDeclaration
        case .actor: return precedesName ? .classDeclaration : nil
        case .enum: return .enumeration
        case .protocol: return .protocolDeclaration
        case .extension: return .typeExtension
        case .typealias: return .typeAlias
        case .func: return .function
        case .initializer: return inType ? .initializer : nil
        case .subscript: return .subscriptDeclaration
        case .let, .var: return .variable
        case .case: return inType ? .enumCases : nil
        case .operator: return .otherDeclaration
        case .none:
            if inType, isWord("deinit", at: place) {
                return .deinitializer
            }
            guard precedesName else { return nil }
            if isWord("associatedtype", at: place) {
                return .associatedType
            }
            return isWord("macro", at: place) || isWord("precedencegroup", at: place) ? .otherDeclaration : nil
        default: return nil
        }
    }

    mutating func parseDeclaration() -> Node {
        let node = begin(.unknown)
        readAttributesAndModifiers(of: node)
        guard let kind = declarationKind(at: index, inType: true) else {
            // As in `@available(iOS 17, *) #Preview { … }`.
            attach(parseExpression(), to: node, as: .value)
            return finish(node)
        }
        self[node].kind = kind
        switch kind {
        case .importDeclaration: readImport(node)
        case .variable: readBindings(of: node)
        case .enumCases: readEnumCases(of: node)
        case .function, .initializer, .subscriptDeclaration, .deinitializer: readFunction(node)
        case .otherDeclaration: skipOtherDeclaration()
        default: readType(node)
        }
        return finish(node)
    }

    private mutating func readAttributesAndModifiers(of node: Node) {
        while true {
            readAttributes(of: node)
            if skipDirective() != nil {
                continue
            }
            guard let after = endOfModifier(at: index) else { return }
            if isAt(keyword: .static) || isAt(keyword: .class) {
                self[node].traits.insert(.isStatic)
            }
            // `private(set)` hides only the setter.
            if after == index + 1, isAt(keyword: .private) || isAt(keyword: .fileprivate) {
                self[node].traits.insert(.isPrivate)
            }
            while index < after, !isAtEnd {
                advance()
            }
        }
    }

    private mutating func readImport(_ node: Node) {
        advance()
        if current.keyword.mayDeclare, next.kind == .name, !next.startsLine {
            advance()
        }
        if isAt(.name) {
            takeName(of: node)
        }
        while isAt(.dot), continuesLine {
            advance()
            advance()
        }
    }

    /// A type, an extension, an alias or an associated type.
    private mutating func readType(_ node: Node) {
        advance()
        if self[node].kind == .typeExtension {
            let extended = parseType()
            attach(extended, to: node, as: .type)
            if let extended {
                self[node].name = self[extended].name
            }
        } else if isAt(.name) {
            takeName(of: node)
            readGenericParameters(of: node)
        }
        readInheritedTypes(of: node)
        if take(operatorStart: "=") {
            attach(parseType(), to: node, as: .type)
        }
        readRequirements(of: node)
        if self[node].kind.hasMembers {
            attach(group(.members, ifAt: .openBrace), to: node, as: .body)
        }
    }

    private mutating func readFunction(_ node: Node) {
        let kind = self[node].kind
        if kind == .function {
            advance()
        }
        // The lexer reads `==<` of a generic operator as one token.
        let opensGenerics = operatorText.count > 1 && operatorText.last == .lessThan && next.kind == .name
        if !isAt(.openParen) {
            takeName(of: node)
        }
        if kind == .initializer, isAt(.postfix) {
            if isAt(operator: "?") {
                self[node].traits.insert(.mayFail)
            }
            advance()
        }
        if opensGenerics {
            readGenericParameterList(of: node)
        } else {
            readGenericParameters(of: node)
        }
        attach(group(.parameters, ifAt: .openParen), to: node, as: .parameters)
        skipEffects()
        if take(.arrow) {
            attach(parseType(), to: node, as: .type)
        }
        readRequirements(of: node)
        attach(
            kind == .subscriptDeclaration ? parseAccessorsOrGetter() : group(.block, ifAt: .openBrace), to: node,
            as: .body)
    }

    private mutating func skipOtherDeclaration() {
        advance()
        while continuesLine || isAt(.equals) || isAt(.openBrace) || tokens[index - 1].kind == .equals, !isAtEnd {
            advance()
        }
    }

    private mutating func readBindings(of variable: Node) {
        if isAt(keyword: .let) {
            self[variable].traits.insert(.isConstant)
        }
        advance()
        repeat {
            guard let pattern = parseBindingPattern() else { return }
            let binding = wrap(pattern, in: .binding, as: .pattern)
            if take(.colon) {
                attach(parseType(), to: binding, as: .type)
            }
            if take(operatorStart: "=") {
                attach(parseExpression(), to: binding, as: .value)
            }
            attach(parseAccessorsOrGetter(), to: binding, as: .body)
            attach(finish(binding), to: variable, as: .item)
        } while take(.comma)
    }

    private mutating func parseAccessorsOrGetter() -> Node? {
        guard isAt(.openBrace) else { return nil }
        var first = firstAfterAttributes(from: index + 1)
        while let after = endOfModifier(at: first) {
            first = after
        }
        let follower = tokens[first + 1].kind
        let hasAccessors =
            Self.accessorNames.contains { isWord($0, at: first) } || tokens[first].keyword == .initializer
        return group(
            hasAccessors && [.openBrace, .openParen, .close, .name, .semicolon, .at].contains(follower)
                ? .accessors : .block)
    }

    mutating func readAccessors(of accessors: Node) {
        while !isAtEnd {
            if take(.semicolon) || skipDirective() != nil {
                continue
            }
            let accessor = begin(.accessor)
            readAttributesAndModifiers(of: accessor)
            takeName(of: accessor)
            attach(group(.parameters, ifAt: .openParen), to: accessor, as: .parameters)
            skipEffects()
            attach(group(.block, ifAt: .openBrace), to: accessor, as: .body)
            attach(finish(accessor), to: accessors, as: .item)
        }
    }

    private mutating func readEnumCases(of statement: Node) {
        advance()
        repeat {
            guard isAt(.name) else { return }
            let item = begin(.enumCase)
            takeName(of: item)
            attach(group(.tupleType, ifAt: .openParen), to: item, as: .parameters)
            if take(operatorStart: "=") {
                attach(parseExpression(), to: item, as: .value)
            }
            attach(finish(item), to: statement, as: .item)
        } while take(.comma)
    }

    /// Those of a function or a closure, or what a closure captures.
    mutating func readParameters(of list: Node) {
        // Only a function and an initializer take their parameters' names as labels.
        let owner = self[self[list].parent].kind
        let isCaptureList = self[list].role == .capture
        readList(of: list) { parser in
            isCaptureList
                ? parser.parseCapture()
                : parser.parseParameter(namesAreLabels: owner == .function || owner == .initializer)
        }
    }

    private mutating func parseParameter(namesAreLabels: Bool) -> Node? {
        let parameter = begin(.parameter)
        readAttributes(of: parameter)
        guard isAt(.name) else { return finish(parameter) }
        if namesAreLabels || next.kind == .name {
            self[parameter].label = Int32(index)
        }
        if next.kind == .name {
            advance()
        }
        takeName(of: parameter)
        if take(.colon) {
            readTypeAndDefault(of: parameter)
        }
        return finish(parameter)
    }

    /// `weak self` or `count = items.count`.
    private mutating func parseCapture() -> Node? {
        let capture = begin(.parameter)
        if isAt(anyOf: ["weak", "unowned"]), next.kind == .name || next.kind == .openParen {
            if isAt(keyword: .weak) {
                self[capture].traits.insert(.mayFail)
            }
            advance()
            take(.openParen)
        }
        if isAt(.name) {
            takeName(of: capture)
        }
        if take(operatorStart: "=") {
            attach(parseExpression(), to: capture, as: .value)
        }
        return finish(capture)
    }
}
