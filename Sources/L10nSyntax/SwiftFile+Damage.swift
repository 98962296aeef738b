import L10nText

/// Checks an edit by reading its result. There is no full parser here, so it looks for what splices can break.
extension SwiftFile {
    /// The first way in which applying `splices`, which must not overlap, would damage the code.
    package func damage(from splices: [Splice]) -> SyntaxError? {
        let result = SwiftFile(text.applying(splices))
        if let failure = result.failure ?? firstDisturbedToken(by: splices, in: result) {
            return failure
        }
        var known = flaws.reduce(into: [:]) { $0[$1.message, default: 0] += 1 }
        return result.flaws.first { flaw in
            known[flaw.message, default: 0] -= 1
            return known[flaw.message, default: 0] < 0
        }
    }

    /// Each token that no splice touches must come back, and must not land in a comment or a string.
    private func firstDisturbedToken(by splices: [Splice], in result: SwiftFile) -> SyntaxError? {
        var pending = Splice.ordered(splices)[...]
        var shift = 0
        var twin = 0
        for index in 0..<tokens.count {
            let token = tokens[index]
            while let splice = pending.first, splice.range.upperBound <= Int(token.start) {
                shift += splice.text.count - splice.range.count
                pending.removeFirst()
            }
            if let splice = pending.first, splice.range.lowerBound < Int(token.end) {
                continue
            }
            let start = Int(token.start) + shift
            while twin < result.tokens.count, Int(result.tokens[twin].start) < start {
                twin += 1
            }
            guard result.tokens[twin].range == start..<start + token.range.count else {
                return SyntaxError(
                    "code that was to stay would be read differently", at: result.text.position(at: start))
            }
        }
        return nil
    }

    /// Faults of structure. Their messages give no place, so that one which was there before can be recognized.
    private var flaws: [SyntaxError] {
        var found: [SyntaxError] = []
        func flaw(_ message: String, at index: Int) {
            found.append(SyntaxError(message, at: tokens.position(index)))
        }
        if let stray = outline.strayDirective {
            flaw("an #if would lack its other end", at: stray)
        }
        for index in 0..<tokens.count where tokens[index].kind == .comma || tokens[index].kind == .semicolon {
            let before = tokens[index - 1]
            if before.isOpener || before.kind == .comma || before.kind == .semicolon || before.keyword == .case {
                flaw("a separator would stand alone", at: index)
            }
        }
        var declared: Set<[ByteString]> = []
        for declaration in declarations {
            let node = declaration.node
            if !tokens.startsStatement(node.start) {
                flaw("a declaration would not start a statement", at: node.start)
            }
            if node.kind == .cases,
                declaration.cases.isEmpty || declaration.cases.contains(where: \.isMalformed)
                    || tokens[node.end - 1].kind == .comma
            {
                flaw("a list of cases would be incomplete", at: node.keyword)
            }
            if node.kind == .enumeration,
                declaration.inherited.first == "String",
                !declaration.children.contains(where: { $0.kind == .cases })
            {
                flaw("an enum with raw values would have no case", at: node.keyword)
            }
            let isUnique =
                node.kind == .property || node.kind == .alias || (node.kind.isType && node.kind != .typeExtension)
            let place =
                (declaration.parent?.typePath ?? []).map { ByteString($0) } + (declaration.clause?.conditions ?? [])
            for name in isUnique ? [declaration.name].compactMap({ $0 }) : declaration.cases.map(\.name)
            where !declared.insert(
                place + [node.kind == .property && !declaration.isStatic ? "self" : "Self", name.bytes]
            ).inserted {
                flaw("'\(name.text)' would be declared twice", at: name.index)
            }
        }
        return found
    }
}

extension Declaration.Case {
    /// A comma left at the end of a list pulls the next statement into it.
    fileprivate var isMalformed: Bool {
        let next = name.file.tokens[name.index + 1].kind
        return whole.tokens.count > 1 && next != .equals && next != .openParen
    }
}
