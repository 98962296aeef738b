import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// The calls that can fill a parameter.
extension Suppliers {
    func of(_ parameter: Parameter) -> [Supply] {
        let function: Declaration = parameter.function
        let place: Expression = parameter.name.expression
        if ["stringLiteral", "unicodeScalarLiteral", "extendedGraphemeClusterLiteral"].contains(
            parameter.label)
            || forwardsBundleLookup(function)
        {
            return [.spelledElsewhere]
        }
        if parameter.label == "wrappedValue", function.kind == .initializer {
            return wrappedValues(of: function) ?? [.unknown(place)]
        }
        guard !isCalledWithoutItsName(function),
            !function.modifiers.contains(.dispatched) || function.kind == .initializer,
            !code.isReachedFromOutside(function), let uses = uses(of: function)
        else { return [.unknown(place)] }
        let signature: [Wrapper.Parameter] = function.parameters.map(Wrapper.Parameter.init)
        var supplies: [Supply] = []
        for use in uses {
            guard let call = use.construction, !call.isReference else {
                let fits: Bool = use.call.map { $0.argumentList.names.count == signature.count } ?? true
                if fits, isValue(use, of: function) {
                    supplies.append(Self.mappedItems(by: use.call?.expression ?? use.expression))
                }
                continue
            }
            guard let values = signature.values(among: call.arguments, needed: parameter.place) else { continue }
            supplies +=
                values[parameter.place].map { $0.map(Supply.value) } ?? parameter.defaultValue.map { [.value($0)] } ?? [
                    .spelledElsewhere
                ]
        }
        return (supplies.isEmpty || function.isShapedAsCallback) && mayBeCalledBySystem(function)
            ? [.unknown(place)] : supplies
    }

    private func uses(of function: Declaration) -> [Name]? {
        guard function.kind != .initializer else {
            return constructions(of: function.ownerName ?? "", label: function.parameters.first?.label ?? "")
        }
        let isHidden: Bool = function.access == .private || (function.parent != nil && function.ownerName == nil)
        return function.name.flatMap { code.uses(of: $0.text, in: isHidden ? [code.number(of: function.file)] : nil) }?
            .filter {
                members.mayMean($0, function)
            }
    }

    /// `Type(…)`, `Self(…)` and `init` wherever they may mean `type`. An implicit `.init` shows only its labels.
    func constructions(of type: String, label: String) -> [Name]? {
        let aliases: [String] = code.project.sources.flatMap {
            $0.aliases.filter { $0.target.last == type }.map(\.name)
        }
        let names: [String] = (code.family(of: type).filter { code.index.ancestry(of: $0).contains(type) } + aliases)
            .sorted()
        let files: [Int] =
            (code.files(naming: names + [Name.initializer(label: label)]) + code.index.scopes(of: type).map(\.file))
            .uniqued()
        let uses: [[Name]] = (names + ["init", "Self"]).compactMap { code.uses(of: $0, in: files) }
        guard uses.count == names.count + 2 else { return nil }
        return uses.joined().filter { use in
            guard use.isInitializer || use.isSelfType else { return use.construction != nil }
            guard !use.isImplicitMember else {
                return use.call?.expression.initializedType.map { names.contains($0.text) || !$0.isCapitalized } ?? true
            }
            let qualifier: Name? = use.isSelfType ? use : use.qualifier
            let owner: String? =
                qualifier?.isCapitalized == true && qualifier?.isSelfType == false
                ? qualifier?.text : Members.enclosingType(of: use)
            return (use.call != nil || use.isInitializer) && owner.map(names.contains) ?? true
        }
    }

    /// Whether a use without arguments hands the function on, and is no label or property of the same name.
    private func isValue(_ use: Name, of function: Declaration) -> Bool {
        guard function.kind != .initializer else { return use.isInitializer && Access(use).closure == nil }
        return use.isValue && members.declarations(for: Access(use))?.contains { $0.kind != .function } != true
    }

    /// Every lookup passes through such a method, and each is judged where it starts.
    private func forwardsBundleLookup(_ function: Declaration) -> Bool {
        function.ownerName.map { code.index.ancestry(of: $0).contains("Bundle") } == true
            && function.parameters.count == 3
            && (function.modifiers.contains(.dispatched) || function.objectiveCName != nil)
    }

    /// A method that nothing here calls may be a delegate's.
    private func mayBeCalledBySystem(_ function: Declaration) -> Bool {
        guard let owner = function.ownerName, function.access != .private, !KnownAPIs.stringTypes.contains(owner) else {
            return false
        }
        return function.objectiveCName != nil
            || code.index.ancestry(of: owner).contains { type in
                type != owner && !SystemNames.quietProtocols.contains(type)
                    && code.index.isForeign(type)
            }
    }

    /// By Swift's own syntax, or as `T(key:)` for a protocol that requires an initializer.
    private func isCalledWithoutItsName(_ function: Declaration) -> Bool {
        guard function.kind == .initializer else {
            return function.kind == .subscript || SystemNames.implicitlyCalled.contains(function.name?.text ?? "")
        }
        let labels: [String] = function.parameters.map(\.label)
        return labels == ["stringInterpolation"]
            || isInitializerRequired(of: function.ownerName ?? "", labelled: { $0 == labels })
    }

    func isInitializerRequired(of type: String, labelled fit: ([String]) -> Bool) -> Bool {
        code.index.ancestry(of: type).flatMap { code.index.scopes(of: $0) }.contains { file, index in
            let scope: TypeScope = code.project.sources[file].scopes[index]
            return scope.kind == .protocolType
                && code.file(file)?.declarations[scope.ordinal].children.contains {
                    $0.kind == .initializer && fit($0.parameters.map(\.label))
                } != false
        }
    }

    /// What the properties start with that have the wrapper.
    private func wrappedValues(of initializer: Declaration) -> [Supply]? {
        guard let wrapper = initializer.ownerName, let uses = code.uses(of: wrapper) else { return nil }
        return uses.flatMap { use -> [Supply] in
            if let given = use.construction?.argument("wrappedValue") { return [.value(given.value)] }
            guard let property = use.attributed else {
                return [.spelledElsewhere]
            }
            return (property.storedValue.map { [.value($0)] } ?? []) + memberwiseArguments(for: property)
        }
    }
}
