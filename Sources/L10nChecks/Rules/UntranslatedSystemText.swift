import L10nModel
import L10nScreen
import L10nText
import L10nUsage

struct UntranslatedSystemText: Rule {
    let asksProgram: Bool = true
    let info: RuleInfo = RuleInfo(
        id: RuleID.untranslatedSystemText, severity: .warning, harm: .text,
        summary: "The system shows a text that no table has.",
        explanation: """
            In an app with several languages it stays in the source language: a permission text from `Info.plist` or the \
            build settings, an App Shortcut's phrases, or a text of an intent definition or of `Settings.bundle`. An empty \
            permission text is reported too. So is a text of a storyboard or a XIB, unless code replaces it; where that \
            cannot be told, it is a note. A file that is not localized at all is one finding. `l10n sync` adds what it can.
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["Info.plist": Self.plist]),
        accepted: .pair(
            "NSCameraUsageDescription", en: "Scan a coupon.", es: "Escanea un cupón.", table: "InfoPlist",
            with: ["Info.plist": Self.plist]))

    private static let plist: String =
        "<plist><dict><key>NSCameraUsageDescription</key><string>Scan a coupon.</string></dict></plist>"

    func check(_ context: CheckContext, report: inout RuleReport) {
        let system = SystemGaps(context.project)
        var reported: Set<[ByteString]> = []
        for gap in system.gaps {
            let text = gap.text
            // A file with no table at all is one finding.
            let isWhole = gap.tables.isEmpty && [.intent, .setting].contains(text.kind)
            guard reported.insert([ByteString(gap.location.path), isWhole ? .empty : text.key]).inserted else {
                continue
            }
            let mend =
                if gap.canBeSynced(in: context.project) {
                    "`l10n sync` adds it"
                } else {
                    "localize this file in Xcode"
                }
            let advice = gap.obstacle(in: context.project) ?? mend
            let first = text.texts[0]
            let fault =
                if isWhole {
                    "this file has no table \(text.table), so texts such as \(first.quoted) are never translated"
                } else if text.key == first || text.kind == .permission {
                    "\(text.key.quoted) is not in table \(text.table), so it is never translated"
                } else {
                    "\(first.quoted) (\(text.key)) is not in table \(text.table), so it is never translated"
                }
            report.add(
                "\(fault); \(advice)", at: gap.location, key: isWhole ? nil : text.key, table: text.table)
        }
        reportInterfaces(in: context, report: &report)
        for shown in system.all where shown.text.kind == .permission {
            reportEmpty(shown, in: context, reported: &reported, report: &report)
        }
    }

    private func reportInterfaces(in context: CheckContext, report: inout RuleReport) {
        guard context.presentLanguages.count > 1 else { return }
        for (number, gaps) in context.interfaceGaps.value.ordered(by: { $0.key < $1.key }) {
            let table = context.project.tables[number]
            guard table.unreadLanguages.isEmpty else { continue }
            let advice = table.isCatalog ? "`l10n sync` adds it" : "`l10n export --output Translations` sends it out"
            for gap in gaps {
                let key = gap.text.key
                report.add(
                    "\(gap.text.text.quoted) (\(key)) is not in table \(table.name), so it is never translated; \(advice)",
                    at: gap.location, key: key, table: table.name, severity: gap.isGuess ? .note : nil)
            }
        }
        for gap in InterfaceGaps(context.project, usage: context.usage, names: context.names).gapsOfUnlocalizedFiles() {
            report.add(
                "this file is not localized, so texts such as \(gap.text.text.quoted) are never translated; "
                    + "localize it in Xcode, or set them in code",
                at: gap.location, table: gap.location.path.fileStem, severity: gap.isGuess ? .note : nil)
        }
    }

    /// Reports empty permission texts. `missing-translation` has those of the required languages.
    private func reportEmpty(
        _ shown: ShownText, in context: CheckContext, reported: inout Set<[ByteString]>, report: inout RuleReport
    ) {
        let key = shown.text.key
        let entries: [(table: Table, entry: Entry)] = shown.tables.compactMap { index in
            let table = context.project.tables[index]
            return table[key].map { (table, $0) }
        }
        if shown.text.texts[0].trimmed.isEmpty,
            entries.isEmpty,
            reported.insert([ByteString(shown.location.path), key]).inserted
        {
            report.add(
                "\(key.quoted) is empty, and App Review asks for a reason; write one", at: shown.location, key: key,
                table: shown.text.table)
        }
        for (table, entry) in entries where reported.insert([ByteString(table.path), key]).inserted {
            for texts in entry.localizations
            where texts.language == table.sourceLanguage || !context.requiredLanguages.contains(texts.language) {
                guard let unit = texts.plain, unit.text.trimmed.isEmpty, unit.state != .new else { continue }
                report.add(
                    "\(key.quoted) is empty in \(texts.language), so the prompt gives no reason; translate it, or delete the line",
                    at: table.location(of: unit, in: texts), key: key, table: table.name, language: texts.language)
            }
        }
    }
}
