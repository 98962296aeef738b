import L10nModel
import L10nText

struct BrokenProject: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.brokenProject, severity: .error, harm: .build,
        summary: "Xcode cannot build a table as the project has it.",
        explanation: """
            A target lists a translation that is gone, or a catalog stands in an `.lproj` folder other than `mul.lproj`. It \
            is a warning where a whole table is absent, since a script may generate it, and for a project that cannot be \
            read, which is otherwise ignored.
            """,
        reported: .catalog(#""Cart": {}"#, named: "en.lproj/Localizable"), accepted: .catalog(#""Cart": {}"#))

    func check(_ table: CheckedTable, report: inout RuleReport) {
        let path = table.model.path
        guard table.model.isCatalog,
            path.folder.fileExtension == "lproj",
            path.folder.fileStem != "mul",
            !table.context.project.builds.leavesOut(path)
        else { return }
        report.add(
            "a catalog holds every language, so Xcode does not build it in an .lproj folder; move it to \(path.withoutLanguageFolder)",
            at: Location(path), table: table.model.name, tableIndex: table.index)
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let project = context.project
        for problem in project.brokenProjects {
            report.add(
                "this project is ignored, since it cannot be read: \(problem.message)",
                at: problem.location ?? Location(""), severity: .warning)
        }
        guard !project.builds.projects.isEmpty else { return }
        let allPaths = project.paths + project.absentFiles + project.links.keys
        let paths = Set(allPaths.filter(Self.isTable).map { $0.lowercased() })
        lazy var tables = Set(paths.map(\.withoutLanguageFolder))
        lazy var folders = Set(project.paths.map(\.folder))
        for xcode in project.builds.projects {
            var lines = LineCounter(xcode.text)
            let members = xcode.members.filter { Self.isTable($0.path) }
            for member in members.ordered(by: { $0.offset < $1.offset }) {
                let path = project.realPath(of: member.path).lowercased()
                guard !paths.contains(path), !paths.contains(member.path.lowercased()) else { continue }
                let hasSiblings = tables.contains(path.withoutLanguageFolder)
                guard hasSiblings || folders.contains(member.path.withoutLanguageFolder.folder) else { continue }
                report.add(
                    "\(member.path) is in the target \(xcode.targets[member.targets[0]].name), but is gone; restore it, or remove it in Xcode",
                    at: Location(xcode.path, lines.position(at: member.offset)), key: ByteString(member.path),
                    severity: hasSiblings ? nil : .warning)
            }
        }
    }

    private static func isTable(_ path: String) -> Bool {
        guard path.hasSuffix("strings") || path.hasSuffix("stringsdict") else { return false }
        return TableFile.Format(rawValue: path.fileExtension) != nil
    }
}
