import L10nSyntax

/// One step back from an expression.
extension ValueFlow {
    func sources(ofExpression whole: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        let node = whole.core
        switch node.kind {
        case .nilLiteral: return []
        case .effect, .cast, .optionalChain, .forceUnwrap: return copies(of: [node[.value]], path, at: node)
        case .ternary: return copies(of: [node[.left], node[.right]], path, at: node)
        case .binary where node.name == "??" || (node.name == "+" && !path.isEmpty):
            return copies(of: [node[.left], node[.right]], path, at: node)
        case .ifExpression, .switchExpression: return node.branches.map { .copy(.expression($0, path)) }
        case .block: return node.results.map { .copy(.expression($0, path)) }
        case .tuple: return sources(ofTuple: node, path)
        case .collection: return sources(ofCollection: node, path)
        case .name: return sources(ofName: node, path)
        case .member: return sources(ofMember: node, path)
        case .call: return sources(ofCall: node, path)
        case .subscriptCall: return sources(ofSubscript: node, path)
        default: return [.made(.expression(node, path))]
        }
    }

    private func copies(of parts: [SyntaxNode?], _ path: [Value.Part], at node: SyntaxNode) -> [ValueSource] {
        parts.map { part in
            guard let part else { return .unknown(node) }
            return .copy(.expression(part, path))
        }
    }

    private func sources(ofTuple tuple: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let wanted = path.first, case .field = wanted else { return [.unknown(tuple)] }
        let fields = tuple.items.filter { wanted.mayEqual(.field(label: $0.label, place: $0.place)) }
        guard !fields.isEmpty else { return [.unknown(tuple)] }
        return copies(of: fields.map { $0[.value] }, Array(path.dropFirst()), at: tuple)
    }

    private func sources(ofCollection collection: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard path.first == .element || path.first == .key else { return [.unknown(collection)] }
        let role: SyntaxRole = path.first == .key ? .key : .value
        let rest = Array(path.dropFirst())
        return collection.items.compactMap { $0[role] }.map { .copy(.expression($0, rest)) }
    }

    private func sources(ofName name: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        if name.name == "self" {
            return [sourceOfSelf(at: name, path)]
        }
        if name.name.hasPrefix("$"), let place = Int(name.name.dropFirst()) {
            guard let closure = name.ancestors.first(where: { $0.kind == .closure }) else { return [.unknown(name)] }
            let count = place > 0 || program.usesSecondParameter(closure) ? 2 : 1
            return sources(ofParameterAt: place, among: count, ofClosure: closure, path)
        }
        return sources(ofUse: name, path)
    }

    /// Only a library's value, such as a string or an array, is followed to where a member was used on it.
    package func sourceOfSelf(at node: SyntaxNode, _ path: [Value.Part]) -> ValueSource {
        // A variable's name stands inside its own binding, so the way out goes on from its statement.
        let members = node.enclosingMember.map { sequence(first: $0, next: \.statement.enclosingMember) }
        guard let member = members?.first(where: { $0.owner != nil }),
            !member.isStatic,
            let owner = program.ownerType(of: member),
            owner.isStandIn,
            owner.kind != .classDeclaration || owner.name == "NSString"
        else { return .unknown(node) }
        return .copy(.receiver(of: member, path))
    }

    private func sources(ofMember member: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let base = member[.base] else { return sources(ofUse: member, path) }
        let receiver = program.receiverType(of: member).withoutOptionals
        if member.name == "self" || (member.name == "wrappedValue" && receiver.standInName == "Binding") {
            return [.copy(.expression(base, path))]
        }
        // The lexer reads the end of `pair.0.1` as one name.
        let fields = member.name.split(separator: ".").map { Value.Part(fieldNamed: String($0), of: receiver) }
        let field = ValueSource.copy(.expression(base, fields + path))
        if receiver.isTuple || member.name.first?.isNumber == true {
            return [field]
        }
        guard receiver == .unknown, isLabelOfSomeTuple(member) else { return sources(ofUse: member, path) }
        let namesakes = program.referents(of: member).declarations
        return [field] + namesakes.map { .copy(.declaration($0, path)) }
    }

