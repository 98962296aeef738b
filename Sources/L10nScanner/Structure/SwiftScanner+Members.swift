import L10nModel
import L10nText

/// A property or function that the walk is inside. It holds only token indices, since most members never matter.
struct Member {
    let keyword: Int
    let range: Range<Int>
    let preamble: TokenList.Preamble
    /// The parenthesis of a function's parameters.
    var parameters: Int?
    /// The first token of the declared or returned type.
    var type: Int?
    /// The expression after `=`, or the whole of a body.
    var value: Range<Int> = 0..<0
    /// Its index among the file's static members, once something refers to it.
    var recorded: Int?
}

struct Parameter {
    let label: String
    let name: String
    let typeName: String
    let defaultValue: Range<Int>?
    let isVariadic: Bool
}

/// Properties, functions and enum cases.
extension SwiftScanner {
    mutating func readFunction(at index: Int) -> Int? {
        let end: Int = tokens.statementEnd(from: index)
        guard let paren = tokens.first(.openParen, in: index..<end) else { return nil }
        let preamble: TokenList.Preamble = tokens.preamble(before: index)
        var member = Member(keyword: index, range: preamble.start..<end, preamble: preamble, parameters: paren)
        member.type = tokens.first(.arrow, in: paren..<end).map { $0 + 1 }
        member.value = tokens.body(in: paren..<end)
        for colon in tokens.inside(paren) where tokens[colon].kind == .colon && tokens.isLocalizedType(at: colon &+ 1) {
            let label: String = tokens.name(tokens[colon - 2].kind == .name ? colon - 2 : colon - 1)
            // An argument without a label is known by what it is passed to.
            let callee: String? =
                tokens[index].keyword == .initializer
                ? context.scope.map { file.scopes[$0].name } : tokens.name(index + 1)
            file.localizedLabels.append(label == "_" ? callee ?? label : label)
        }
        // A function inside a static member is as static as that member.
        if isAtMemberLevel(index) || context.member?.preamble.isStatic != true { begin(member) }
        return paren
    }

    mutating func readProperty(at index: Int) -> Int? {
        let type: Int? = tokens[index + 2].kind == .colon ? index + 3 : nil
        if let type, tokens.isLocalizedType(at: type) { file.localizedLabels.append(tokens.name(index + 1)) }
        guard isAtMemberLevel(index) else { return index + 2 }
        let end: Int = tokens.statementEnd(from: index)
        let preamble: TokenList.Preamble = tokens.preamble(before: index)
        var member = Member(keyword: index, range: preamble.start..<end, preamble: preamble, type: type)
        if let equals = tokens.first(.equals, in: index..<end) {
            member.value = equals + 1..<end
        } else {
            member.value = tokens.body(in: index..<end)
        }
        // `let a = …, b = …` declares two things in one statement, which cannot be told apart here.
        let isList: Bool =
            member.value.count > 4
            && tokens.split(member.value, at: .comma).dropFirst().contains { tokens.first(.equals, in: $0) != nil }
        if isList {
            var inner: Context = context
            (inner.end, inner.member, inner.seesStaticMembers) = (end, nil, true)
            enter(inner)
        } else {
            begin(member)
            recognizeConstant()
        }
        return index + 2
    }

    private mutating func begin(_ member: Member) {
        outerContexts.append(context)
        context.end = member.range.upperBound
        context.member = member
        context.hasLocalizedResult = tokens.isLocalizedType(at: member.type ?? -1)
        if member.preamble.isStatic { context.seesStaticMembers = true }
        if member.preamble.isStatic, let scope = context.scope {
            file.scopes[scope].memberNames.append(tokens.name(member.keyword + 1))
        }
    }

    /// The index of the static member that the walk is inside; it is recorded on first demand.
    mutating func staticMemberIndex() -> Int? {
        guard let member = context.member, member.preamble.isStatic, let scope = context.scope,
            tokens[member.keyword + 1].kind == .name
        else { return nil }
        if let recorded = member.recorded { return recorded }
        let name: Int = member.keyword + 1
        var record = StaticMember(
            name: tokens.name(name), scope: scope, position: tokens.position(name), range: tokens.bytes(member.range),
            nameRange: tokens[name].range)
        record.isFunction = member.parameters != nil
        record.isPublic =
            member.preamble.isPublic || (file.scopes[scope].kind == .typeExtension && file.scopes[scope].isPublic)
        let type: String = tokens.typeName(at: member.type ?? member.value.lowerBound)
        let maker: String = member.type == nil && type == "init" ? tokens.name(member.value.lowerBound) : type
        record.isOfOwnType = maker == "Self" || maker == file.scopes[scope].name
        file.members.append(record)
        context.member?.recorded = file.members.count - 1
        return file.members.count - 1
    }

