import L10nText

/// A type, a member, an import, or a macro such as `#Preview`. A local variable is none.
@usableFromInline
package struct Declaration: Hashable {
    @usableFromInline
    package enum Kind: Sendable {
        case enumeration, structure, referenceType, protocolType, typeExtension
        case function, initializer, `subscript`, property
        /// One `case` statement of an enum.
        case cases
        case alias, `import`, macro

        @inlinable package var isType: Bool {
            self == .enumeration || self == .structure || self == .referenceType || self == .protocolType
                || self == .typeExtension
        }
    }

    @usableFromInline
    package struct Modifiers: OptionSet, Sendable {
        @usableFromInline package let rawValue: UInt8

        @inlinable
        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        @inlinable
        package static var `static`: Modifiers { Modifiers(rawValue: 1) }
        /// Also `fileprivate`.
        @inlinable
        package static var `private`: Modifiers { Modifiers(rawValue: 2) }
        @inlinable
        package static var `internal`: Modifiers { Modifiers(rawValue: 4) }
        @inlinable
        package static var `package`: Modifiers { Modifiers(rawValue: 8) }
        /// Also `open`.
        @inlinable
        package static var `public`: Modifiers { Modifiers(rawValue: 16) }
        /// `dynamic` or `override`: it can be reached without its name.
        @inlinable
        package static var dispatched: Modifiers { Modifiers(rawValue: 32) }
        @inlinable
        package static var access: Modifiers { [.private, .internal, .package, .public] }

        init(_ keyword: Keyword) {
            switch keyword {
            case .static, .class: self = .static
            case .private, .fileprivate: self = .private
            case .internal: self = .internal
            case .package: self = .package
            case .public, .open: self = .public
            case .dynamic, .override: self = .dispatched
            default: self = []
            }
        }
    }

    /// One item of a `case` statement.
    package struct Case {
        package let name: Name
        /// The name with its raw or associated values.
        package let whole: Expression

        package var rawValue: Expression? {
            name.assignedValue.map { _ in whole.file.expression(whole.tokens.dropFirst(2)) }
        }
    }

    @usableFromInline package let file: SwiftFile
    /// Its place among the file's declarations.
    @usableFromInline package let ordinal: Int

    @inlinable
    init(file: SwiftFile, ordinal: Int) {
        self.file = file
        self.ordinal = ordinal
    }

    @usableFromInline
    package static func == (left: Declaration, right: Declaration) -> Bool {
        left.file === right.file && left.ordinal == right.ordinal
    }

    @usableFromInline
    package func hash(into hasher: inout Hasher) {
        hasher.combine(Int(bitPattern: ObjectIdentifier(file)) ^ ordinal &<< 32)
    }

    var node: Outline.Node { file.outline.nodes[ordinal] }

    package var kind: Kind { node.kind }
    package var modifiers: Modifiers { node.modifiers }
    package var isStatic: Bool { modifiers.contains(.static) }

    /// Its own access modifier, or else that of its extension.
    package var access: Modifiers {
        let own = modifiers.intersection(.access)
        return own.isEmpty && parent?.kind == .typeExtension ? parent?.modifiers.intersection(.access) ?? [] : own
    }

    /// From its first attribute to its last token.
    package var range: Range<Int> { file.tokens.bytes(node.start..<node.end) }

    /// Where its first modifier or its keyword stands, after the attributes.
    package var modifiersStart: Int {
        let first = file.tokens.first(in: node.start..<node.keyword) {
            file.tokens[$0].keyword.isModifier || file.tokens[$0].keyword == .class
        }
        return Int(file.tokens[first ?? node.keyword].start)
    }

    package var parentOrdinal: Int? { node.parent }

    package var parent: Declaration? { node.parent.map { Declaration(file: file, ordinal: $0) } }

    /// The declarations around it, from the inside out.
    package var ancestors: [Declaration] { Array(sequence(first: self) { $0.parent }.dropFirst()) }

    /// The declarations directly in it.
    package var children: [Declaration] {
        let end = file.outline.nodes.indices.partitionPoint { file.outline.nodes[$0].keyword >= node.end }
        return (ordinal + 1..<max(ordinal + 1, end)).filter { file.outline.nodes[$0].parent == ordinal }.map {
            Declaration(file: file, ordinal: $0)
        }
    }

    /// Nil for an initializer, a subscript or an operator. For a type it is the last of its names; for an import, the module.
    package var name: Name? {
        if kind.isType {
            return file.name(at: file.tokens.chainEnd(from: node.keyword + 1) - 1)
        }
        let namesSymbol = kind == .import && file.tokens[node.keyword + 1].keyword != .none
        return kind == .macro ? nil : file.name(at: node.keyword + (namesSymbol ? 2 : 1))
    }

    /// What it declares, if it is a function, a property or a `case` statement.
    package var memberNames: [Name] {
        kind == .cases ? cases.map(\.name) : kind == .function || kind == .property ? name.map { [$0] } ?? [] : []
    }

    package func isMacro(_ spelling: StaticString) -> Bool {
        kind == .macro && file.tokens.spells(node.keyword, spelling)
    }

    /// The names of the types around it, from the outermost inward, and then its own if it is a type.
    package var typePath: [String] {
        var path = parent?.typePath ?? []
        guard kind.isType else { return path }
        for index in stride(from: node.keyword + 1, to: file.tokens.chainEnd(from: node.keyword + 1), by: 2) {
            if let name = file.name(at: index) {
                path.append(name.text)
            }
        }
        return path
    }

    /// The first name of each.
    package var attributes: [Name] {
        (node.start..<node.keyword).filter {
            file.tokens[$0].kind == .at && file.tokens[$0].parent == file.tokens[node.keyword].parent
        }
        .compactMap { file.name(at: $0 + 1) }
    }

    /// Its attributes as they are written.
    package var attributeText: ByteString { file.text.slice(range.lowerBound..<modifiersStart).trimmed }

    /// All its tokens.
    package var whole: Expression { file.expression(node.start..<node.end) }

    /// Between the braces.
    package var body: Expression? { node.body.map { file.expression(file.tokens.inside($0)) } }

    /// From after the opening brace to before the closing one.
    package var bodyRange: Range<Int>? {
        node.body.map {
            Int(
                file.tokens[$0].end)..<max(
                    Int(file.tokens[$0].end), Int(file.tokens[Int(file.tokens[$0].partner)].start))
        }
    }

    /// The last name of each type that a type inherits from or conforms to.
    package var inherited: [String] {
        guard kind.isType, let body = node.body else { return [] }
        var depth = 0
        let colon = file.tokens.first(in: node.keyword..<body) { index in
            if file.tokens[index].kind == .otherOperator {
                depth += file.tokens.spells(index, "<") ? 1 : -file.tokens[index].range.count
            }
            return (file.tokens[index].kind == .colon && depth <= 0) || file.tokens[index].keyword == .where
        }
        guard var colon else { return [] }
        // `protocol Page where Self: Screen`
        if kind != .typeExtension, file.tokens[colon].keyword == .where, file.tokens[colon + 1].keyword == .selfType {
            colon += 2
        }
        guard colon < body, file.tokens[colon].kind == .colon else { return [] }
        var names: [String] = []
        for part in file.tokens.split(colon + 1..<body, at: .comma) {
            for index in part.lowerBound...max(part.lowerBound, part.upperBound - 1)
            where index == part.lowerBound || file.tokens.spells(index - 1, "&") {
                names.append(file.tokens.typeName(at: index).flatMap(file.name)?.text ?? "")
            }
        }
        return names
    }

    /// Whether the word stands before its body. It is far quicker than `inherited`.
    package func hasInHeader(_ word: StaticString) -> Bool {
        (node.keyword..<(node.body ?? node.keyword)).contains { file.tokens.spells($0, word) }
    }

    /// Whether a type is generic, or an extension holds only `where` something is so.
    package var isConstrained: Bool {
        (node.keyword..<(node.body ?? node.keyword)).contains {
            file.tokens[$0].keyword == .where || file.tokens.spells($0, "<")
        }
    }

    package var parameters: [Parameter] {
        guard let paren = node.parameters else { return [] }
        let colons = file.tokens.parameterColons(in: paren)
        let last = file.tokens.inside(paren).upperBound
        return colons.enumerated().map { place, colon in
            let next = place + 1 < colons.count ? colons[place + 1] : last
            let comma = (colon..<next).last {
                file.tokens[$0].kind == .comma && Int(file.tokens[$0].parent) == paren
            }
            return Parameter(
                function: self, place: place, colon: colon,
                end: comma.flatMap { next < last || $0 == last - 1 ? $0 : nil } ?? last)
        }
    }

    /// Whether `name` is one of its parameters, or part of its signature other than a default value.
    package func hasInSignature(_ name: Name) -> Bool {
        guard let paren = node.parameters else { return false }
        let list = file.tokens.inside(paren)
        guard name.index >= list.upperBound else { return file.tokens[name.index - 1].kind != .equals }
        return list.contains {
            file.tokens[$0].hash == name.hash && file.tokens[$0 + 1].kind == .colon
                && Int(file.tokens[$0].parent) == paren
        }
    }

    /// Each `let` or `var` statement in it that binds the name, in any scope.
    package func variables(named name: Name) -> [Expression] {
        let places = whole.tokens.filter { index in
            file.tokens[index].hash == name.hash && [.let, .var].contains(file.tokens[index - 1].keyword)
        }
        return places.map { file.expression($0 - 1..<file.tokens.statementEnd(from: $0 - 1)) }
    }

    /// The last name of a property's type or of a function's result, or of their elements if that is an array.
    package var type: Name? {
        typeStart.flatMap { file.tokens.typeName(at: hasArrayType ? $0 + 1 : $0) }.flatMap(file.name)
    }

    package var hasArrayType: Bool { typeStart.map { file.tokens[$0].kind == .openBracket } ?? false }

    var typeStart: Int? {
        if kind == .property {
            return file.tokens[node.keyword + 2].kind == .colon ? node.keyword + 3 : nil
        }
        return node.parameters.flatMap { file.tokens.first(.arrow, in: $0..<(node.body ?? node.end)) }.map { $0 + 1 }
    }

    /// What stands after the `=` of a property or an alias. Nil for `let a = …, b = …`, which declares several.
    package var initialValue: Expression? {
        guard kind == .property || kind == .alias, let equals = file.tokens.first(.equals, in: node.keyword..<node.end)
        else { return nil }
        let isList = file.tokens.split(node.keyword..<node.end, at: .comma).dropFirst().contains {
            file.tokens[$0.lowerBound + 1].kind == .equals || file.tokens[$0.lowerBound + 1].kind == .colon
        }
        return isList ? nil : file.expression(equals + 1..<node.end)
    }

    /// Those of its body, or of a lone getter in that.
    package var statements: [Statement] {
        guard var range = body?.tokens else { return [] }
        if file.tokens.spells(range.lowerBound, "get"), file.tokens.isGroup(.openBrace, range.dropFirst()) {
            range = file.tokens.inside(range.lowerBound + 1)
        }
        var found: [Statement] = []
        while let first = range.first {
            let end =
                file.tokens[first].keyword == .return
                ? file.tokens.statementEnd(from: first + 1) : file.tokens.statementEnd(from: first)
            if file.tokens[first].kind != .semicolon {
                found.append(Statement(file: file, tokens: first..<min(end, range.upperBound)))
            }
            range = min(file.tokens[first].kind == .semicolon ? first + 1 : end, range.upperBound)..<range.upperBound
        }
        return found
    }

    package var cases: [Case] {
        guard kind == .cases else { return [] }
        return file.tokens.split(node.keyword + 1..<max(node.keyword + 1, node.end), at: .comma).compactMap { item in
            file.name(at: item.lowerBound).map { Case(name: $0, whole: file.expression(item)) }
        }
    }

    /// Whether some builds of the type around it lack it.
    package var isConditionalInItsType: Bool { clause != parent?.clause }

    /// The innermost `#if` branch around it.
    package var clause: Clause? { file.outline.clause(around: node.keyword).map { Clause(file: file, ordinal: $0) } }
}

package struct Statement {
    let file: SwiftFile
    let tokens: Range<Int>

    /// Without a leading `return`.
    package var result: Expression {
        file.expression(tokens.dropFirst(file.tokens[tokens.lowerBound].keyword == .return ? 1 : 0))
    }

    /// The two sides of `let name = value`.
    package var constant: (name: Name, value: Expression)? {
        guard file.tokens[tokens.lowerBound].keyword == .let,
            let name = file.name(at: tokens.lowerBound + 1),
            let equals = file.tokens.first(.equals, in: tokens)
        else { return nil }
        return (name, file.expression(equals + 1..<tokens.upperBound))
    }
}
