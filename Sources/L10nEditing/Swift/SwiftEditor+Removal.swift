import L10nModel
import L10nText
import L10nUsage

/// Takes declarations out, with what would be left dangling.
extension SwiftEditor {
    mutating func remove(_ declarations: [Declaration]) {
        var cases: [[Int]: [Range<Int>]] = [:]
        for declaration in declarations {
            let member: StaticMember = project.sources[declaration.file].members[declaration.member]
            for mention in declaration.registryMentions {
                cases[[mention.file, -1, Int(mention.reference.list ?? 0)], default: []].append(
                    mention.reference.source.range)
            }
            if let list = member.caseList {
                cases[[declaration.file, list.lowerBound, list.upperBound], default: []].append(member.range)
            } else {
                delete(member.range, in: declaration.file)
                thinnedScopes[declaration.file, default: []].insert(member.scope)
            }
        }
        for (list, items) in cases.sorted(by: { $0.key.lexicographicallyPrecedes($1.key) }) {
            let file: Int = list[0]
            let isWholeStatement: Bool =
                list[1] >= 0
                && text(of: file).slice(list[1]..<list[2]).count { $0 == .comma } < Set(items).count
                    + items.uniqued().reduce(0) { $0 + text(of: file).slice($1).count { $0 == .comma } }
            if isWholeStatement { delete(list[1]..<list[2], in: file) } else { deleteItems(items.uniqued(), in: file) }
        }
    }

    /// Removes a declaration and returns its text, with its comments and with `changes` applied.
    mutating func cut(_ declaration: Declaration, applying changes: [Splice]) throws -> ByteString {
        let file: SourceFile = project.sources[declaration.file]
        let member: StaticMember = file.members[declaration.member]
        let text: ByteString = text(of: declaration.file)
        let siblings: [String] =
            file.scopes.filter { declaration.symbol.starts(with: $0.path) }.flatMap(\.memberNames) + ["Self"]
        let dependency: Reference? = file.references.first { reference in
            member.range.contains(reference.source.range.lowerBound) && !reference.traits.contains(.implicit)
                && siblings.contains(file.text(reference.text).components(separatedBy: .dot)[0].string)
        }
        if let dependency {
            throw L10nError.refusal(
                "\(declaration.name) uses a neighbour by its short name, so it cannot move; spell that name in full",
                at: file.location(dependency.position))
        }
        let outermost: Int = file.scopes.first { $0.range.contains(member.range.lowerBound) }?.range.lowerBound ?? 0
        let isConditional: Bool = text.openConditions(in: outermost..<member.range.lowerBound) > 0
        guard !isConditional, !text.slice(member.range.lowerBound..<member.nameRange.lowerBound).includes("private ")
        else {
            throw L10nError.refusal(
                "\(declaration.name) is \(isConditional ? "inside an #if" : "private"), so it cannot move to another namespace; move it by hand",
                at: declaration.location)
        }
        try edit(file: declaration.file, [])
        delete(member.range, in: declaration.file)
        thinnedScopes[declaration.file, default: []].insert(member.scope)
        let rest: ByteString = text.slice(member.range.upperBound..<text.lineEnd(at: member.range.upperBound))
        let end: Int = member.range.upperBound + (rest.trimmed.hasPrefix("//") ? rest.count : 0)
        return text.excerpt(withComments(member.range, in: text).lowerBound..<end, applying: changes)
    }

    /// Removes each namespace that lost its last member, unless some code still names it.
    mutating func removeEmptiedNamespaces() {
        guard !thinnedScopes.isEmpty else { return }
        let named: Set<ByteString> = namesInUse()
        for (file, thinned) in thinnedScopes {
            let scopes: [TypeScope] = project.sources[file].scopes
            let text: ByteString = text(of: file)
            let around: [TypeScope] = scopes.filter { scope in
                thinned.contains { scope.range.contains(scopes[$0].range.lowerBound) }
            }
            for scope in around.sorted(by: { $0.range.count < $1.range.count }) {
                let inside: [Splice] = (splices[file] ?? []).filter {
                    $0.range.lowerBound >= scope.body.lowerBound && $0.range.upperBound <= scope.body.upperBound
                }
                guard text.excerpt(scope.body, applying: inside).trimmed.isEmpty, scope.inherited.isEmpty,
                    scope.path.count > 1
                else { continue }
                let pair = ByteString(scope.path.suffix(2).joined(separator: "."))
                if scope.kind == .typeExtension
                    || !(named.contains(pair) || named.contains(ByteString(scope.name))
                        || isNamedNearby(scope, in: file))
                {
                    delete(scope.range, in: file)
                }
            }
        }
    }

    /// Pairs of adjacent names in chains and extensions, and single names that aliases point at.
    private func namesInUse() -> Set<ByteString> {
        var names: Set<ByteString> = []
        for (number, file) in project.sources.enumerated() {
            var chains: [[ByteString]] = file.scopes.filter { $0.kind == .typeExtension }.map {
                $0.path.map { ByteString($0) }
            }
            chains += file.aliases.map { $0.target.map { ByteString($0) } }
            chains += file.references.filter {
                file.text($0.text)[0].isUppercase
                    && !rewrittenReferences.contains([number, $0.source.range.lowerBound])
            }
            .map { file.text($0.text).components(separatedBy: .dot) }
            for chain in chains { names.formUnion(zip(chain, chain.dropFirst()).map { $0 + "." + $1 }) }
            // Through an alias, the name before it can be anything.
            for alias in file.aliases {
                names.formUnion(chains.filter { $0.count > 1 && $0[0].string == alias.name }.map { $0[1] })
                if alias.target.count == 1 { names.insert(ByteString(alias.target[0])) }
            }
        }
        return names
    }

