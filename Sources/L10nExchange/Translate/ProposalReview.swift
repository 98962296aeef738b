import L10nChecks
import L10nEditing
import L10nModel
import L10nText
import L10nUsage

/// Checks a machine's texts as an import is checked, and then by the rules about a single text, since nobody has read them.
package struct ProposalReview: Sendable {
    private let project: Project
    /// Only Xcode 27 is known to read `machine_translated`, so a project gets that state only if it has it already.
    private let state: TextState
    private let rules: [String]

    package init(_ project: Project) {
        self.project = project
        let hasMachineState = project.tables.contains { table in
            table.entries.contains { entry in
                guard entry.localizations.traits.contains(.awaitsReview) else { return false }
                return entry.localizations.joined().contains { $0.state == .machineTranslated }
            }
        }
        state = hasMachineState ? .machineTranslated : .needsReview
        rules = Rules.aboutOneText.filter { project.settings.rules[$0] != .some(nil) }
    }

    /// A sentence that names the key. Nil if the texts can be stored.
    package func fault(of proposal: Proposal) -> String? {
        let gap = proposal.gap
        let entry = project[gap.id]
        guard entry.shouldTranslate else { return "\(entry.key.quoted) is marked as not to be translated" }
        for unit in proposal.units {
            let original = gap.source.counterpart(of: unit.path)?.text ?? .empty
            if unit.text.trimmed.isEmpty, !original.trimmed.isEmpty {
                return sentence(gap, unit.path, "is blank")
            }
            if unit.text != original, unit.text.isIdentifier, project.tables[gap.id.table].index(of: unit.text) != nil {
                return sentence(gap, unit.path, "is the name of a key")
            }
            if let fault = AddedMarkup.fault(in: unit.text, source: gap.source.map(\.text)) {
                return sentence(gap, unit.path, fault)
            }
            let addedControl = unit.text.string.unicodeScalars.first { scalar in
                Self.isControl(scalar) && !original.string.unicodeScalars.contains(scalar)
            }
            if let addedControl {
                return sentence(gap, unit.path, "has the control character \(String(addedControl).printable)")
            }
        }
        var importer = TableImport(table: project.tables[gap.id.table])
        importer.take(delivery(of: proposal))
        if let (path, reason) = importer.latestRejection {
            return sentence(gap, path, reason)
        }
        guard let result = importer.latestResult else { return importer.tally.notices.first?.message }
        let after = findings(with: result, in: gap)
        guard !after.isEmpty, let existing = entry[gap.language] else { return after.first }
        let before = findings(with: existing, in: gap)
        return after.first { !before.contains($0) }
    }

    package func sentence(_ gap: Gap, _ path: VariantPath, _ reason: String) -> String {
        "\(project[gap.id].key.quoted) in \(gap.language)\(path.suffix) \(reason)"
    }

    /// The changes that store the proposals, which must be without fault.
    package func draft(of proposals: [Proposal]) throws -> Draft {
        var transaction = Transaction(project)
        let proposalsByTable = Dictionary(grouping: proposals, by: \.gap.id.table)
        for (number, own) in proposalsByTable.sorted(by: { $0.key < $1.key }) {
            var importer = TableImport(table: project.tables[number])
            for proposal in own {
                importer.take(delivery(of: proposal))
            }
            transaction.add(importer.edits, to: .table(number))
        }
        return try transaction.draft()
    }

    private static func isControl(_ scalar: Unicode.Scalar) -> Bool {
        if scalar == "\n" || scalar == "\t" {
            return false
        }
        return scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint
    }

    private func delivery(of proposal: Proposal) -> Import.Delivery {
        let table = project.tables[proposal.gap.id.table]
        let entry = project[proposal.gap.id]
        let arrivals = proposal.units.map { text in
            var unit = TranslationUnit(name: entry.key, address: TranslationUnit.Address(entry.key, variant: text.path))
            unit.state = state
            return Import.Arrival(
                unit: unit, text: text.text, path: text.path, isStringsdictUnit: !table.isCatalog,
                location: table.location(of: entry))
        }
        return Import.Delivery(entry: proposal.gap.id.entry, language: proposal.gap.language, arrivals: arrivals)
    }

    /// What the rules say of a project that has only this entry.
    private func findings(with translation: Localization, in gap: Gap) -> [String] {
        guard !rules.isEmpty else { return [] }
        let table = project.tables[gap.id.table]
        var entry = project[gap.id]
        entry.localizations = LocalizationList([entry[table.sourceLanguage] ?? gap.source, translation])
        var contents = ProjectContents(settings: project.settings)
        contents.settings.rules = [:]
        contents.tables = [
            Table(
                name: table.name, folder: table.folder, files: table.files, sourceLanguage: table.sourceLanguage,
                entries: [entry], languages: [gap.language])
        ]
        let alone = Project(contents)
        let context = CheckContext(project: alone, usage: Usage(alone))
        guard let checker = try? Checker(context, only: rules) else { return [] }
        let findings = checker.run().findings.filter { finding in
            // Plural forms may arrive one at a time, so the error about missing ones is for the gate.
            let isAboutMissingForms = finding.rule == RuleID.pluralForms && finding.severity == .error
            return finding.language == gap.language.code && !isAboutMissingForms
        }
        return findings.map(\.message)
    }
}
