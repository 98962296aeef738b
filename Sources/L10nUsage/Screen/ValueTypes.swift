import L10nScanner
import L10nSyntax
import L10nText

/// The exact type of a value, where declarations show it. Unlike `Members` it takes no optional or collection for its element.
struct ValueTypes {
    private typealias Found = (name: String, isOptional: Bool)

    private static let depthLimit: Int = 8
    private static let standardMembers: [String: String] = Dictionary(
        uniqueKeysWithValues: [("count", "Int")]
            + (SystemNames.caseChanges.union([
                "localizedDescription", "description", "formatted", "joined", "absoluteString", "lastPathComponent",
                "uuidString", "trimmingCharacters",
                "replacingOccurrences", "localizedStringWithFormat", "NSLocalizedString",
            ])).map { ($0, "String") })

    let members: Members

    /// One for which interpolation has a placeholder.
    func name(of value: Expression) -> String? {
        type(of: value, depth: 0).flatMap {
            !$0.isOptional && KnownAPIs.specifiersByType[$0.name] != nil ? $0.name : nil
        }
    }

    private func type(of value: Expression, depth: Int) -> Found? {
        guard depth < Self.depthLimit, value.castType == nil else { return nil }
        switch value.form {
        case .literal: return ("String", false)
        case .scalar:
            return Int(value.text.string) != nil
                ? ("Int", false) : Double(value.text.string).map { _ in ("Double", false) }
        case .sum(let operands): return commonType(of: operands, depth: depth)
        case .choice(let options):
            // The last operand of `??` decides whether there may be no value; and a `try?` or a lone `?` may give none.
            guard options.count > 1 || value.text.last != .question, !value.text.hasPrefix("try?"),
                let found = commonType(of: options, depth: depth)
            else { return nil }
            let isOptional: Bool =
                options.contains { !$0.isFallback && $0.isNil }
                || options.last.map { type(of: $0, depth: depth + 1)?.isOptional ?? true } ?? true
            return (found.name, value.text.last == UInt8(ascii: "!") ? false : isOptional)
        case .access(let access):
            return value.text.includes("?.")
                ? type(of: access, depth: depth).map { ($0.name, true) } : type(of: access, depth: depth)
        case .other: return value.arithmeticOperands.flatMap { commonType(of: $0, depth: depth) }
        case .collection, .item: return nil
        }
    }

    /// A number that is spelled out takes the type of the others.
    private func commonType(of operands: [Expression], depth: Int) -> Found? {
        let named: [Expression] = operands.filter { Double($0.text.string) == nil }
        return (named.isEmpty ? operands : named).lazy.compactMap { type(of: $0, depth: depth + 1) }.first
    }

    private func type(of access: Access, depth: Int) -> Found? {
        let name: Name = access.name
        if let parameter = name.parameter { return name.call == nil ? parameter.name.exactType.map(Self.found) : nil }
        if let binder = name.binder { return name.call == nil ? type(ofLocal: binder, depth: depth) : nil }
        if !name.isMember, name.call != nil, KnownAPIs.specifiersByType[name.text] != nil {
            // `Int(text)` may fail.
            let source: Found? = name.call?.arguments.first.flatMap { type(of: $0.value, depth: depth + 1) }
            return (
                name.text,
                name.spells("String")
                    ? name.call?.argument("encoding") != nil : source?.name == "String" || name.call?.firstLabel != nil
            )
        }
        let own: [Declaration] =
            members.declarations(for: access)?.filter { ($0.kind == .function) == (name.call != nil) } ?? []
        guard !own.isEmpty else {
            let owner: String? = access.receiver.flatMap { members.type(of: $0) }
            let isRawString: Bool =
                name.spells("rawValue") && owner.map(members.code.bodies)?.contains(where: \.hasStringRawValues) == true
            return isRawString ? ("String", false) : Self.standardMembers[name.text].map { ($0, false) }
        }
        let types: [Found?] = own.map { member in
            member.elementType != nil || member.kind != .property
                ? member.exactType.map(Self.found) : member.storedValue.flatMap { type(of: $0, depth: depth + 1) }
        }
        return types.allSatisfy { $0?.name == types[0]?.name && $0?.isOptional == types[0]?.isOptional }
            ? types[0] : nil
    }

    private func type(ofLocal binder: Name, depth: Int) -> Found? {
        let found: Found? =
            switch binder.source {
            case _ where binder.writtenType != nil: binder.exactType.map(Self.found)
            case .value(let value?): type(of: value, depth: depth + 1)
            case .payload(let name, let place): payloadType(of: name, at: place)
            default: nil
            }
        return found.map { ($0.name, $0.isOptional && !binder.isBoundByCondition) }
    }

    private func payloadType(of name: Name, at place: Int) -> Found? {
        let cases: [Declaration.Case] = (members.code.declarations(named: name.text) ?? []).flatMap(\.cases)
            .filter { $0.name.hash == name.hash }
        let types = Set(cases.map { $0.name.call?.arguments.dropFirst(place).first?.value.name?.text })
        return types.count == 1 ? types.first?.map { ($0, false) } : nil
    }

    private static func found(_ type: WrittenType) -> Found { (type.name.text, type.isOptional) }
}