    /// Whether the enclosing type names it without a path.
    private func isNamedNearby(_ scope: TypeScope, in home: Int) -> Bool {
        let name = ByteString(scope.name)
        let parent: [String] = Array(scope.path.dropLast())
        return project.sources.enumerated().contains { number, file in
            file.scopes.filter { $0.path.starts(with: parent) }.contains { other in
                let text: ByteString = text(of: number).slice(0..<other.body.upperBound)
                var start: Int = other.body.lowerBound
                while let found = text.find(name, from: start) {
                    start = found + name.count
                    let isWord: Bool =
                        !text[found - 1].isAlphanumeric && !text[start].isAlphanumeric && text[found - 1] != .quote
                        && text[found - 1] != .dot
                    let isComment: Bool = text.slice(text.lineStart(at: found)..<found).includes("//")
                    let isLeaving: Bool =
                        (number == home && scope.range.contains(found))
                        || splices[number]?.contains { $0.range.contains(found) } == true
                    if isWord, !isComment, !isLeaving { return true }
                }
                return false
            }
        }
    }

    private mutating func delete(_ statement: Range<Int>, in file: Int) {
        let text: ByteString = text(of: file)
        var range: Range<Int> = withComments(statement, in: text)
        if text[range.upperBound] == .semicolon { range = range.lowerBound..<range.upperBound + 1 }
        // Neighbours that go too are merged first, so that the blank lines between them are judged once.
        var list: [Splice] = splices.removeValue(forKey: file) ?? []
        while let index = list.firstIndex(where: { $0.text.isEmpty && Self.areAdjacent($0.range, range, in: text) }) {
            let other: Range<Int> = list.remove(at: index).range
            let merged: Range<Int> = min(other.lowerBound, range.lowerBound)..<max(other.upperBound, range.upperBound)
            let inner: ByteString = text.slice(merged)
            let lead: Int = inner.firstIndex { !$0.isSpace } ?? 0
            range = merged.lowerBound + lead..<merged.lowerBound + lead + inner.trimmed.count
        }
        list.append(Splice(text.deletionRange(for: range), .empty))
        splices[file] = list
    }

    private static func areAdjacent(_ first: Range<Int>, _ second: Range<Int>, in text: ByteString) -> Bool {
        let start: Int = min(first.upperBound, second.upperBound)
        return (start..<max(start, max(first.lowerBound, second.lowerBound))).allSatisfy { text[$0].isSpace }
    }

    /// Deletes items of a list with their commas. Items at the list's end take the comma before them.
    private mutating func deleteItems(_ items: [Range<Int>], in file: Int) {
        let text: ByteString = text(of: file)
        var endsList: Int?
        for item in items.sorted(by: { $0.lowerBound > $1.lowerBound }) {
            var next: Int = item.upperBound
            while text[next].isSpace { next += 1 }
            if text[next] == .comma, next != endsList {
                splices[file, default: []].append(Splice(text.deletionRange(for: item.lowerBound..<next + 1), .empty))
                continue
            }
            var comma: Int = item.lowerBound - 1
            while text[comma].isSpace { comma -= 1 }
            let comment: Int? = text.slice(0..<comma + 1).find("//", from: text.lineStart(at: comma))
            if let real = comment.flatMap({ text.slice(0..<$0).lastIndex(of: .comma) }) {
                splices[file, default: []] += [
                    Splice(real..<real + 1, .empty), Splice(text.deletionRange(for: item), .empty),
                ]
                endsList = real
            } else {
                endsList = text[comma] == .comma ? comma : nil
                splices[file, default: []].append(Splice((endsList ?? item.lowerBound)..<item.upperBound, .empty))
            }
        }
    }

    /// With the documentation and the `:next` directives right above it. Other comments may head a whole group.
    private func withComments(_ range: Range<Int>, in text: ByteString) -> Range<Int> {
        guard text.startsLine(at: range.lowerBound) else { return range }
        let next: ByteString = text.slice(
            text.nextLineStart(after: range.upperBound)..<text.lineEnd(at: text.nextLineStart(after: range.upperBound))
        ).trimmed
        let standsAlone: Bool = next.isEmpty || next.hasPrefix("}") || next.hasPrefix("//")
        var start: Int = range.lowerBound
        while case let lineStart = text.lineStart(at: start), lineStart > 0 {
            let previousStart: Int = text.lineStart(at: lineStart - (text[lineStart - 2] == .carriageReturn ? 2 : 1))
            let line: ByteString = text.slice(previousStart..<lineStart).trimmed
            let isOwn: Bool =
                line.hasPrefix("///") || line.includes(":next")
                || (standsAlone && !line.includes("MARK") && !line.includes(":disable") && !line.includes(":enable"))
            if line.hasPrefix("//"), isOwn {
                start = previousStart + text.indentation(at: previousStart).count
            } else if line.hasSuffix("*/"),
                let open = (0..<lineStart).reversed().first(where: { text.has("/*", at: $0) }), text[open + 2] == .star,
                text.startsLine(at: open)
            {
                start = open
            } else {
                break
            }
        }
        return start..<range.upperBound
    }
}

extension ByteString {
    /// How many `#if` blocks this part of a Swift file opens and does not close.
    func openConditions(in range: Range<Int>) -> Int {
        let lines: [ByteString] = slice(range).components(separatedBy: .newline).map(\.trimmed)
        return lines.count { $0.hasPrefix("#if") } - lines.count { $0.hasPrefix("#endif") }
    }
}
