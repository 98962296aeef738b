import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// Walks backward from an expression, through any file, to the strings that it can give.
final class StringWalk {
    /// For each lookup. Where they are used up, the rest may be anything.
    private static let stepLimit: Int = 3_000
    private static let depthLimit: Int = 48

    let members: Members
    private let suppliers: Suppliers
    private let keyTypes: Set<String>
    private var finished: [Expression: Strings] = [:]
    /// The expressions that are being walked, each with the number of changes that its strings have yet to go through.
    private var underway: [Expression: Int] = [:]
    private var changeDepth: Int = 0
    /// A string that goes round a circle with a change on it has no end of forms.
    private var changedInCircle: Set<Expression> = []
    /// How often the walk has met itself. A result that rests on that is not whole, and is not kept.
    private var circles: Int = 0
    private var steps: Int = 0

    /// Any value of one of `keyTypes` is made where a literal or a blind spot shows it.
    init(_ code: CodeBase, keyTypes: Set<String>) {
        (self.keyTypes, members) = (keyTypes, Members(code))
        suppliers = Suppliers(members: members)
    }

    func start(at key: Expression) -> Strings {
        steps = 0
        return strings(of: key)
    }

    /// For a wrapper that is used without its key: on an implicit `self`, or as in `keys.map(lookUp)`.
    func start(atUseOf callee: Name) -> Strings {
        steps = 0
        let whole: Expression = callee.keyPath ?? callee.expression
        let isMapped: Bool = SystemNames.iteratingMethods.contains(whole.enclosingArgument?.call?.callee.text ?? "")
        return callee.isMember || isMapped
            ? strings(from: [Suppliers.mappedItems(by: whole)], at: whole) : selfValue(at: callee)
    }

    func strings(of value: Expression) -> Strings { remembered(value) { stepBack(from: value) } }

    func strings(of access: Access, at place: Expression) -> Strings {
        let name: Name = access.name
        if name.isSelf { return selfValue(at: name) }
        if let closure = name.enclosingClosure {
            return strings(from: [Members.sequence(of: closure).map(Supply.item) ?? .unknown(place)], at: place)
        }
        if let parameter = name.parameter {
            guard name.call == nil else { return Strings(anythingFrom: place) }
            let arguments: Strings = remembered(parameter.name.declaringPlace) {
                strings(from: suppliers.of(parameter), at: place)
            }
            return parameter.isVariadic ? arguments.asCollection() : arguments
        }
        if let binder = name.binder {
            guard name.call == nil else { return Strings(anythingFrom: place) }
            var own: Strings = remembered(binder.declaringPlace) {
                strings(from: suppliers.of(local: binder), at: place)
            }
            if binder.isMissingInSomeBuilds(at: name) { own.formUnion(strings(of: binder.expression)) }
            return own
        }
        if KnownSources.isTranslated(access, members: members) { return .none }
        let own: [Declaration] = (members.declarations(for: access) ?? []).filter {
            $0.parent?.kind != .protocolType && Self.fits($0, access)
        }
        let standard: Strings? = StandardStrings(walk: self).strings(of: access, at: place, isOwn: !own.isEmpty)
        guard !own.isEmpty else { return standard ?? tupleItem(access, at: place) }
        var result: Strings = standard ?? .none
        // A tuple's label may be the namesake of a member.
        if standard == nil, name.call == nil, let receiver = access.receiver, members.type(of: receiver) == nil,
            case let whole = strings(of: receiver), whole.isCollection
        {
            result = whole.item(at: place)
        }
        if !result.isAnything {
            result.formUnion(
                Strings(unionOf: own) { member in remembered(member.whole) { strings(of: member, at: place) } })
        }
        return result
    }

    /// The `self` of the member around `name`, if that is a string.
    func selfValue(at name: Name) -> Strings {
        guard let member = name.declaration, KnownAPIs.stringTypes.contains(member.ownerName ?? "") else {
            return Strings(anythingFrom: name.expression)
        }
        return strings(from: [.receiver(of: member)], at: name.expression)
    }

