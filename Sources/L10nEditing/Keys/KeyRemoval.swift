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
    private(set) var removable: [EntryID]
    /// Why each of the other keys must stay.
    private(set) var obstacles: [EntryID: Problem] = [:]

    init(project: Project, usage: Usage, wanted: [EntryID]) {
        self.project = project
        self.usage = usage
        removable = wanted
        guard !wanted.isEmpty else { return }
        let byMember: [Slot: [KeyDeclaration]] = Dictionary(grouping: usage.declarations) {
            Slot(file: $0.file, index: $0.member)
        }
        // Keeping one key can hold back another that shares its declaration.
        while true {
            let going = Set(removable)
            let leavingCases: [Slot: Int] = declarations.filter {
                project.member(of: $0).isCase && !project.member(of: $0).isConditional
            }.reduce(into: [:]) {
                $0[Slot(file: $1.file, index: project.member(of: $1).scope), default: 0] += 1
            }
            for id in removable {
                obstacles[id] =
                    excludedFile(holding: id)
                    ?? usage[id].declarations.lazy.compactMap { [self] in
                        obstacle(
                            to: usage.declarations[$0], going: going, byMember: byMember, leavingCases: leavingCases)
                    }.first
            }
            removable.removeAll { obstacles[$0] != nil }
            if removable.count == going.count { return }
        }
    }

    var declarations: [KeyDeclaration] {
        removable.flatMap { usage[$0].declarations }.uniqued().map { usage.declarations[$0] }
    }

    private func excludedFile(holding id: EntryID) -> Problem? {
        let table: Table = project.tables[id.table]
        guard !table.isCatalog, !project.settings.exclude.isEmpty else { return nil }
        return table.entries[id.entry].localizations.lazy.compactMap(table.file(of:)).first {
            project.settings.excludes($0.path)
        }
        .map { Problem("\($0.path) has it too, and is excluded", at: table.location(of: table.entries[id.entry])) }
    }

    private func obstacle(
        to declaration: KeyDeclaration, going: Set<EntryID>, byMember: [Slot: [KeyDeclaration]],
        leavingCases: [Slot: Int]
    ) -> Problem? {
        let file: SourceFile = project.sources[declaration.file]
        let member: StaticMember = file.members[declaration.member]
        func obstacle(_ message: String) -> Problem { Problem(message, at: declaration.location) }
        if file.isGenerated {
            return obstacle("it is declared in a generated file; use `l10n remove --force`, then run the generator")
        }
        if let mention = declaration.mentions.first {
            return Problem(
                "this line names \(declaration.name)",
                at: project.sources[mention.file].location(mention.reference.position))
        }
        for path in [file.path] + declaration.registryMentions.map({ project.sources[$0.file].path })
        where !project.isSelected(path) {
            return obstacle("\(path) would have to change, and it is excluded or outside the given paths")
        }
        if declaration.registryMentions.contains(where: { project.sources[$0.file].isGenerated }) {
            return obstacle("a generated file lists it")
        }
        let shared: [KeyDeclaration] = byMember[Slot(file: declaration.file, index: declaration.member)] ?? []
        if !shared.allSatisfy({ !$0.entries.isEmpty && $0.entries.allSatisfy(going.contains) }) {
            return obstacle("\(declaration.name) also stands for an entry that stays")
        }
        if member.isCase, !member.isConditional || file.scopes[member.scope].unconditionalCaseCount == 0,
            leavingCases[Slot(file: declaration.file, index: member.scope)] ?? 0
                >= file.scopes[member.scope].unconditionalCaseCount
        {
            return obstacle("an enum with raw values cannot be left without a case")
        }
        return nil
    }
}
