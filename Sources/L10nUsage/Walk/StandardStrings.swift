import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// What Swift's and Foundation's own members do to strings.
struct StandardStrings {
    let walk: StringWalk

    private var members: Members { walk.members }

    /// Nil for any other member. `isOwn` says that the project has one of the name too.
    func strings(of access: Access, at place: Expression, isOwn: Bool) -> Strings? {
        let (name, arguments): (String, [Argument]) = (access.name.text, access.name.call?.arguments ?? [])
        let type: String? = access.receiver.map { members.type(of: $0) } ?? Members.enclosingType(of: access.name)
        if name == "rawValue", let type, case let enums = enumsWithRawValues(as: type), !enums.isEmpty {
            return Strings(spelled: enums.flatMap(rawValues))
        }
        if !access.name.isMember, SystemNames.neverReturning.contains(name) { return Strings.none }
        if !access.name.isMember, ["String", "NSString", "Array", "Set"].contains(name) {
            return converted(arguments, at: place)
        }
        guard !isOwn || type == nil else { return nil }
        func receiver() -> Strings { access.receiver.map(walk.strings) ?? walk.selfValue(at: access.name) }
        if SystemNames.caseChanges.contains(name) { return walk.changing(receiver).derived() }
        if SystemNames.itemMembers.contains(name) { return receiver().item(at: place) }
        if SystemNames.selectingMethods.contains(name) { return receiver().item(at: place).asCollection() }
        if SystemNames.mappingMethods.contains(name) {
            let items: Strings = mapped(by: access, at: place)
            return name == "flatMap" && items.isCollection ? items : items.asCollection()
        }
        if name == "localizedStringWithFormat", let format = arguments.first { return formatted(format.value) }
        guard !isOwn, KnownAPIs.stringTransforms.contains(name) else { return nil }
        if name == "joined", let items = access.receiver?.elements,
            let separator = arguments.first.map(\.value.constantString) ?? .empty
        {
            return filling(ByteString(Array(items.map { _ in [UInt8.hole] }.joined(separator: separator))), with: items)
        }
        let text: Strings = walk.changing(receiver)
        if text.templates.isEmpty { return text }
        if name == "trimmingCharacters", arguments.first?.value.text.includes("whitespaces") == true {
            return text.derived(\.trimmed)
        }
        // Letters may have changed their case on the way.
        guard name.hasPrefix("replacing"), arguments.count == 2, let old = arguments[0].value.constantString,
            !old.isEmpty, !old.hasWords,
            let new = arguments[1].value.constantString
        else { return Strings(anythingFrom: text.unknown ?? place) }
        return text.derived { $0.replacingAll(old, with: new) }
    }

    func filling(_ template: ByteString, with values: [Expression]) -> Strings {
        if template == .anyText, values.count == 1 { return description(of: values[0]) }
        let pieces: [Strings] = template.components(separatedBy: .hole).map { Strings(spelled: [$0]) }
        return zip(values, pieces.dropFirst()).reduce(pieces[0]) { text, next in
            text.joined(with: walk.changing { description(of: next.0) }).joined(with: next.1)
        }
    }

    /// `String(x)`, `String(describing: x)`, `String(format: x, …)` and `Array(x)`.
    private func converted(_ arguments: [Argument], at place: Expression) -> Strings {
        guard let first = arguments.first else { return Strings(spelled: [.empty]) }
        if first.label == "format" { return formatted(first.value) }
        guard arguments.count == 1, ["", "describing", "string", "stringLiteral"].contains(first.label) else {
            return Strings(anythingFrom: place)
        }
        return description(of: first.value)
    }

    private func formatted(_ format: Expression) -> Strings {
        walk.changing { walk.strings(of: format) }.derived(Placeholder.shape)
    }

    private func mapped(by access: Access, at place: Expression) -> Strings {
        if let closure = access.closure { return Strings(unionOf: closure.results, walk.strings) }
        guard let member = access.name.call?.arguments.first?.value.keyPathMember, member.startsKeyPath else {
            return Strings(anythingFrom: place)
        }
        return walk.strings(of: Access(member, receiver: access.receiver), at: place)
    }

    /// An enum without a description of its own is described by the name of its case.
    private func description(of value: Expression) -> Strings {
        guard let type = members.type(of: value), case let bodies = members.code.bodies(ofType: type),
            bodies.contains(where: { $0.kind == .enumeration })
        else { return walk.strings(of: value) }
        guard
            members.code.index.ancestry(of: type).isDisjoint(with: [
                "CustomStringConvertible", "CustomDebugStringConvertible",
            ])
        else {
            return Strings(anythingFrom: value)
        }
        let names: [ByteString] = bodies.flatMap(\.memberNames).map { ByteString($0) }
        let hasPayloads: Bool = !bodies.contains(where: \.hasStringRawValues)
        return Strings(spelled: names + (hasPayloads ? names.map { $0 + "(" + .anyText } : [])).derived()
    }

    /// The enum itself, or those that conform to a protocol, if no other type does.
    private func enumsWithRawValues(as type: String) -> [String] {
        let code: CodeBase = members.code
        let concrete: [String] = code.family(of: type).filter { name in
            code.index.ancestry(of: name).contains(type)
                && !code.bodies(ofType: name).contains { $0.kind == .protocolType }
        }.sorted()
        return concrete.allSatisfy { code.bodies(ofType: $0).contains(where: \.hasStringRawValues) } ? concrete : []
    }

    private func rawValues(of type: String) -> [ByteString] {
        members.code.index.scopes(of: type).flatMap { file, index in
            members.code.project.sources[file].members.filter { $0.scope == index && $0.isCase }.compactMap(\.value)
        }
    }
}
