import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// What one call's key turns out to be: literals, a pattern, or the parameter of one more wrapper.
struct KeyTrace {
    struct Finding {
        var lookup: Lookup
        /// The wrapper that the lookup is the body of.
        var wrapper: Wrapper?
        /// Whether the calls of that wrapper show every key that it can get.
        var callsShowEveryKey: Bool = false
    }

    /// Where a string that is not spelled out comes from.
    private enum Origin {
        /// The value of a `let` in the same file.
        case constant(SyntaxNode)
        case parameter(SyntaxNode)
        /// The `self` of this member of `String`.
        case receiver(SyntaxNode)
        /// Only a walk through the whole program can tell.
        case elsewhere
    }

    /// How many constants deep a key is followed.
    private static let constantLimit: Int = 2

    private(set) var findings: [Finding] = []
    /// The literals that are part of the lookup, and so are no evidence by themselves.
    private(set) var claimedLiterals: [Position] = []
    private let route: KeyRoute
    private let code: ProjectCode

    private var program: Program { code.program }

    /// The scanner has the spelled keys of Apple's calls already.
    init(_ route: KeyRoute, includingSpelledKeys: Bool, in code: ProjectCode) {
        self.route = route
        self.code = code
        claim(route.site.details)
        guard route.site.key != nil else {
            let isSelf = route.takesReceiver && route.callee.kind == .name
            let origin = isSelf ? origin(ofSelfAt: route.callee) : .elsewhere
            addBuiltKey(.anyText, from: origin, at: route.takesReceiver ? .receiver : .unseen)
            return
        }
        for key in route.site.keys {
            switch key {
            case .spelled(let lookup, let literals) where includingSpelledKeys:
                addKnownKey(lookup)
                claim(literals)
            case .computed(let value): follow(value, depth: 0, start: value)
            default: break
            }
        }
    }

    /// `depth` counts the constants that led here. Their literals stay evidence, since other code may use them too.
    private mutating func follow(_ value: Expression, depth: Int, start: Expression) {
        if depth < Self.constantLimit, case .constant(let constant) = origin(of: value) {
            for option in constant.expression.alternatives {
                follow(option, depth: depth + 1, start: start)
            }
            return
        }
        let template = StringTemplate(value)
        if depth == 0, route.site.lookup.requiredLabel == nil {
            claim(template.literals)
        }
        guard template.unknowns.isEmpty else {
            let origin = template.unknowns.count == 1 ? origin(of: template.unknowns[0]) : .elsewhere
            return addBuiltKey(template.text, from: origin, at: .written(value.range))
        }
        var lookup = route.site.lookup(of: template.text, spelledBy: start)
        if depth > 0 {
            lookup.isCertain = false
            lookup.literalRange = nil
        }
        addKnownKey(lookup)
    }

    private func origin(of value: Expression) -> Origin {
        guard let name = route.callee.tree.node(spanning: value.range)?.core, name.kind == .name else {
            return .elsewhere
        }
        if name.name == "self" {
            return origin(ofSelfAt: name)
        }
        let referents = program.referents(of: name)
        guard referents.declarations.count == 1, !referents.isGuess, !referents.mayBeUnseen else { return .elsewhere }
        let declaration = referents.declarations[0]
        if declaration.kind == .parameter {
            guard declaration.function?.kind != .closure, !declaration.isMutableParameter else { return .elsewhere }
            return program.isString(program.declaredType(of: declaration)) ? .parameter(declaration) : .elsewhere
        }
        guard declaration.isConstant, declaration.tree === name.tree, let constant = declaration.binding?[.value] else {
            return .elsewhere
        }
        return .constant(constant)
    }

    private func origin(ofSelfAt node: SyntaxNode) -> Origin {
        guard case .copy(let receiver) = code.flow.sourceOfSelf(at: node, []),
            program.isString(code.flow.type(of: receiver))
        else { return .elsewhere }
        return .receiver(receiver.node)
    }

    /// Records a key with holes. If its one hole is a parameter, the search goes on at the callers.
    private mutating func addBuiltKey(_ text: ByteString, from origin: Origin, at place: Lookup.Argument.Place) {
        var finding = Finding(lookup: route.site.lookup)
        finding.lookup.key = route.prefix + text + route.suffix
        finding.lookup.form = .built
        finding.lookup.argument = Lookup.Argument(place, prefix: route.prefix, suffix: route.suffix)
        switch origin {
        case .parameter(let parameter):
            let fallback = parameter[.value]
            finding.lookup.takesName = parameter.label == "dynamicMember" || fallback?.text == "#function"
            defineWrapper(parameter.function, key: parameter, in: &finding)
            // With a default such as `#function`, a call need not show its key; nor does an attribute show its value.
            if parameter.label == "wrappedValue"
                || fallback.map({ $0.kind != .string && $0.kind != .nilLiteral }) == true
            {
                finding.callsShowEveryKey = false
            }
        case .receiver(let member): defineWrapper(member, key: nil, in: &finding)
        case .constant, .elsewhere:
            if finding.lookup.key == .anyText, case .written(let range) = place {
                finding.lookup.origin = route.callee.tree.node(spanning: range).flatMap(typeName(holding:))
            }
        }
        let function = route.callee.enclosingMember?.name
        finding.lookup.isWrapperBody = code.project.settings.lookupFunctionNames.contains { $0 == function }
        findings.append(finding)
    }

    private func defineWrapper(_ function: SyntaxNode?, key: SyntaxNode?, in finding: inout Finding) {
        let pieces = finding.lookup.key.components(separatedBy: .hole)
        guard let function, [.function, .initializer, .name].contains(function.kind), pieces.count == 2 else { return }
        finding.wrapper = Wrapper(
            function, key: key, prefix: pieces[0], suffix: pieces[1], site: route.site, in: code)
        finding.callsShowEveryKey = function.kind == .name || !code.flow.mayBeCalledWithoutItsName(function)
    }

    /// The type that an unknown key comes from: that of `key` in `key.rawValue`.
    private func typeName(holding value: SyntaxNode) -> String? {
        if value.kind == .member {
            return program.receiverType(of: value).withoutOptionals.nominal?.name
        }
        guard value.kind == .name else { return nil }
        if let type = program.type(of: value).withoutOptionals.nominal, type.isOwn {
            return type.name
        }
        let isLocal = program.referents(of: value).declarations.contains(where: \.isLocal)
        return isLocal ? nil : value.enclosingType?.name
    }

    private mutating func addKnownKey(_ lookup: Lookup) {
        var found = lookup
        if !route.prefix.isEmpty || !route.suffix.isEmpty {
            found.key = route.prefix + lookup.key + route.suffix
            found.literalRange = nil
        }
        findings.append(Finding(lookup: found))
    }

    private mutating func claim(_ literals: [StringLiteral]) {
        claimedLiterals += literals.map(\.position)
    }
}
