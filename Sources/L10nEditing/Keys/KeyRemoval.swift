import L10nFormats
import L10nModel
import L10nSyntax
import L10nUsage

/// Works out which keys can go together with their declarations, so that the app still compiles.
struct KeyRemoval {
    /// A member or a type, by its place in its file.
    private struct Slot: Hashable {
        let file: Int
        let index: Int
    }

    private let project: Project
    private let usage: Usage
    private let accessors: [AccessorSet]
    private(set) var removable: [EntryID]
    /// Why each of the other keys must stay.
    private(set) var obstacles: [EntryID: Problem] = [:]

    init(project: Project, usage: Usage, accessors: [AccessorSet], wanted: [EntryID]) {
        self.accessors = accessors
        self.project = project
        self.usage = usage
        removable = wanted
        guard !wanted.isEmpty else { return }
        let byMember = Dictionary(grouping: usage.declarations) {
            Slot(file: $0.file, index: $0.member)
        }
        // Keeping one key can hold back another that shares its declaration.
        while true {
            let going = Set(removable)
            let leavingCases = leavingCaseCounts()
            for id in removable {
                let ofDeclarations = usage[id].declarations.compactMap {
                    obstacle(to: usage.declarations[$0], going: going, byMember: byMember, leavingCases: leavingCases)
                }
                obstacles[id] = excludedFile(holding: id) ?? ofDeclarations.first
            }
            removable.removeAll { obstacles[$0] != nil }
            if removable.count == going.count {
                return
            }
        }
    }

    var declarations: [KeyDeclaration] {
        removable.flatMap { usage[$0].declarations }.uniqued().map { usage.declarations[$0] }
    }

    /// For each enum, how many of the cases that every build sees would go.
    private func leavingCaseCounts() -> [Slot: Int] {
        var counts: [Slot: Int] = [:]
        for declaration in declarations {
            let member = project.member(of: declaration)
            guard member.isCase, !member.isConditional else { continue }
            counts[Slot(file: declaration.file, index: member.scope), default: 0] += 1
        }
        return counts
    }

    private func excludedFile(holding id: EntryID) -> Problem? {
        let table = project.tables[id.table]
        guard !table.isCatalog, !project.settings.exclude.isEmpty else { return nil }
        let entry = table.entries[id.entry]
        let files = entry.localizations.compactMap(table.file(of:))
        guard let file = files.first(where: { project.settings.excludes($0.path) }) else { return nil }
        return Problem("\(file.path) has it too, and is excluded", at: table.location(of: entry))
    }

    private func obstacle(
        to declaration: KeyDeclaration, going: Set<EntryID>, byMember: [Slot: [KeyDeclaration]],
        leavingCases: [Slot: Int]
    ) -> Problem? {
        let file = project.sources[declaration.file]
        let member = file.members[declaration.member]
        func obstacle(_ message: String) -> Problem {
            Problem(message, at: declaration.location)
        }
        if file.isGenerated, accessors.holding(declaration) == nil {
            return obstacle("it is declared in a generated file; use `l10n remove --force`, then run the generator")
        }
        if let mention = declaration.mentions.first {
            return Problem(
                "this line names \(declaration.name)",
                at: project.sources[mention.file].location(mention.reference.position))
        }
        // A generated file goes with its table, wherever it is.
        for path in (file.isGenerated ? [] : [file.path])
            + declaration.registryMentions.map({ project.sources[$0.file].path })
        where !project.isSelected(path) {
            return obstacle("\(path) would have to change, and it is excluded or outside the given paths")
        }
        if declaration.registryMentions.contains(where: { project.sources[$0.file].isGenerated }) {
            return obstacle("a generated file lists it")
        }
        let shared = byMember[Slot(file: declaration.file, index: declaration.member)] ?? []
        if !shared.allSatisfy({ !$0.entries.isEmpty && $0.entries.allSatisfy(going.contains) }) {
            return obstacle("\(declaration.name) also stands for an entry that stays")
        }
        guard member.isCase else { return nil }
        let caseCount = file.scopes[member.scope].unconditionalCaseCount
        let leavingCount = leavingCases[Slot(file: declaration.file, index: member.scope)] ?? 0
        if leavingCount >= caseCount, !member.isConditional || caseCount == 0 {
            return obstacle("an enum with raw values cannot be left without a case")
        }
        return nil
    }
}
