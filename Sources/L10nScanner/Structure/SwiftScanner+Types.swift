import L10nModel

/// Types, extensions, aliases and imports.
extension SwiftScanner {
    /// Returns where the walk goes on, or nil if the keyword starts no declaration.
    @inline(never)
    mutating func readDeclaration(at index: Int) -> Int? {
        let keyword: Keyword = tokens[index].keyword
        let isNamed: Bool = tokens[index + 1].kind == .name
        switch keyword {
        case .import where isNamed:
            let name: Int = tokens[index + 1].keyword == .none ? index + 1 : index + 2
            imports.append(tokens.name(name))
            if tokens.spells(name, "Localize_Swift") { assumeWrapper(named: "localized") }
            return tokens.chainEnd(from: name)
        case .enum, .struct, .class, .actor, .protocol, .extension:
            guard isNamed, tokens[index + 1].keyword == .none, !tokens[index + 1].marks.contains(.startsLine) else {
                return nil
            }
            return readType(at: index)
        case .typealias where isNamed:
            return readAlias(at: index)
        case .func, .subscript, .initializer:
            return tokens[index - 1].kind == .dot ? nil : readFunction(at: index)
        case .let, .var:
            return isNamed ? readProperty(at: index) : nil
        case .case where isAtMemberLevel(index):
            return readCases(at: index)
        default:
            return nil
        }
    }

    @inline(__always)
    func isAtMemberLevel(_ index: Int) -> Bool { Int(tokens[index].parent) == context.typeBody }

    private mutating func readType(at index: Int) -> Int? {
        let end: Int = tokens.statementEnd(from: index)
        guard let brace = tokens.first(.openBrace, in: index..<end) else { return nil }
        let kind: TypeScope.Kind =
            switch tokens[index].keyword {
            case .enum: .enumeration
            case .struct: .structure
            case .protocol: .protocolType
            case .extension: .typeExtension
            default: .reference
            }
        let nameEnd: Int = tokens.chainEnd(from: index + 1)
        let outer: [String] = context.scope.map { file.scopes[$0].path } ?? []
        var scope = TypeScope(
            path: outer + stride(from: index + 1, to: nameEnd, by: 2).map(tokens.name),
            kind: kind)
        if let colon = tokens.first(.colon, in: nameEnd..<brace) {
            scope.inherited = tokens.split(colon + 1..<brace, at: .comma).map { tokens.typeName(at: $0.lowerBound) }
        }
        let preamble: TokenList.Preamble = tokens.preamble(before: index)
        // A type inside a function is as hidden as a private one.
        scope.isPrivate = preamble.isPrivate || context.member != nil
        scope.isPublic = preamble.isPublic
        scope.isPropertyWrapper = preamble.isPropertyWrapper
        scope.range = tokens.bytes(preamble.start..<tokens.after(brace))
        let bodyStart = Int(tokens[brace].end)
        scope.body = bodyStart..<max(bodyStart, scope.range.upperBound - 1)
        file.scopes.append(scope)
        enter(
            Context(
                end: tokens.after(brace), scope: file.scopes.count - 1, typeBody: brace,
                extendsString: Self.stringTypes.contains(scope.name), seesStaticMembers: scope.path.count > 1,
                isInPreview: context.isInPreview || isPreview(scope, declaration: index..<tokens.after(brace))))
        return nameEnd
    }

    private mutating func readAlias(at index: Int) -> Int? {
        guard tokens[index + 2].kind == .equals, tokens[index + 3].kind == .name else { return nil }
        let end: Int = tokens.chainEnd(from: index + 3)
        let target: [String] = stride(from: index + 3, to: end, by: 2).map(tokens.name)
        file.aliases.append(
            TypeAlias(
                name: tokens.name(index + 1), target: target, scope: context.scope, position: tokens.position(index + 1)
            ))
        if tokens.isLocalizedType(at: index + 3) {
            // Calling the alias makes a key, as calling the type does.
            var wrapper = Wrapper(name: tokens.name(index + 1))
            wrapper.parameters = [Wrapper.Parameter(label: "", isOptional: false, isVariadic: false)]
            (wrapper.keyParameter, wrapper.table) = (0, .assumed)
            file.wrappers.append(wrapper)
        }
        return end
    }

}
