import L10nEditing
import L10nModel
import L10nText
import L10nUsage

/// Every use of a key still leads to that key, wherever the edit has put it.
extension Proof {
    private struct Use: Hashable {
        let location: Location
        /// The entry that it reads after the edit; nil for one that will be gone.
        let entry: EntryID?
        /// The key as it is spelled before the edit.
        let key: ByteString
    }

    func brokenLookups() -> [Problem] {
        guard before.project.codeFileCount > 0 else { return [] }
        let problems = unmatchedUses().map {
            Problem(
                "this line would no longer show the text of \($0.key.quoted); change it by hand first", at: $0.location)
        }
        return problems + changedFallbacks()
    }

    private func unmatchedUses() -> [Use] {
        let gained = placesThatGainAccessors()
        // A legacy table and the catalog that replaces it become one.
        let expected = Self.byFile(expectedUses().uniqued().filter { !gained.contains($0.location) })
        let found = Self.byFile(foundUses().filter { !gained.contains($0.location) })
        var unmatched: [Use] = []
        var uneven: [Use] = []
        var spare: [EntryID?: Int] = [:]
        for source in after.project.sources {
            let old = expected[source.path] ?? []
            let new = found[source.path] ?? []
            if old.count == new.count {
                unmatched += zip(old, new).filter { $0.entry != $1.entry }.map(\.0)
                continue
            }
            var counts = Dictionary(new.map { ($0.entry, 1) }, uniquingKeysWith: +)
            let left = Self.uses(old, notAmong: &counts)
            guard changedPaths.contains(source.path) else {
                unmatched += left
                continue
            }
            uneven += left
            spare.merge(counts, uniquingKeysWith: +)
        }
        // Code may move from one changed file to another.
        return unmatched + Self.uses(uneven, notAmong: &spare)
    }

    /// Until its accessor is there, what such a use reads is only a guess.
    func placesThatGainAccessors() -> Set<Location> {
        guard purpose.addsAccessors else { return [] }
        let known = Set(before.usage.declarations.map(\.symbol))
        let keys = after.usage.keys.joined().filter { key in
            key.declarations.contains { !known.contains(after.usage.declarations[$0].symbol) }
        }
        let uses = keys.flatMap(\.ownEvidence).filter { $0.kind == .reference }.map(\.location)
        return Set(uses.filter { !changedPaths.contains($0.path) })
    }

    /// Takes each use off the count of its entry, and returns those for which none is left.
    private static func uses(_ uses: [Use], notAmong counts: inout [EntryID?: Int]) -> [Use] {
        uses.filter { use in
            guard let count = counts[use.entry], count > 0 else { return true }
            counts[use.entry] = count - 1
            return false
        }
    }

    private static func byFile(_ uses: [Use]) -> [String: [Use]] {
        func order(_ use: Use) -> (Int, Int, Int, Int) {
            (use.location.line, use.location.column, use.entry?.table ?? -1, use.entry?.entry ?? -1)
        }
        return Dictionary(grouping: uses, by: \.location.path).mapValues { $0.sorted { order($0) < order($1) } }
    }

    private func expectedUses() -> [Use] {
        let deleted = deletedLines()
        let readers = readersBefore.value
        return before.project.entryIDs.flatMap { id -> [Use] in
            let old = before.project[id]
            // Without a text, a lookup shows the same whether or not it finds the key.
            guard !purpose.forcedEntries.contains(id), !old.localizations.isEmpty else { return [] }
            guard !purpose.keysLeftToGenerator.contains(old.key) else { return [] }
            var places = readers.places(of: id)
            // A literal that spells a key which leaves its place must become a lookup that follows it.
            if purpose.moves[id] != nil || purpose.removedEntries.contains(id) {
                let literals = before.usage[id].evidence.filter {
                    $0.kind == .literal || $0.kind == .resource
                }
                places = (places + literals.filter { !$0.isTest }.map(\.location)).uniqued()
            }
            if !deleted.isEmpty {
                places.removeAll { deleted.contains($0.pathAndLine) }
            }
            if places.isEmpty {
                return []
            }
            let successor = entry(after: id)
            return places.map { Use(location: $0, entry: successor, key: old.key) }
        }
    }

    private func foundUses() -> [Use] {
        let readers = readersAfter.value
        return after.project.entryIDs.flatMap { id in
            readers.places(of: id).map { Use(location: $0, entry: id, key: .empty) }
        }
    }

    /// The lines of the declarations that go with their keys, whose default values may use other keys.
    private func deletedLines() -> Set<String> {
        let declarations = purpose.removedEntries.flatMap { before.usage[$0].declarations }.map {
            before.usage.declarations[$0]
        }
        var lines: Set<String> = []
        for declaration in declarations {
            guard let text = before.project.sources[declaration.file].text else { continue }
            let member = before.project.member(of: declaration)
            let lineBreaks = text.slice(member.expression).count { $0 == .newline }
            let first = declaration.location.line
            let last = max(first, (declaration.lookup?.callee.line ?? 0) + lineBreaks)
            lines.formUnion((first...last).map { "\(declaration.location.path):\($0)" })
        }
        return lines
    }

    /// Where a table has no source text, the app shows the call's default value, or else the key.
    private func changedFallbacks() -> [Problem] {
        func shown(_ id: EntryID, in snapshot: Snapshot) -> Set<ByteString> {
            let entry = snapshot.project[id]
            if let stored = entry[snapshot.project.tables[id.table].sourceLanguage] {
                return Set(stored.map(\.text))
            }
            let calls = snapshot.usage[id].calls.filter { !snapshot.project.sources[$0.file].isTest }
            let texts = calls.compactMap { call -> ByteString? in
                guard call.lookup.defaultValue != nil else { return entry.key }
                return call.lookup.defaultText
            }
            return Set(texts)
        }
        var problems: [Problem] = []
        for id in purpose.moves.keys {
            let table = before.project.tables[id.table]
            let old = table.entries[id.entry]
            guard !old.has(table.sourceLanguage), table.needsSourceText, let successor = entry(after: id) else {
                continue
            }
            var lost = shown(id, in: before).subtracting(shown(successor, in: after))
            if old.key.isIdentifier {
                lost.remove(old.key)
            }
            guard let text = lost.min() else { continue }
            let message = "the app would no longer show \(text.quoted); store that text with `l10n set` first"
            problems.append(Problem(message, at: table.location(of: old)))
        }
        return problems.sorted { $0.description < $1.description }
    }
}
