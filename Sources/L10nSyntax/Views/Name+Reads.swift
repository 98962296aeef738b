/// Where a variable is read.
extension Name {
    /// The `title` of `if let title {`, which both reads one variable and binds another.
    package var isUnwrapping: Bool {
        let next: Token = file.tokens[index + 1]
        return [.let, .var].contains(file.tokens[index - 1].keyword)
            && ([.comma, .openBrace].contains(next.kind) || next.keyword == .else)
            && isBoundByCondition
    }

    /// For a `binder`: whether `if let` or `guard let` unwraps its value.
    package var isBoundByCondition: Bool {
        file.tokens[Int(file.tokens[index].parent)].kind != .openParen
            && [.if, .guard, .while].contains(file.tokens[file.tokens.statementStart(around: index)].keyword)
    }

    /// For a variable or a parameter where it is declared: the names that stand for it.
    package var reads: [Name] {
        let scope: Range<Int> = declaration?.whole.tokens ?? 0..<file.tokenCount
        return (index + 1..<max(index + 1, scope.upperBound)).filter { file.tokens[$0].hash == hash }.compactMap(
            file.name
        ).filter {
            !$0.isMember && $0.isRead && file.bindings.binder(of: $0.index)?.name == index
        }
    }

    /// Whether it gives a value here, or is unwrapped.
    package var isRead: Bool { isDeclared ? isUnwrapping : isMember || isValue }
}

extension Closure {
    /// The names in it that stand for its first parameter.
    package var readsOfParameter: [Name] {
        let names: [Name] = file.expression(file.tokens.inside(brace)).names
        guard let first = file.name(at: brace + 1), file.tokens[brace + 2].keyword == .in else {
            return names.filter { $0.spells("$0") && $0.enclosingClosure?.brace == brace }
        }
        return first.reads
    }
}

extension SwiftFile {
    /// Each name of this spelling that gives a value, or is unwrapped.
    package func reads(of name: Name) -> [Name] {
        let (hash, buffer): (UInt32, TokenBuffer) = (name.hash, tokens.buffer)
        return (0..<buffer.count).filter { buffer[$0].hash == hash }.compactMap(self.name).filter(\.isRead)
    }
}
