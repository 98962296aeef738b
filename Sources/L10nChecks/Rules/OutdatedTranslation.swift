import L10nModel

struct OutdatedTranslation: Rule {
    let info: RuleInfo = RuleInfo(
        id: "outdated-translation", severity: .warning, summary: "The source text changed, and a translation did not.",
        explanation: """
            Runs with `--since`. The translation may still say what the old text said. Update it, or mark it \
            `needs_review`, which `l10n set` does when it changes a source text.
            """,
        earlier: .pair(en: "Cart", es: "Cesta"),
        reported: .pair(en: "Wish list", es: "Cesta"), accepted: .pair(en: "Wish list", es: "Lista de deseos"))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        // A table that was moved or migrated is still the same table.
        let namesakes = table.context.earlierTables?[table.model.name] ?? []
        let earlier = namesakes.count == 1 ? namesakes.first : namesakes.first { $0.folder == table.model.folder }
        guard let earlier else { return }
        for (index, entry) in table.model.entries.enumerated() where entry.shouldTranslate {
            guard let old = earlier[entry.key],
                let oldSource = earlier.sourceText(of: old),
                oldSource.hasText,
                table.model.sourceText(of: entry)?.hasSameWording(as: oldSource) == false
            else { continue }
            table.forEachTranslation(of: entry) { translation, _ in
                guard let first = translation.first,
                    translation.hasText,
                    old[translation.language]?.hasSameText(as: translation) == true,
                    !translation.contains(where: { $0.state.awaitsReview || $0.state == .new })
                else { return }
                report.add(
                    entry, in: table, translation, first,
                    remedy: .markForReview(table.id(ofEntry: index), translation.language),
                    "was not updated when the source text changed from \((oldSource.first?.text ?? .empty).quoted)")
            }
        }
    }
}
