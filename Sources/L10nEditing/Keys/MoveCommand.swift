import L10nFormats
import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// `l10n move`: takes keys to another table, and names that table at each use.
package struct MoveCommand {
    private let project: Project
    private let usage: Usage
    private let selector: KeySelector
    private let uses: KeyUses

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
        uses = KeyUses(project: project, usage: usage)
    }

    /// `goal` is a table's name or path. With `allowsPartial`, the keys that can move do so although others cannot.
    package func plan(_ patterns: [String], to goal: String, allowsPartial: Bool) throws -> Draft {
        let name = goal.tableName
        guard name.isSafeFileName else {
            throw L10nError.failure(
                "'\(goal)' cannot be the name of a table; give a name, or a path that ends in .xcstrings")
        }
        let matched = try selector.entries(matching: patterns).filter { project.tables[$0.table].name != name }
        guard let origin = matched.first?.table else { return Draft() }
        guard matched.allSatisfy({ $0.table == origin }) else {
            let paths = matched.map { project.tables[$0.table].path }.uniqued().joined(separator: " and ")
            throw L10nError.failure("these keys are in \(paths); choose one with --table")
        }

        var transaction = Transaction(project, usage: usage)
        let path = goal.isTablePath ? goal : nil
        let destination = try destination(named: name, path: path, from: origin, in: &transaction)
        let generated = GeneratedUses(usage: usage, sources: transaction.code.sources)
        var obstacles = obstacles(toMoving: matched, to: transaction.tables.table(at: destination)) {
            Array(generated.splices(for: $0, becoming: project[$0].key, inTable: name).keys)
        }
        for (id, location) in ResourceKeys.reads(of: matched, usage: usage) {
            let message = "its key is read here, and would be looked up in the old table; pass the resource itself"
            obstacles[id, default: []].append(Problem(message, at: location))
        }
        let newPath = transaction.tables.path(of: destination)
        transaction.code = try naming(
            table: Purpose.TableName(path: newPath), for: matched, in: transaction.code, generated: generated,
            obstacles: &obstacles)

        let moving = matched.filter { obstacles[$0] == nil }
        let problems = matched.flatMap { id in
            obstacles[id, default: []].map {
                Problem("\(project[id].key.quoted) cannot move: \($0.message)", at: $0.location)
            }
        }
        guard problems.isEmpty || (allowsPartial && !moving.isEmpty) else {
            var ending = "nothing was moved"
            if !moving.isEmpty {
                ending += "; pass --partial to move the other \(moving.count.counted("key"))"
            }
            throw L10nError(.refusal, problems + [Problem(ending)])
        }
        try transaction.move(moving.map { Transaction.Move(id: $0, key: project[$0].key, destination: destination) })
        transaction.account.summary.append(
            "\(project.tables[origin].path): move \(moving.count.counted("key")) to \(newPath)")
        transaction.account.shortfalls = problems
        return try transaction.draft()
    }

    /// Names the table in each call of the keys that can move. A key whose call cannot name it gets an obstacle.
    private func naming(
        table: Purpose.TableName, for ids: [EntryID], in original: SwiftEditor, generated: GeneratedUses,
        obstacles: inout [EntryID: [Problem]]
    ) throws -> SwiftEditor {
        // Two arms of a condition may share a call, so a key that stays can hold another back.
        while true {
            let moving = ids.filter { obstacles[$0] == nil }
            let rewriter = TableNaming(
                table: table.name, moving: moving.flatMap { usage[$0].calls }, sources: original.sources)
            var code = original
            for id in moving {
                let text = project[id].source(in: project.tables[id.table].sourceLanguage).fullText
                do {
                    let accessors = try generated.follow(id, to: project[id].key, in: table, code: &code)
                    for call in usage[id].calls where !accessors.contains(uses.location(of: call)) {
                        try code.edit(file: call.file, try rewriter.splices(for: call, text: text))
                    }
                } catch let error as L10nError {
                    obstacles[id] = error.problems
                }
            }
            if moving.allSatisfy({ obstacles[$0] == nil }) {
                return code
            }
        }
    }

    /// Finds or makes the table. A new one is of the kind of the old one, beside it and in its targets.
    private func destination(named name: String, path: String?, from origin: Int, in transaction: inout Transaction)
        throws -> TableDestination
    {
        let old = project.tables[origin]
        if let existing = try existingTable(named: name, path: path, beside: old) {
            return .table(existing)
        }
        let folder = path?.withoutLanguageFolder.folder ?? old.folder
        guard project.package(holding: folder.appendingPath(name)) == project.package(holding: old.path) else {
            throw L10nError.refusal(
                "\(folder) is in another bundle than \(old.path), where the code would not look; "
                    + "choose a path in the same one")
        }
        guard old.isCatalog || path?.fileExtension == TableFile.Format.catalog.rawValue else {
            return .newLegacy(name: name, beside: origin)
        }
        return try transaction.newCatalog(at: folder.appendingPath(name + ".xcstrings"))
    }

    /// The bundle's table of that name, if it has one. Throws if that cannot take the keys.
    private func existingTable(named name: String, path: String?, beside old: Table) throws -> Int? {
        let namesakes = project.tables.indices.filter {
            project.tables[$0].name == name && project.tables[$0].bundle == old.bundle
        }
        guard let first = namesakes.first else { return nil }
        let oldTargets = project.builds.targets(of: old)
        let fitting = namesakes.first { number in
            let table = project.tables[number]
            let isAtPath = path == nil || table.files.contains { $0.path == path }
            return isAtPath && oldTargets.allSatisfy(project.builds.membership(of: table).includes)
        }
        guard let fitting else {
            throw L10nError.refusal(
                "this table has that name, but is at another path or not in every target of \(old.path); "
                    + "choose another name", at: Location(project.tables[first].path))
        }
        let table = project.tables[fitting]
        guard table.sourceLanguage == old.sourceLanguage, table.role == .code else {
            throw L10nError.refusal(
                "this table has another source language, or is the system's; choose another", at: Location(table.path))
        }
        return fitting
    }

    /// `rewritten` gives a key's uses of generated symbols that can follow it.
    private func obstacles(toMoving ids: [EntryID], to target: Table?, rewritten: (EntryID) -> [Location]) -> [EntryID:
        [Problem]]
    {
        var obstacles = OutsideMentions.find(ids, in: project, usage: usage).mapValues {
            [Problem("this line may name it", at: $0)]
        }
        for id in ids where obstacles[id] == nil {
            let problems = doubts(aboutMoving: id, to: target, rewritten: rewritten(id))
            if !problems.isEmpty {
                obstacles[id] = problems
            }
        }
        return obstacles
    }

    /// What speaks against moving a key; nothing if every use of it is a call that names its table.
    private func doubts(aboutMoving id: EntryID, to target: Table?, rewritten: [Location]) -> [Problem] {
        let table = project.tables[id.table]
        let key = usage[id]
        if let target, let twin = target[project[id].key] {
            let message = "\(target.path) has it already; remove one with `l10n remove`"
            return [Problem(message, at: target.location(of: twin))]
        }
        for declaration in uses.declarations(of: id) {
            if declaration.isConventional {
                let message = "in the convention a key's feature is its table; use `l10n rename`"
                return [Problem(message, at: declaration.location)]
            }
            if declaration.call == nil {
                return [Problem("its declaration names no table", at: declaration.location)]
            }
        }
        if key.verdict == .external || key.verdict == .uncertain {
            let message = "code that is not in sight may look it up: \(key.reason ?? "")"
            return [Problem(message, at: table.location(of: project[id]))]
        }

        let calls = key.calls.map(uses.location)
        let handled = Set(calls + uses.mentionPlaces(of: id) + rewritten)
        var doubts: [Problem] = []
        for line in uses.possibleUses(of: id) where !handled.contains(line.location) && !line.isTest {
            if line.kind == .wholeType, !key.declarations.isEmpty {
                continue
            }
            doubts.append(
                Problem("this line may look it up in \(table.name), \(line.kind.way)", at: line.location))
        }
        let callsOfNamesakes = Set(usage.namesakes(of: id).flatMap { usage[$0].calls }.map(uses.location))
        for call in calls where callsOfNamesakes.contains(call) {
            doubts.append(Problem("this lookup may also read another table", at: call))
        }
        return doubts
    }
}