    /// For a value of unknown type: whether the member is none of the app's, or a tuple in its file has that label.
    private func isLabelOfSomeTuple(_ member: SyntaxNode) -> Bool {
        guard !program.files.isStandInMember(member.name) else { return false }
        return program.referents(of: member).declarations.isEmpty || member.tree.hasTuple(labelled: member.name)
    }

    /// For a name or a member, and for the call of one.
    private func sources(ofUse use: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        let whole = use.call ?? use
        let referents = program.referents(of: use)
        let own = referents.declarations.map { declaration -> ValueSource in
            // What a closure in a variable gives is not followed, and a function by itself is no text.
            let isFunction = declaration.kind == .function
            guard declaration.kind != .enumCase, !declaration.declaresType else {
                return .made(.expression(whole, path))
            }
            guard isFunction == (use.call != nil) else { return .unknown(whole) }
            return .copy(.declaration(declaration, path))
        }
        // A value of unknown type may be a library's, whose member has the same name.
        let mayBeLibrarys = referents.isGuess && program.files.importsLibrary(at: use)
        guard referents.mayBeUnseen || own.isEmpty || mayBeLibrarys else { return own }
        return own + (sources(ofLibraryMember: use, path) ?? [.made(.expression(whole, path))])
    }

    private func sources(ofCall call: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let callee = call[.callee]?.core else { return [.unknown(call)] }
        switch callee.kind {
        case .closure: return callee.results.map { .copy(.expression($0, path)) }
        // `[String]()`
        case .collection where call.argumentList.isEmpty: return []
        case .name, .member:
            guard program.typeMade(by: callee) != nil else { return sources(ofUse: callee, path) }
            return sources(ofLibraryMember: callee, path) ?? [.made(.expression(call, path))]
        default: return [.unknown(call)]
        }
    }

    private func sources(ofSubscript call: SyntaxNode, _ path: [Value.Part]) -> [ValueSource] {
        guard let base = call[.callee] else { return [.unknown(call)] }
        let arguments = call.argumentList
        let index = arguments.first?[.value]?.core
        let isSlice = index.map { $0.name == "..." || $0.name == "..<" } ?? false
        if isSlice, path.isEmpty {
            return [.made(.expression(call, path))]
        }
        let own = program.callees(of: call).compactMap(\.signature.declaration).filter(program.isOwn)
        // One that gives a generic type, as `list[safe: 0]` does, can give only an element or an argument.
        guard own.allSatisfy(givesElement) else { return [.unknown(call)] }
        let fallbacks = arguments.dropFirst().filter { !$0.label.isEmpty }.map { $0[.value] }
        let element = Value.expression(base, isSlice ? path : [.element] + path)
        return [.copy(element)] + copies(of: fallbacks, path, at: call)
    }

    private func givesElement(_ declaration: SyntaxNode) -> Bool {
        program.resultType(of: declaration).contains { part in
            switch part {
            case .parameter, .dependent, .protocolSelf: true
            default: false
            }
        }
    }

