import L10nText

/// A use of a macro or a function, a message, or a property after a dot.
struct ObjectiveCCall {
    /// That of a macro or a function, or a whole selector.
    let name: ByteString
    /// The token of that name, or of the selector's first part.
    let callee: Int
    let whole: Range<Int>
    /// A message has its receiver first, and then one for each part of its selector.
    let arguments: [Range<Int>]
    /// The variadic values at the end of a message.
    let values: [Range<Int>]
    let isMessage: Bool

    subscript(place: Int?) -> Range<Int>? {
        place.flatMap { arguments.indices.contains($0) ? arguments[$0] : nil }
    }

    var selectorParts: [ByteString] { name.components(separatedBy: .colon).filter { !$0.isEmpty } }
}

extension ObjectiveCFile {
    /// The call that a name is the callee of. Nil also where the name is declared.
    func call(named index: Int) -> ObjectiveCCall? {
        if isMark(.dot, at: index - 1), !isMark(.openParen, at: index + 1) {
            // The dot itself stands for a receiver that is more than one word.
            let isOneWord =
                [.name, .string].contains(kind(index - 2)) && !isMark(.dot, at: index - 3)
                && !isMark(.greaterThan, at: index - 3)
            let receiver = isOneWord ? index - 2..<index - 1 : index - 1..<index
            return ObjectiveCCall(
                name: spelling(index), callee: index, whole: receiver.lowerBound..<index + 1, arguments: [receiver],
                values: [],
                isMessage: true)
        }
        guard isMark(.openParen, at: index + 1), let list = contents(of: index + 1) else {
            let message = parent(index).flatMap(message(openedAt:))
            return message?.callee == index ? message : nil
        }
        let isDeclared =
            kind(index - 1) == .define
            || (parent(index) == nil && (kind(index - 1) == .name || isMark(.star, at: index - 1)))
        guard !isDeclared else { return nil }
        return ObjectiveCCall(
            name: spelling(index), callee: index, whole: index..<list.upperBound + 1, arguments: items(in: list),
            values: [],
            isMessage: false)
    }

    /// Whether a name is that of a `@selector`, or of a function that is not called there.
    func isHandedOn(_ index: Int, isMethod: Bool) -> Bool {
        isMethod ? isWord("selector", at: index - 2) && isMark(.at, at: index - 3) : !isMark(.openParen, at: index + 1)
    }

    /// The message that is all of a stretch.
    func message(in stretch: Range<Int>) -> ObjectiveCCall? {
        let core = core(of: stretch)
        let message = core.first.flatMap(message(openedAt:))
        return message?.whole == core ? message : nil
    }

    func message(openedAt opener: Int) -> ObjectiveCCall? {
        guard isMark(.openBracket, at: opener), !isMark(.at, at: opener - 1), let inside = contents(of: opener),
            inside.count > 1
        else { return nil }
        let whole = opener..<inside.upperBound + 1
        let colons = selectorColons(in: inside)
        guard let first = colons.first, let last = colons.last else {
            let callee = inside.upperBound - 1
            guard kind(callee) == .name else { return nil }
            return ObjectiveCCall(
                name: spelling(callee), callee: callee, whole: whole, arguments: [inside.dropLast()], values: [],
                isMessage: true)
        }
        let given = zip(colons, colons.dropFirst()).map { $0 + 1..<$1 - 1 }
        let rest = items(in: last + 1..<inside.upperBound)
        return ObjectiveCCall(
            name: (colons.map { spelling($0 - 1) } + [.empty]).joined(by: ":"), callee: first - 1, whole: whole,
            arguments: [inside.lowerBound..<first - 1] + given + rest.prefix(1), values: Array(rest.dropFirst()),
            isMessage: true)
    }

    /// Those of a `?:` are not among them.
    private func selectorColons(in inside: Range<Int>) -> [Int] {
        var openConditions = 0
        return outermost(in: inside).filter { index in
            if isMark(.question, at: index) {
                openConditions += 1
            }
            guard isMark(.colon, at: index) else { return false }
            guard openConditions == 0 else {
                openConditions -= 1
                return false
            }
            return kind(index - 1) == .name
        }
    }

    /// The values that a stretch can have: the arms of each `?:`, or else itself.
    func alternatives(of stretch: Range<Int>) -> [Range<Int>] {
        var found: [Range<Int>] = []
        var pending = [stretch]
        while let next = pending.popLast() {
            let value = core(of: next)
            let marks = outermost(in: value).filter { isMark(.question, at: $0) || isMark(.colon, at: $0) }
            guard !marks.isEmpty else {
                found.append(value)
                continue
            }
            // A piece before a `?` is a condition, unless a `:` follows at once.
            let pieces = zip([value.lowerBound - 1] + marks, marks + [value.upperBound]).map { $0 + 1..<$1 }
            let arms = pieces.filter { piece in
                let isCondition = piece.upperBound < value.upperBound && isMark(.question, at: piece.upperBound)
                return !piece.isEmpty && (!isCondition || isMark(.colon, at: piece.upperBound + 1))
            }
            pending += arms.reversed()
        }
        return found
    }
}
