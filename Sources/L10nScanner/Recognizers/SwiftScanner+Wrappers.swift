import L10nModel
import L10nText

/// The app's own lookup functions: where they are defined, and where they are used.
extension SwiftScanner {
    static let stringTypes: Set<String> = [
        "String", "NSString", "StaticString", "StringProtocol", "Substring", "LocalizationValue",
    ]

    /// If the key is a parameter or `self`, records the enclosing member as a wrapper and returns its name.
    mutating func defineWrapper(around value: StringValue, at site: CallSite) -> String? {
        guard let member = context.member, site.lookup.requiredLabel == nil else { return nil }
        let scope: TypeScope? = context.scope.map { file.scopes[$0] }
        let isInitializer: Bool = tokens[member.keyword].keyword == .initializer
        var wrapper = Wrapper(name: isInitializer ? scope?.name ?? "" : tokens.name(member.keyword + 1))
        let isConfigured: Bool =
            vocabulary.meanings(of: NameHash.of(wrapper.name))?.wrappers.contains { $0.parameters == nil } == true
        let pieces: [ByteString] = (site.prefix + value.text + site.suffix).components(separatedBy: .hole)
        guard pieces.count == 2, let unknown = value.unknowns.first, tokens[member.keyword].keyword != .subscript else {
            return isConfigured ? wrapper.name : nil
        }
        let list: [Parameter] = parameters
        if unknown.isEmpty || (unknown.count == 1 && tokens[unknown.lowerBound].keyword == .selfValue),
            Self.stringTypes.contains(scope?.name ?? "")
        {
            wrapper.keyParameter = nil
        } else if let index = parameterIndex(of: unknown), Self.stringTypes.contains(list[index].typeName) {
            wrapper.keyParameter = index
        } else {
            return isConfigured ? wrapper.name : nil
        }
        wrapper.parameters = list.map {
            Wrapper.Parameter(label: $0.label, isOptional: $0.defaultValue != nil, isVariadic: $0.isVariadic)
        }
        (wrapper.prefix, wrapper.suffix) = (pieces[0], pieces[1])
        (wrapper.table, wrapper.bundle) = (site.lookup.table, site.lookup.bundle)
        wrapper.interpolates = site.kind == .value
        wrapper.isMethod = scope != nil && !isInitializer
        wrapper.isStatic = member.preamble.isStatic
        wrapper.file = member.preamble.isPrivate ? file.path : nil
        wrapper.tableParameter = site.tableArgument.flatMap { parameterIndex(of: $0) }
        wrapper.bundleParameter = site.bundleArgument.flatMap { parameterIndex(of: $0) }
        wrapper.defaultParameter = site.defaultArgument.flatMap { parameterIndex(of: $0) }
        if let fallback = wrapper.tableParameter.flatMap({ list[$0].defaultValue }) {
            var probe: CallSite = site
            setTable(fallback, in: &probe)
            wrapper.table = probe.lookup.table
        }
        // `.module` means the wrapper's own package, which need not be the caller's.
        if wrapper.bundle == .module { wrapper.bundle = .unknown }
        file.wrappers.append(wrapper)
        if isInitializer { file.wrappers.append(wrapper.asInitializer(of: wrapper.name)) }
        // With a default such as `#function`, a call need not show its key.
        return wrapper.keyParameter.flatMap { list[$0].defaultValue }.map(tokens.isString) == false ? nil : wrapper.name
    }

