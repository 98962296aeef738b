import L10nModel
import L10nText
import L10nUsage

struct UnshippedFile: Rule {
    let info: RuleInfo = RuleInfo(
        id: "unshipped-file", severity: .warning, summary: "A file of translations never reaches the app.",
        explanation: """
            It is in no target although the rest of its table is, or although a target's code or the system reads it; its language is not \
            among a project's `knownRegions` under `BUILD_ONLY_KNOWN_LOCALIZATIONS`; or its name or that of its folder is \
            misspelt. Add it to the target in Xcode, correct the name, or delete it. A table that nothing reads either is a \
            note, and so is a language that is less than half done.
            """,
        reported: .pair(en: "Cart", es: "Cesta", with: ["it.lproj/Localizable.strngs": #""cart.title" = "Carrello";"#]),
        accepted: .pair(en: "Cart", es: "Cesta", with: ["it.lproj/Localizable.strings": #""cart.title" = "Carrello";"#])
    )

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let project = table.context.project
        let model = table.model
        guard model.bundle == .app, !project.builds.projects.isEmpty else { return }
        let targets = project.builds.targets(of: model)
        guard let target = targets.first else { return reportWhole(table, report: &report) }
        // What a manifest leaves out, it leaves out on purpose.
        guard !project.builds.projects[target.project].isGenerated else { return }
        let known = project.builds.projects[target.project].languages
        for (language, file) in Self.filesInNoTarget(of: model, in: project) where known.contains(language) {
            report.add(
                "this file is in no target, so \(project.builds[target].name) ships without it; add it to \(file.fileName) in Xcode",
                at: Location(file), table: model.name, tableIndex: table.index, language: language)
        }

        guard targets.allSatisfy({ project.builds[$0].settings["BUILD_ONLY_KNOWN_LOCALIZATIONS"] == "YES" }) else {
            return
        }
        for language in model.languages where !known.contains(language) && language != .base {
            report.add(
                "\(language) is not among the project's knownRegions, and only those are built; add the language in Xcode",
                at: Location(model.path), table: model.name, tableIndex: table.index, language: language)
        }
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        reportUnknownLanguages(in: context.project, report: &report)
        reportMisspelt(in: context.project, report: &report)
    }

    private static func filesInNoTarget(of table: Table, in project: Project) -> [(language: Language, path: String)] {
        table.files.enumerated().compactMap { number, file in
            guard let language = file.language,
                project.builds.targets(of: file.path).isEmpty,
                table.entries.contains(where: { $0.localizations.hasText(fromFile: number) })
            else { return nil }
            return (language, file.path)
        }
    }

    /// A language that the project does not know is one finding, however many files it has.
    private func reportUnknownLanguages(in project: Project, report: inout RuleReport) {
        var files: [Language: [String]] = [:]
        for table in project.tables where table.bundle == .app {
            guard let target = project.builds.targets(of: table).first,
                !project.builds.projects[target.project].isGenerated
            else { continue }
            let known = project.builds.projects[target.project].languages
            for (language, path) in Self.filesInNoTarget(of: table, in: project) where !known.contains(language) {
                files[language, default: []].append(path)
            }
        }
        for (language, paths) in files {
            let others = paths.count > 1 ? " and \(paths.count - 1) more in \(language) are" : " is"
            report.add(
                "this file\(others) in no target, and the project does not have the language; add it in Xcode",
                at: Location(paths[0]), language: language, severity: isBarelyBegun(language, in: project) ? .note : nil
            )
        }
    }

    /// A translation service delivers such files long before a team wants to ship them.
    private func isBarelyBegun(_ language: Language, in project: Project) -> Bool {
        let entries = project.tables.filter { $0.role == .code }.flatMap(\.entries)
        return !Share.half.isReached(by: entries.count { $0.has(language) }, of: entries.count)
    }

    private func reportMisspelt(in project: Project, report: inout RuleReport) {
        let names = Dictionary(grouping: project.tables.filter { !$0.isCatalog }, by: \.folder)
        guard !names.isEmpty else { return }
        let present = Set(project.tables.flatMap { $0.files.map(\.path) } + project.brokenTables.flatMap(\.paths))
        let lone = Set(project.tables.filter { !$0.isCatalog && $0.files.count == 1 }.map(\.path))
        for path in project.paths where !present.contains(path) || lone.contains(path) {
            let folder = path.folder
            guard folder.utf8.contains(.dot), let tables = names[folder.folder] else { continue }
            guard let language = Language(validating: folder.fileStem) else { continue }
            let others = tables.filter { $0.files.count > 1 || $0.path != path }
            let fileNames = others.flatMap { $0.files.map(\.path.fileName).uniqued() }
            let gaps = fileNames.filter { name in
                !present.contains(folder.folder.appendingPath("\(folder.fileStem).lproj/\(name)"))
            }
            let spelling = ByteString(folder.fileExtension + "/" + path.fileName)
            let meant = gaps.first { name in
                Suggestion.distance(spelling, ByteString("lproj/" + name), limit: 2) != nil || path.fileStem == name
            }
            guard let meant else { continue }
            if present.contains(path), path.fileStem.lowercased() == meant.fileStem.lowercased() {
                continue
            }
            report.add(
                "this file is never read; did you mean \(folder.fileStem).lproj/\(meant)?", at: Location(path),
                language: language)
        }
    }

    /// Reports a table that is in no target. It is a left-over if no code reads it, or a like-named one ships.
    private func reportWhole(_ table: CheckedTable, report: inout RuleReport) {
        let project = table.context.project
        guard !table.context.ships(table.model) else { return }
        let namesakeShips = project.tables.contains {
            $0.name == table.model.name && !project.builds.targets(of: $0).isEmpty
        }
        let reader = table.usage.lazy.flatMap(\.calls).first { call in
            call.lookup.isCertain && project.builds.mainBundles(of: project.sources[call.file].path) != nil
        }
        if table.model.role == .infoPlist, !namesakeShips,
            table.model.entries.contains(where: { $0.localizations.count > 1 })
        {
            return report.add(
                "table InfoPlist is in no target, so the app's name and its prompts are never translated; add it to the app's target in Xcode",
                at: Location(table.model.path), table: table.model.name, tableIndex: table.index)
        }
        guard let reader, !namesakeShips else {
            return report.add(
                "table \(table.model.name) is in no target, so nothing in it fails the check; delete it, or add it to a target in Xcode",
                at: Location(table.model.path), table: table.model.name, tableIndex: table.index, severity: .note)
        }
        report.add(
            "table \(table.model.name) is in no target, but \(project.sources[reader.file].path) reads it; add it to that file's target in Xcode",
            at: Location(table.model.path), table: table.model.name, tableIndex: table.index)
    }
}