    /// Returns nil for a `case` that is not in an enum.
    mutating func readCases(at index: Int) -> Int? {
        guard let scope = context.scope, file.scopes[scope].kind == .enumeration else { return nil }
        let end: Int = tokens.statementEnd(from: index)
        let hasStringValues: Bool = file.scopes[scope].hasStringRawValues
        for part in tokens.split(index + 1..<max(index + 1, end), at: .comma)
        where tokens[part.lowerBound].kind == .name {
            let name: Int = part.lowerBound
            file.scopes[scope].caseCount += 1
            file.scopes[scope].memberNames.append(tokens.name(name))
            let isExplicit: Bool = part.count == 3 && tokens[name + 2].kind == .string
            guard isExplicit || (hasStringValues && part.count == 1) else { continue }
            var record = StaticMember(
                name: tokens.name(name), scope: scope, position: tokens.position(name), range: tokens.bytes(part),
                nameRange: tokens[name].range)
            record.caseList = tokens.bytes(tokens.preamble(before: index).start..<end)
            record.isOfOwnType = true
            record.isPublic = file.scopes[scope].isPublic
            file.members.append(record)
            setValue(ofMember: file.members.count - 1, token: isExplicit ? name + 2 : name)
        }
        return hasStringValues ? end : index + 2
    }

    /// `static let a = "key"`, or a key type's own `Key(rawValue: "key")`.
    private mutating func recognizeConstant() {
        guard let member = context.member, member.preamble.isStatic, !context.hasLocalizedResult,
            let scope = context.scope
        else { return }
        var value: Range<Int> = member.value
        if tokens[value.upperBound - 1].kind == .close, !tokens.isString(value) {
            let paren: Int = tokens.groupStart(endingAt: value.upperBound - 1)
            let first: Int = value.lowerBound
            let isOwnType: Bool =
                tokens[first].keyword == .selfType || file.scopes[scope].path.contains(tokens.name(first))
            let isMaker: Bool =
                tokens[paren - 1].keyword == .initializer
                ? paren == first + 2 || (isOwnType && paren == first + 3) : isOwnType && paren == first + 1
            guard tokens[paren].kind == .openParen, isMaker, vocabulary.meanings(of: tokens[first].hash)?.lookup == nil,
                case let arguments = tokens.arguments(paren), arguments.count == 1,
                tokens.label(of: arguments[0]) != "localized"
            else { return }
            value = arguments[0].value
        }
        if tokens.isPlainString(value), let index = staticMemberIndex() {
            setValue(ofMember: index, token: value.lowerBound)
        }
    }

    private mutating func setValue(ofMember index: Int, token: Int) {
        let isLiteral: Bool = tokens[token].kind == .string
        let value: ByteString = isLiteral ? tokens.stringValue(token) : ByteString(tokens.name(token))
        file.members[index].value = value
        file.members[index].valueRange = isLiteral ? tokens[token].range : nil
        let text: Span32 = pooled { $1.append(contentsOf: value) }
        file.literals.append(
            Literal(
                text: text, position: tokens.position(token), member: Int32(index), isInPreview: context.isInPreview))
        tokens.mark(token, .claimed)
    }

    /// The parameters of the function that the walk is inside.
    var parameters: [Parameter] {
        guard let paren = context.member?.parameters else { return [] }
        return tokens.split(tokens.inside(paren), at: .comma).compactMap { part in
            guard let colon = tokens.first(.colon, in: part), colon > part.lowerBound else { return nil }
            let label: String = tokens.name(
                tokens[colon - 2].kind == .name && tokens[colon - 3].kind != .at ? colon - 2 : colon - 1)
            return Parameter(
                label: label == "_" ? "" : label, name: tokens.name(colon - 1),
                typeName: tokens.typeName(at: colon + 1),
                defaultValue: tokens.first(.equals, in: part).map { $0 + 1..<part.upperBound },
                isVariadic: tokens.spells(part.upperBound - 1, "..."))
        }
    }
}
