import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// The backward walk within one file, from its own lookups and from its calls of wrappers.
struct KeyWalk {
    struct Result: Sendable {
        var lookups: [Lookup] = []
        /// Where the walk goes on in other files.
        var wrappers: [Wrapper] = []
        var claimedLiterals: Set<Position> = []
        /// The offsets of the names that call a wrapper, which outranks an API of the same name.
        var callees: Set<Int> = []

        /// Joins the scanner's lookups. The body of a wrapper whose callers were not followed stays open.
        func merged(with scanned: [Lookup], unfollowed: Set<String>) -> [Lookup] {
            let taken = Set(lookups.filter { $0.form != .built }.map(\.position))
            let own: [Lookup] = scanned.compactMap { lookup in
                guard callees.contains(lookup.callee.offset) else { return lookup }
                var doubtful: Lookup = lookup
                doubtful.isCertain = false
                return taken.contains(lookup.position) ? nil : doubtful
            }
            var all: [Lookup] = (own + lookups).sorted { $0.callee.offset < $1.callee.offset }
            for place in all.indices where all[place].definedWrapper.map(unfollowed.contains) == true {
                all[place].definedWrapper = nil
            }
            return all
        }
    }

    /// How many constants deep a key is followed.
    private static let constantLimit: Int = 2

    private let fileNumber: Int
    private let configuredNames: [String]
    private var result: Result = Result()

    /// `wrappers` are by the hash of their names.
    static func result(
        inFile number: Int, of project: Project, wrappers: [UInt32: [Wrapper]], localizedLabels: Set<String>
    ) -> Result {
        let source: SourceFile = project.sources[number]
        guard let text = project.text(of: source) else { return Result(lookups: [.unseen]) }
        let file = SwiftFile(text)
        let scenes = Scenes(file)
        var walk = KeyWalk(fileNumber: number, configuredNames: project.settings.lookupFunctionNames)
        for name in wrappers.isEmpty ? [] : file.names(hashedAs: Set(wrappers.keys)) {
            let scene: Scene = scenes.scene(at: name)
            guard name.isUsed || scene.extendsString else { continue }
            for wrapper in wrappers[name.hash] ?? []
            where wrapper.signature.file ?? number == number && wrapper.signature.name == name.text {
                guard let route = Route(through: wrapper, at: name, in: scene) else { continue }
                walk.result.callees.formUnion(
                    [name, route.site.conversion?.callee].compactMap { $0?.range.lowerBound })
                walk.follow(route, includingSpelledKeys: true)
            }
        }
        for computed in source.computedKeys
        where computed.isLookup(given: localizedLabels) && !walk.result.callees.contains(computed.callee) {
            guard let callee = file.identifier(atOffset: computed.callee), case let scene = scenes.scene(at: callee)
            else {
                continue
            }
            for site in LookupSite.all(at: callee, in: scene) {
                walk.follow(Route(site, in: scene), includingSpelledKeys: false)
            }
        }
        return walk.result
    }

    private mutating func follow(_ route: Route, includingSpelledKeys: Bool) {
        claim(route.site.details)
        guard route.site.key != nil else {
            return end(
                ByteString([.hole]),
                from: route.takesImplicitSelf ? Origin(of: nil, in: route.scene) : .opaque(type: nil), value: nil,
                along: route)
        }
        for key in route.site.keys {
            switch key {
            case .spelled(let lookup, let literals) where includingSpelledKeys:
                add(lookup, along: route)
                claim(literals)
            case .computed(let value): follow(value, along: route, depth: 0)
            default: break
            }
        }
    }

    /// `depth` counts the constants that led here. Their literals stay evidence, since other code may use them too.
    private mutating func follow(_ value: Expression, along route: Route, depth: Int, start: Expression? = nil) {
        if depth < Self.constantLimit, case .constant(let constant) = Origin(of: value, in: route.scene) {
            for option in constant.alternatives {
                follow(option, along: route, depth: depth + 1, start: start ?? value)
            }
            return
        }
        let template = StringTemplate(value)
        if depth == 0, route.site.lookup.requiredLabel == nil { claim(template.literals) }
        if template.unknowns.isEmpty {
            var lookup: Lookup = route.site.lookup(of: template.text, spelledBy: start ?? value)
            if depth > 0 { (lookup.isCertain, lookup.literalRange) = (false, nil) }
            return add(lookup, along: route)
        }
        end(
            template.text,
            from: template.unknowns.count == 1 ? Origin(of: template.unknowns[0], in: route.scene) : .opaque(type: nil),
            value: value, along: route)
    }

