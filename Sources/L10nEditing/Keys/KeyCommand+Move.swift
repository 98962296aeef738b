import L10nFormats
import L10nModel
import L10nText
import L10nUsage

extension KeyCommand {
    /// `goal` is a table's name or path. With `allowsPartial`, the keys that can move do so although others cannot.
    package mutating func move(_ patterns: [String], to goal: String, allowsPartial: Bool) throws -> Draft {
        let name: String = TableFile.Format(rawValue: goal.fileExtension) == nil ? goal : goal.fileStem
        guard name.isSafeFileName else {
            throw L10nError.failure(
                "'\(goal)' cannot be the name of a table; give a name, or a path that ends in .xcstrings")
        }
        let matched: [EntryID] = try selector.entries(matching: patterns).filter {
            project.tables[$0.table].name != name
        }
        guard let from = matched.first?.table else { return Draft() }
        guard matched.allSatisfy({ $0.table == from }) else {
            throw L10nError.failure(
                "these keys are in \(matched.map { project.tables[$0.table].path }.uniqued().joined(separator: " and ")); choose one with --table"
            )
        }
        let destination: TableDestination = try destination(named: name, path: name == goal ? nil : goal, from: from)
        let (table, target): (Table, Table?) = (project.tables[from], transaction.tables.table(at: destination))
        var obstacles: [EntryID: [Problem]] = OutsideMentions.find(matched, in: project, usage: usage).mapValues {
            [Problem("this line may name it", at: $0)]
        }
        for id in matched { obstacles[id] = obstacles[id] ?? doubts(aboutMoving: id, to: target) }
        // Two arms of a condition may share a call, so a key that stays can hold another back.
        var (moving, count): ([EntryID], Int) = (matched, 0)
        var code: SwiftEditor = transaction.code
        while moving.count != count {
            (moving, code) = (matched.filter { obstacles[$0] == nil }, transaction.code)
            count = moving.count
            let rewriter = TableNaming(table: name, moving: moving.flatMap { usage[$0].calls }, sources: sources)
            for id in moving {
                do {
                    for call in usage[id].calls {
                        try code.edit(
                            file: call.file,
                            try rewriter.splices(for: call, text: project[id].source(in: table.sourceLanguage).fullText)
                        )
                    }
                } catch let error as L10nError {
                    obstacles[id] = error.problems
                }
            }
            moving.removeAll { obstacles[$0] != nil }
        }
        let problems: [Problem] = matched.flatMap { id in
            (obstacles[id] ?? []).map {
                Problem("\(project[id].key.quoted) cannot move: \($0.message)", at: $0.location)
            }
        }
        guard problems.isEmpty || (allowsPartial && !moving.isEmpty) else {
            throw L10nError(
                .refusal,
                problems + [
                    Problem(
                        "nothing was moved"
                            + (moving.isEmpty
                                ? "" : "; pass --partial to move the other \(moving.count.counted("key"))"))
                ])
        }
        transaction.code = code
        try transaction.move(moving.map { ($0, project[$0].key) }, to: destination)
        transaction.account.summary.append(
            "\(table.path): move \(moving.count.counted("key")) to \(transaction.tables.path(of: destination))")
        transaction.account.shortfalls = problems
        return try transaction.draft()
    }

    /// A new table is of the kind of the old one, beside it and in its targets.
    private mutating func destination(named name: String, path: String?, from: Int) throws -> TableDestination {
        let (old, builds): (Table, Builds) = (project.tables[from], project.builds)
        let namesakes: [Int] = project.tables.indices.filter {
            project.tables[$0].name == name && project.tables[$0].bundle == old.bundle
        }
        let fitting: [Int] = namesakes.filter { number in
            path.map { path in project.tables[number].files.contains { $0.path == path } } ?? true
        }
        if let number = fitting.first(where: {
            Set(builds.targets(of: project.tables[$0])).isSuperset(of: builds.targets(of: old))
        }) {
            guard project.tables[number].sourceLanguage == old.sourceLanguage, project.tables[number].role == .code
            else {
                throw L10nError.refusal(
                    "this table has another source language, or is the system's; choose another",
                    at: Location(project.tables[number].path))
            }
            return .table(number)
        }
        if let other = namesakes.first {
            throw L10nError.refusal(
                "this table has that name, but is at another path or not in every target of \(old.path); choose another name",
                at: Location(project.tables[other].path))
        }
        let folder: String = path.map(\.withoutLanguageFolder.folder) ?? old.folder
        guard project.package(holding: folder.appendingPath(name)) == project.package(holding: old.path) else {
            throw L10nError.refusal(
                "\(folder) is in another bundle than \(old.path), where the code would not look; choose a path in the same one"
            )
        }
        guard old.isCatalog || path?.fileExtension == TableFile.Format.catalog.rawValue else {
            return .newLegacy(name: name, beside: from)
        }
        return try newCatalog(at: folder.appendingPath(name + ".xcstrings"))
    }

    /// Nil if every use of the key is a call that names its table.
    private func doubts(aboutMoving id: EntryID, to target: Table?) -> [Problem]? {
        let (table, key): (Table, Usage.Key) = (project.tables[id.table], usage[id])
        let home: Location = table.location(of: project[id])
        if let target, let twin = target[project[id].key] {
            return [
                Problem("\(target.path) has it already; remove one with `l10n remove`", at: target.location(of: twin))
            ]
        }
        if let declaration = key.declarations.map({ usage.declarations[$0] }).first(where: {
            $0.isConventional || $0.call == nil
        }) {
            let reason: String =
                declaration.isConventional
                ? "in the convention a key's feature is its table; use `l10n rename`" : "its declaration names no table"
            return [Problem(reason, at: declaration.location)]
        }
        if key.verdict == .external || key.verdict == .uncertain {
            return [Problem("code that is not in sight may look it up: \(key.reason ?? "")", at: home)]
        }
        let handled = Set(
            key.calls.map(location) + key.declarations.flatMap { usage.declarations[$0].mentions }.map(location))
        let shared = Set(usage.namesakes(of: id).flatMap { usage[$0].calls }.map(location))
        let doubts: [Problem] =
            possibleUses(of: id).filter {
                !handled.contains($0.location) && !$0.isTest
                    && ($0.kind != .wholeType || key.declarations.isEmpty)
            }.map {
                Problem("this line may look it up in \(table.name) (\($0.kind.rawValue))", at: $0.location)
            }
            + key.calls.map(location).filter(shared.contains).map {
                Problem("this lookup may also read another table", at: $0)
            }
        return doubts.isEmpty ? nil : doubts
    }
}
