import L10nFormats
import L10nModel
import L10nUsage

/// Works out which keys can go together with their declarations, so that the app still compiles.
struct KeyRemoval {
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
        let byMember: [[Int]: [Declaration]] = Dictionary(grouping: usage.declarations) { [$0.file, $0.member] }
        // Keeping one key can hold back another that shares its declaration.
        while true {
            let going: Set<EntryID> = Set(removable)
            let leaving: [Declaration] = declarations
            let leavingCases: [[Int]: Int] = Dictionary(
                leaving.compactMap { declaration in
                    let member: StaticMember = project.sources[declaration.file].members[declaration.member]
                    return member.caseList == nil ? nil : ([declaration.file, member.scope], 1)
                }, uniquingKeysWith: +)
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

    private var declarations: [Declaration] {
        removable.flatMap { usage[$0].declarations }.uniqued().map { usage.declarations[$0] }
    }

    func apply(to edits: inout TableEdits, code: inout SwiftEditor) {
        for id in removable {
            edits.add([TableEdit(project.tables[id.table].entries[id.entry].key, .remove)], to: .table(id.table))
        }
        code.remove(declarations)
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
        to declaration: Declaration, going: Set<EntryID>, byMember: [[Int]: [Declaration]], leavingCases: [[Int]: Int]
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
        let shared: [Declaration] = byMember[[declaration.file, declaration.member]] ?? []
        if !shared.allSatisfy({ !$0.entries.isEmpty && $0.entries.allSatisfy(going.contains) }) {
            return obstacle("\(declaration.name) also stands for an entry that stays")
        }
        if member.caseList != nil,
            leavingCases[[declaration.file, member.scope]] == file.scopes[member.scope].caseCount
        {
            return obstacle("an enum with raw values cannot be left without a case")
        }
        return nil
    }
}