    /// Records a key with holes. If its one hole is a parameter, the walk goes on at the callers.
    private mutating func end(_ text: ByteString, from origin: Origin, value: Expression?, along route: Route) {
        var lookup: Lookup = route.site.lookup
        (lookup.key, lookup.form) = (route.prefix + text + route.suffix, .built)
        lookup.argument = Lookup.Argument(range: value?.range, prefix: route.prefix, suffix: route.suffix)
        switch origin {
        case .parameter(let parameter):
            lookup.takesName = parameter.label == "dynamicMember" || parameter.defaultValue?.text == "#function"
            lookup.definedWrapper = defineWrapper(parameter.function, key: parameter, pattern: lookup.key, along: route)
        case .receiver(let member):
            lookup.definedWrapper = defineWrapper(member, key: nil, pattern: lookup.key, along: route)
        case .opaque(let type): if lookup.key.count == 1 { lookup.origin = type }
        case .constant: break
        }
        if let name = route.scene.member?.name?.text, configuredNames.contains(name) { lookup.definedWrapper = name }
        result.lookups.append(lookup)
    }

    /// Returns its name, if its callers show every key that it can get.
    private mutating func defineWrapper(
        _ function: Declaration, key: Parameter?, pattern: ByteString, along route: Route
    ) -> String? {
        let pieces: [ByteString] = pattern.components(separatedBy: .hole)
        let isInitializer: Bool = function.kind == .initializer
        guard pieces.count == 2, route.site.lookup.requiredLabel == nil, function.kind != .subscript,
            let name = isInitializer ? function.typePath.last : function.name?.text
        else { return nil }
        func parameter(passedAs value: Expression?) -> Parameter? {
            value?.name?.parameter.flatMap { $0.function == function ? $0 : nil }
        }
        let isInType: Bool = function.parent?.kind.isType == true
        let isHidden: Bool = function.modifiers.contains(.private) || (function.parent != nil && !isInType)
        let site: LookupSite = route.site
        let tableParameter: Parameter? = parameter(passedAs: site.table)

        let format: (parameter: Parameter, alwaysFormats: Bool)? = FormatCalls.formatParameter(of: function)
        let wrapper = Wrapper(
            signature: Wrapper.Signature(
                name: name,
                parameters: function.parameters.map(Wrapper.Parameter.init),
                keyParameter: key?.place, prefix: pieces[0], suffix: pieces[1], file: isHidden ? fileNumber : nil),
            tableParameter: tableParameter?.place, bundleParameter: parameter(passedAs: site.bundle)?.place,
            defaultParameter: parameter(passedAs: site.fallback)?.place, formatParameter: format?.parameter.place,
            alwaysFormats: format?.alwaysFormats == true,
            // `.module` means the wrapper's own package, which need not be the caller's.
            table: tableParameter?.defaultValue.map(Lookup.TableName.init) ?? site.lookup.table,
            bundle: site.lookup.bundle == .module ? .unknown : site.lookup.bundle,
            interpolates: site.kind == .value, isMethod: isInType && !isInitializer, isStatic: function.isStatic,
            typeName: function.ownerName, selector: function.objectiveCName,
            hasOtherJob: site.lookup.hasOtherJob || OtherJobs.exist(for: key, of: function, besides: site))
        result.wrappers += isInitializer ? wrapper.asInitializers(of: name) : [wrapper]
        // With a default such as `#function`, a call need not show its key; nor need the system's call be in sight.
        return key?.defaultValue.map { $0.stringLiteral == nil } == true || function.isShapedAsCallback ? nil : name
    }

    private mutating func add(_ lookup: Lookup, along route: Route) {
        var found: Lookup = lookup
        if !route.prefix.isEmpty || !route.suffix.isEmpty {
            (found.key, found.literalRange) = (route.prefix + lookup.key + route.suffix, nil)
        }
        result.lookups.append(found)
    }

    private mutating func claim(_ literals: [StringLiteral]) {
        result.claimedLiterals.formUnion(literals.map(\.position))
    }
}