    /// What the standard library's collections hand on. Nil for any other member or function.
    private func sources(ofLibraryMember use: SyntaxNode, _ path: [Value.Part]) -> [ValueSource]? {
        let name = use.name
        let arguments = use.call?.argumentList ?? []
        guard let receiver = use[.base] else {
            if LibraryConventions.neverReturning.contains(name) {
                return []
            }
            guard arguments.count <= 1, arguments.allSatisfy(\.label.isEmpty), use.call != nil else { return nil }
            let handsOn = name == "constant" || (!path.isEmpty && (name == "Array" || name == "Set"))
            return handsOn ? copies(of: arguments.map { $0[.value] }, path, at: use) : nil
        }
        if LibraryConventions.mappingMethods.contains(name) {
            return sources(ofMapping: use, path)
        }
        if LibraryConventions.elementMembers.contains(name) {
            return [.copy(.expression(receiver, self.path(toElementOf: receiver, path)))]
        }
        guard let rest = path.afterElement else {
            return path.first == .key && name == "filter" ? [.copy(.expression(receiver, path))] : nil
        }
        switch name {
        case "keys": return [.copy(.expression(receiver, [.key] + rest))]
        case "values", "filter": return [.copy(.expression(receiver, path))]
        case "enumerated":
            guard rest.first?.mayEqual(.field(label: "element", place: 1)) == true else { return nil }
            return [.copy(.expression(receiver, self.path(toElementOf: receiver, Array(rest.dropFirst()))))]
        case _ where LibraryConventions.selectingMembers.contains(name):
            return [.copy(.expression(receiver, self.path(toElementOf: receiver, rest)))]
        default: return nil
        }
    }

    /// `map` and its kin, on a collection or on an optional.
    private func sources(ofMapping method: SyntaxNode, _ path: [Value.Part]) -> [ValueSource]? {
        guard let transform = method.call?.argumentList.first?[.value] else { return nil }
        let isOnOptional = program.receiverType(of: method).isOptional
        let keepsPath = isOnOptional || method.name == "flatMap"
        let resultPath = keepsPath ? path : path.afterElement ?? path
        switch transform.kind {
        case .closure: return transform.results.map { .copy(.expression($0, resultPath)) }
        case .keyPath: return sources(ofKeyPath: transform, resultPath)
        case .name, .member:
            let referents = program.referents(of: transform)
            let functions = referents.declarations.filter { $0.kind == .function }
            guard !referents.mayBeUnseen, functions.count == referents.declarations.count else { return nil }
            return functions.isEmpty ? nil : functions.map { .copy(.declaration($0, resultPath)) }
        default: return nil
        }
    }

    private func sources(ofKeyPath keyPath: SyntaxNode, _ path: [Value.Part]) -> [ValueSource]? {
        guard let last = keyPath[.value], last.kind == .member else { return nil }
        let root = program.receiverType(of: last)
        guard last.isImplicitMember, root.isTuple else { return [.copy(.expression(last, path))] }
        return [sourceOfElements(givenTo: keyPath, [Value.Part(fieldNamed: last.name, of: root)] + path)]
    }

    /// The function in `items.map(function)` gets the elements. Anywhere else it may get anything.
    package func sourceOfElements(givenTo function: SyntaxNode, _ path: [Value.Part]) -> ValueSource {
        guard let call = function.parent?.takingCall, let callee = call[.callee] else { return .unknown(function) }
        let isView = isIteratingView(callee)
        guard isView || LibraryConventions.iteratingMethods.contains(callee.name),
            let sequence = isView ? call.argumentList.first?[.value] : callee[.base],
            sequence != function
        else { return .unknown(function) }
        if !isView, program.receiverType(of: callee).isOptional {
            return .copy(.expression(sequence, path))
        }
        return .copy(.expression(sequence, self.path(toElementOf: sequence, path)))
    }

    func isIteratingView(_ callee: SyntaxNode) -> Bool {
        LibraryConventions.iteratingViews.contains(callee.name) && program.typeMade(by: callee)?.nominal?.isOwn != true
    }

    /// A closure may take a tuple apart, as in `{ index, item in`.
    func sources(ofParameterAt place: Int, among count: Int, ofClosure closure: SyntaxNode, _ path: [Value.Part])
        -> [ValueSource]
    {
        let method = closure.parent?.takingCall?.calleeName ?? ""
        guard count > 1, !LibraryConventions.orderingMethods.contains(method) else {
            return [sourceOfElements(givenTo: closure, path)]
        }
        return [sourceOfElements(givenTo: closure, [.field(label: "", place: place)] + path)]
    }
}
