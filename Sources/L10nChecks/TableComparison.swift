import L10nModel
import L10nText

/// What changed between two revisions of a project, by key and language.
package enum TableComparison {
    package static func changes(from old: [Table], to new: [Table]) -> [KeyChange] {
        // A table keeps its identity when it is migrated or, if its name is unique, moved.
        let identities: [(Table) -> String] = [{ $0.path }, { $0.folder.appendingPath($0.name) }, { $0.name }]
        var origins: [Int?] = new.map { _ in nil }
        var taken: Set<Int> = []
        for identity in identities {
            let untaken = old.indices.filter { !taken.contains($0) }
            let free = Dictionary(grouping: untaken) { identity(old[$0]) }
            for place in new.indices where origins[place] == nil {
                guard let candidates = free[identity(new[place])],
                    candidates.count == 1,
                    taken.insert(candidates[0]).inserted
                else { continue }
                origins[place] = candidates[0]
            }
        }
        let kept: [(old: Table?, new: Table?)] = zip(origins, new).map { origin, table in
            (origin.map { old[$0] }, table)
        }
        let gone: [(old: Table?, new: Table?)] = old.indices.filter { !taken.contains($0) }.map { (old[$0], nil) }
        return (kept + gone).parallelMap { changes(from: $0.old, to: $0.new) }.flatMap { $0 }
    }

    private static func changes(from old: Table?, to new: Table?) -> [KeyChange] {
        guard let table = new ?? old else { return [] }
        var ofTable: [KeyChange] = []
        if let old, old.sourceLanguage != table.sourceLanguage {
            let detail = KeyChange.Detail(
                language: nil, field: KeyChange.sourceLanguageField, variant: nil,
                old: ByteString(old.sourceLanguage.code), new: ByteString(table.sourceLanguage.code))
            ofTable = [KeyChange(table: table, key: .empty, kind: .changed, details: [detail])]
        }
        guard old?.files.map(\.bytes) != new?.files.map(\.bytes) else { return ofTable }
        let entries = (new?.entries ?? []) + (old?.entries ?? [])
        let keys = entries.map(\.key).uniqued()
        let changes: [KeyChange] = keys.compactMap { key in
            let before = old?[key]
            let after = new?[key]
            let details = details(from: before, to: after, source: table.sourceLanguage)
            if before == nil {
                return KeyChange(table: table, key: key, kind: .added, details: details)
            }
            if after == nil {
                return KeyChange(table: table, key: key, kind: .removed, details: details)
            }
            guard !details.isEmpty else { return nil }
            return KeyChange(table: table, key: key, kind: .changed, details: details)
        }
        return ofTable + KeyOrder.sorted(changes, by: \.key)
    }

    private static func details(from old: Entry?, to new: Entry?, source: Language) -> [KeyChange.Detail] {
        var details: [KeyChange.Detail] = []
        func compare(
            _ field: String, _ before: ByteString?, _ after: ByteString?, language: Language? = nil,
            path: VariantPath = .plain
        ) {
            guard before != after else { return }
            let variant = path.isPlain ? nil : path.description
            details.append(
                KeyChange.Detail(language: language, field: field, variant: variant, old: before, new: after))
        }
        let localizations = [old, new].compactMap { $0?.localizations }.joined()
        let present = localizations.map(\.language).ordered()
        for language in ([source] + present).uniqued() {
            let before = old?[language]
            let after = new?[language]
            let units = [after, before].compactMap { $0 }.joined()
            for path in units.map(\.path).uniqued() {
                compare("text", before?[path]?.text, after?[path]?.text, language: language, path: path)
                guard let first = before?[path]?.state, let second = after?[path]?.state else { continue }
                compare(
                    "state", ByteString(first.rawValue), ByteString(second.rawValue), language: language, path: path)
            }
            for first in before?.substitutions ?? [] {
                guard let second = after?.substitutions.first(where: { $0.path == first.path }) else { continue }
                compare(
                    "argNum", first.argument.map { "\($0)" }, second.argument.map { "\($0)" }, language: language,
                    path: first.path)
                compare(
                    "formatSpecifier", first.specifier.map { ByteString($0) }, second.specifier.map { ByteString($0) },
                    language: language, path: first.path)
            }
        }
        guard let old, let new else { return details }
        compare("comment", old.comment, new.comment)
        compare("shouldTranslate", "\(old.shouldTranslate)", "\(new.shouldTranslate)")
        compare("generatesSymbol", "\(old.generatesSymbol)", "\(new.generatesSymbol)")
        if old.extractionState != .untracked, new.extractionState != .untracked {
            func spelling(_ state: ExtractionState) -> ByteString? {
                if state == .extracted {
                    return nil
                }
                return ByteString(state.rawValue)
            }
            compare("extractionState", spelling(old.extractionState), spelling(new.extractionState))
        }
        return details
    }
}
