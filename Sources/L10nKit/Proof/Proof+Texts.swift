import L10nEditing
import L10nModel
import L10nText
import L10nUsage

/// Every text is still there, still a draft if it was one, and still in its targets. This also covers the lookups that
/// l10n cannot see.
extension Proof {
    func lostTexts() -> [Problem] {
        let tables = before.project.tables
        let touched = tables.indices.filter { !tables[$0].isExport && !isUntouched(table: $0) }
        let ids = touched.flatMap { table in tables[table].entries.indices.map { EntryID(table: table, entry: $0) } }
        return ids.batchedMap { loss(of: $0) }.compactMap { $0 }
    }

    private func isUntouched(table number: Int) -> Bool {
        guard let successor = table(after: number) else { return false }
        let paths = before.project.tables[number].files.map(\.path)
        guard paths == after.project.tables[successor].files.map(\.path) else { return false }
        return paths.allSatisfy { path in
            !changedPaths.contains(path)
                && before.project.builds.targets(of: path) == after.project.builds.targets(of: path)
        }
    }

    private func loss(of id: EntryID) -> Problem? {
        guard !purpose.removedEntries.contains(id) else { return nil }
        let table = before.project.tables[id.table]
        let old = table.entries[id.entry]
        let successor = entry(after: id)
        if successor == nil, table.isCatalog {
            return Problem("\(old.key.quoted) would be lost", at: table.location(of: old))
        }
        for texts in old.localizations {
            guard let unit = texts.first,
                !purpose.removedLanguages.contains(texts.language),
                let fault = fault(of: texts, in: id, becoming: successor)
            else { continue }
            return Problem(
                "the \(texts.language) text of \(old.key.quoted) \(fault)", at: table.location(of: unit, in: texts))
        }
        return nil
    }

    /// What would happen to a text, in words that follow its name; nil if nothing would.
    private func fault(of old: Localization, in id: EntryID, becoming successor: EntryID?) -> String? {
        guard !purpose.replacedTranslations.contains(Purpose.Translation(id, old.language)) else { return nil }
        let path = before.project.tables[id.table].file(of: old)?.path ?? ""
        let realPath = before.project.realPath(of: path)
        let isLink = realPath != path
        // A language that is a link changes with the file that it leads to.
        if isLink, after.listedPaths.value.contains(path) {
            return nil
        }
        guard let successor, let new = after.project[successor][old.language] else {
            guard isLink else { return "would be lost" }
            return "would be lost, since this leads to \(realPath); replace the link by a copy first"
        }
        if let fault = change(from: old, to: new, in: id) {
            return fault
        }
        let newTable = after.project.tables[successor.table]
        let newPath = newTable.file(of: new)?.path ?? ""
        if purpose.moves[id] != nil, newTable.bundle != before.project.tables[id.table].bundle {
            return "would go to \(newPath), in another bundle than the one that its code reads"
        }
        return lostTarget(of: id, from: path, to: newPath).map {
            "would not reach the target \($0), which does not copy \(newPath); add that file to it in Xcode first"
        }
    }

    private func change(from old: Localization, to new: Localization, in id: EntryID) -> String? {
        let written = purpose.writtenTexts[Purpose.Translation(id, old.language)] ?? []
        let kept = old.filter { !written.contains($0.path) }
        if written.isEmpty {
            guard new.showsAll(of: old) else { return "would change" }
        } else {
            guard kept.allSatisfy({ new[$0.path]?.text == $0.text }) else { return "would change" }
        }
        let isSource = old.language == before.project.tables[id.table].sourceLanguage
        func isDraft(_ unit: TextUnit) -> Bool {
            unit.state.awaitsReview || (unit.state == .new && !isSource)
        }
        let isFinalized = kept.contains { unit in
            guard isDraft(unit), unit.text.hasWords else { return false }
            guard let successor = new[unit.path] else { return !new.contains(where: isDraft) }
            return !isDraft(successor)
        }
        guard isFinalized else { return nil }
        return "would pass as finished, although nobody has approved it"
    }

    /// The name of a target that has the old file, lacks the new one, and may look the key up.
    private func lostTarget(of id: EntryID, from oldPath: String, to newPath: String) -> String? {
        guard !purpose.leavesProjectToUser else { return nil }
        let builds = before.project.builds
        let kept = after.project.builds.targets(of: newPath)
        let lost = builds.targets(of: oldPath).first { target in
            !kept.contains(target) && builds[target].kind != .test && mayRead(id, in: target)
        }
        return lost.map { builds[$0].name }
    }

    private func mayRead(_ id: EntryID, in target: Builds.TargetID) -> Bool {
        guard purpose.moves[id] != nil else { return true }
        let key = before.usage[id]
        guard key.verdict != .external, key.verdict != .uncertain else { return true }
        return key.evidence.contains { line in
            !line.isTest && before.project.builds.mainBundles(of: line.location.path)?.contains(target) != false
        }
    }
}