    /// Returns whether the name at `index` is a use of one of `wrappers`.
    mutating func recognizeWrapperUse(_ wrappers: [Wrapper], at index: Int) -> Bool {
        guard !wrappers.isEmpty else { return false }
        let isMember: Bool = tokens[index - 1].kind == .dot
        let isCall: Bool = tokens.isCall(index)
        let arguments: [TokenList.Argument] = isCall ? tokens.arguments(index + 1) : []
        let hasKnownSignature: Bool = wrappers.contains { $0.parameters != nil }
        var isUse = false
        for wrapper in wrappers
        where wrapper.file ?? file.path == file.path && (wrapper.parameters != nil || !hasKnownSignature) {
            var site: CallSite = callSite(at: index, kind: wrapper.interpolates ? .value : .string)
            (site.lookup.table, site.lookup.bundle, site.lookup.calledWrapper) = (
                wrapper.table, wrapper.bundle, wrapper.name
            )
            (site.prefix, site.suffix) = (wrapper.prefix, wrapper.suffix)
            // `JSON.string(x)` makes a case, and cannot call an instance method of that name.
            if isMember, wrapper.isMethod, wrapper.keyParameter != nil, !wrapper.isStatic,
                tokens.isCapitalized(index - 2)
            {
                continue
            }
            if isPassedAsValue(wrapper, at: index) {
                recordUnknownKey(from: index - 1..<index + 1, at: site)
                isUse = true
                continue
            }
            if let owner = wrapper.owner {
                // `.init(key:)` does not name its type, so only a label can suggest the wrapper.
                let isNamed: Bool = tokens.name(index - 2) == owner
                guard isNamed || (!tokens.isCapitalized(index - 2) && arguments.first?.label != nil) else { continue }
                (site.lookup.isCertain, site.lookup.calledWrapper) = (isNamed, owner)
            } else if isMember, tokens.isImplicitDot(index - 1) {
                continue
            }
            guard let values = match(arguments, to: wrapper) else { continue }
            var key: Range<Int>?
            if wrapper.parameters == nil {
                let isOnLiteral: Bool = isMember && tokens[tokens.groupStart(endingAt: index - 2)].kind == .string
                key = isMember && (isOnLiteral || arguments.isEmpty) ? receiver(of: index) : arguments.first?.value
            } else if let parameter = wrapper.keyParameter {
                key =
                    isMember && !wrapper.isMethod && wrapper.owner == nil && !tokens.isCapitalized(index - 2)
                    ? nil : values[parameter]
            } else if isMember {
                key = receiver(of: index)
            } else if context.extendsString, tokens[index + 1].kind != .colon {
                key = index..<index
            }
            guard let key else { continue }
            read(arguments.filter { $0.value != key }, into: &site)
            if let table = wrapper.tableParameter.flatMap({ values[$0] }) { setTable(table, in: &site) }
            if let bundle = wrapper.bundleParameter.flatMap({ values[$0] }) { site.lookup.bundle = bundleName(bundle) }
            if let fallback = wrapper.defaultParameter.flatMap({ values[$0] }) { setDefault(fallback, in: &site) }
            if key.isEmpty { recordUnknownKey(from: key, at: site) } else { recordKeys(in: key, at: site) }
            isUse = true
        }
        return isUse
    }

    /// `"key".localized`: the literal comes first, so the walk must look ahead from it.
    mutating func recognizeWrapper(onLiteralAt string: Int) -> Bool {
        let name: Int = tokens.after(string) + 1
        guard tokens[name - 1].kind == .dot else { return false }
        if case let member = tokens.name(name), KnownAPIs.libraryWrappers.contains(member) {
            assumeWrapper(named: member)
        }
        guard let entry = vocabulary.entry(for: tokens[name].hash),
            recognizeWrapperUse(entry.meanings.wrappers.filter { $0.keyParameter == nil }, at: name)
        else { return false }
        tokens.mark(name, .claimed)
        return true
    }

    /// For a wrapper whose definition may be in a dependency. One that is found in the project replaces it.
    mutating func assumeWrapper(named name: String) {
        if !file.wrappers.contains(Wrapper(name: name)) { file.wrappers.append(Wrapper(name: name)) }
    }

    private func receiver(of name: Int) -> Range<Int> { tokens.operandStart(before: name - 1)..<name - 1 }

    /// `keys.map(tr)`, `Renderer(translate: tr)` or `keys.map(\.localized)`, which can look up anything.
    private mutating func isPassedAsValue(_ wrapper: Wrapper, at index: Int) -> Bool {
        let isMember: Bool = tokens[index - 1].kind == .dot
        if isMember, tokens[index - 2].kind == .backslash { return wrapper.keyParameter == nil }
        guard wrapper.keyParameter != nil, !tokens.isCall(index), !tokens.isCapitalized(index),
            tokens[index + 1].kind != .equals
        else { return false }
        if let owner = wrapper.owner { return tokens.name(index - 2) == owner }
        let start: Int = tokens.operandStart(before: index + 1)
        if ["map", "compactMap", "flatMap"].contains(tokens.name(start - 2)), tokens[start - 1].kind == .openParen {
            return true
        }
        // Elsewhere it takes a free or static function, whose name no variable hides.
        guard
            tokens[start - 1].kind == .colon || tokens[start - 1].kind == .openParen || tokens[start - 1].kind == .comma
        else { return false }
        return isMember ? wrapper.isStatic && tokens.isCapitalized(index - 2) : !wrapper.isMethod && !isVariable(index)
    }

    /// The argument for each parameter, or nil if the labels show a call of something else.
    private func match(_ arguments: [TokenList.Argument], to wrapper: Wrapper) -> [Int: Range<Int>]? {
        guard let parameters = wrapper.parameters else { return [:] }
        var rest: ArraySlice<TokenList.Argument> = arguments[...]
        var values: [Int: Range<Int>] = [:]
        for (index, parameter) in parameters.enumerated() {
            if let next = rest.first, tokens.label(of: next) == parameter.label {
                values[index] = next.value
                rest = rest.dropFirst().drop { parameter.isVariadic && $0.label == nil }
            } else if !parameter.isOptional, !parameter.isVariadic,
                !(rest.isEmpty && index > wrapper.keyParameter ?? .max)
            {
                // Parameters after the key may be trailing closures.
                return nil
            }
        }
        return rest.isEmpty ? values : nil
    }
}