    /// For a walk whose strings are then changed or joined.
    func changing<Result>(_ walk: () -> Result) -> Result {
        changeDepth += 1
        defer { changeDepth -= 1 }
        return walk()
    }

    private func remembered(_ place: Expression, _ walk: () -> Strings) -> Strings {
        if let known = finished[place] { return known }
        steps += 1
        if let depth = underway[place] {
            circles += 1
            if depth != changeDepth { changedInCircle.insert(place) }
            return .none
        }
        guard steps < Self.stepLimit, underway.count < Self.depthLimit else { return Strings(anythingFrom: place) }
        let before: Int = circles
        underway[place] = changeDepth
        var result: Strings = walk()
        underway[place] = nil
        if changedInCircle.remove(place) != nil, !result.templates.isEmpty { result = Strings(anythingFrom: place) }
        if circles == before || result.isAnything { finished[place] = result }
        return result
    }

    private func stepBack(from value: Expression) -> Strings {
        switch value.form {
        case .literal(let literal) where !literal.isInterpolated: return Strings(spelled: [literal.value])
        case .literal(let literal):
            return StandardStrings(walk: self).filling(literal.value, with: literal.interpolations.map(\.expression))
        case .scalar: return .scalar
        case .choice(let options): return Strings(unionOf: options, strings)
        case .collection(let items): return Strings(unionOf: items, strings).asCollection()
        case .item(let whole, let fallbacks):
            return Strings(unionOf: [strings(of: whole).item(at: value)] + fallbacks.map(strings)) { $0 }
        case .other: return Strings(anythingFrom: value)
        case .access(let access):
            let found: Strings = strings(of: access, at: value)
            return found.isAnything ? KnownSources.strings(of: access, whole: value, members: members) ?? found : found
        case .sum(let operands):
            let parts: [Strings] = changing { operands.map(strings) }
            guard !parts.contains(where: \.isCollection) else {
                return Strings(unionOf: parts) { $0 }.nested(parts.map(\.depth).max() ?? 1)
            }
            return parts.dropFirst().reduce(parts[0]) { $0.joined(with: $1) }
        }
    }

    /// A label of a tuple is declared nowhere, so it stands for all of its items.
    private func tupleItem(_ access: Access, at place: Expression) -> Strings {
        guard let receiver = access.receiver, access.name.call == nil,
            !SystemNames.collectionProperties.contains(access.name.text),
            case let whole = strings(of: receiver), whole.isCollection, !whole.isAnything
        else { return Strings(anythingFrom: place) }
        return whole.item(at: place)
    }

    private func strings(of member: Declaration, at place: Expression) -> Strings {
        if let results = member.results { return Strings(unionOf: results, strings) }
        guard member.kind == .property else { return Strings(anythingFrom: place) }
        if !member.isStatic, keyTypes.contains(member.ownerName ?? "") { return .spelledElsewhere }
        return strings(from: suppliers.of(storedProperty: member), at: place)
    }

    private func strings(from supplies: [Supply], at place: Expression) -> Strings {
        var changes: [[Expression]] = []
        var result = Strings(unionOf: supplies) { supply in
            switch supply {
            case .value(let value): return strings(of: value)
            case .item(let whole): return strings(of: whole).item(at: whole)
            case .receiver(let member):
                return remembered(member.name?.declaringPlace ?? member.whole) {
                    strings(from: suppliers.receivers(of: member), at: place)
                }
            case .spelledElsewhere: return .spelledElsewhere
            case .unknown(let source): return Strings(anythingFrom: source)
            case .change(let values):
                changes.append(values)
                return .none
            }
        }
        guard !changes.isEmpty, !result.isAnything else { return result }
        // What is added to a string makes a new one.
        guard result.isCollection || result.templates.isEmpty else { return Strings(anythingFrom: place) }
        result.formUnion(Strings(unionOf: changes.flatMap { $0 }, strings).nested(result.depth))
        return result
    }

    private static func fits(_ member: Declaration, _ access: Access) -> Bool {
        guard let call = access.name.call else { return member.kind != .function || access.closure != nil }
        return member.kind == .function
            && member.parameters.map(Wrapper.Parameter.init).values(among: call.arguments, needed: -1) != nil
    }
}
