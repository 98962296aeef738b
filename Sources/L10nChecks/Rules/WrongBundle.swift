import L10nModel
import L10nText
import L10nUsage

struct WrongBundle: Rule {
    let info: RuleInfo = RuleInfo(
        id: RuleID.wrongBundle, severity: .warning, harm: .text,
        summary: "Code looks for a key in a bundle that does not have its table.",
        explanation: """
            Without a bundle, a lookup reads the app's tables, even from inside a package, and the text is never \
            translated; pass `bundle: .module`, or a framework's own bundle. An extension is a main bundle of its own, so its target must copy the \
            table too. That is an error where the extension would show an identifier.
            """,
        reported: .catalog(
            #""Next": {}"#, named: "Sources/Kit/Localizable",
            with: ["Package.swift": Self.manifest, "Sources/Kit/Next.swift": #"let next = Text("Next")"#]),
        accepted: .catalog(
            #""Next": {}"#, named: "Sources/Kit/Localizable",
            with: [
                "Package.swift": Self.manifest, "Sources/Kit/Next.swift": #"let next = Text("Next", bundle: .module)"#,
            ]))

    private static let manifest: String = #"let package = Package(name: "Kit", targets: [.target(name: "Kit")])"#

    func check(_ context: CheckContext, report: inout RuleReport) {
        for (call, id) in context.usage.wrongBundleCalls {
            let table = context.project.tables[id.table]
            let key = table.entries[id.entry].key
            report.add(
                "\(key.quoted) is looked up in the main bundle, but only \(table.path) has it; pass `bundle: .module`, through a Text if the view takes no bundle",
                at: context.project.sources[call.file].location(call.lookup.position), key: key, table: table.name,
                tableIndex: id.table)
        }
        for missing in context.usage.missingKeys where missing.isUndefined && missing.lacksBundle {
            let name = missing.lookup?.table.name
            report.add(
                "\(missing.key.quoted) is looked up in the main bundle, which has no table \(name ?? ""); pass the framework's bundle, and run `l10n sync`",
                at: missing.location, key: missing.key, table: name)
        }
    }

    /// An extension is its own main bundle. A file that several targets share may never run in some of them.
    func check(_ table: CheckedTable, report: inout RuleReport) {
        let project = table.context.project
        guard !project.builds.targets(of: table.model).isEmpty else { return }
        let holders = table.context.targetsByTableName.value[table.model.name] ?? []
        let kinds = holders.map { project.builds[$0].kind }
        guard kinds.contains(where: \.isMainBundle) || !kinds.contains(.library) else {
            return checkFramework(table, report: &report)
        }
        var reported: Set<Builds.TargetID> = []
        for index in table.usage.indices {
            for call in table.usage[index].calls where call.lookup.bundle == .main && call.lookup.isCertain {
                guard !call.lookup.isInPreview, call.lookup.key.hasWords else { continue }
                let file = project.sources[call.file]
                guard !file.isTest,
                    let readers = project.builds.mainBundles(of: file.path),
                    holders.isDisjoint(with: readers),
                    holders.contains(where: { $0.project == readers[0].project }),
                    reported.insert(readers[0]).inserted
                else { continue }
                let showsKey = call.lookup.key.isIdentifier && call.lookup.defaultValue == nil
                report.add(
                    table.model.entries[index], in: table, at: file.location(call.lookup.position),
                    severity: showsKey ? .error : .warning,
                    "is read in the target \(project.builds[readers[0]].name), which does not copy \(table.model.path); add the table to that target"
                )
            }
        }
    }

    /// For a table that only frameworks copy, which is in no main bundle.
    private func checkFramework(_ table: CheckedTable, report: inout RuleReport) {
        let project = table.context.project
        for index in table.usage.indices {
            let wrong = table.usage[index].calls.first { call in
                let file = project.sources[call.file]
                guard call.lookup.bundle == .main, call.lookup.table != .unknown, call.lookup.isCertain,
                    call.lookup.key.hasWords
                else { return false }
                return !file.isTest && !call.lookup.isInPreview
                    && !project.builds.possibleMainBundles(of: file.path).isEmpty
            }
            guard let wrong, let holder = project.builds.targets(of: table.model).first else { continue }
            let file = project.sources[wrong.file]
            let advice = file.kind == .swift ? "pass `bundle: Bundle(for:)`" : "use NSLocalizedStringFromTableInBundle"
            report.add(
                table.model.entries[index], in: table, at: file.location(wrong.lookup.position),
                "is looked up in the main bundle, but only \(project.builds[holder].name) copies \(table.model.path); \(advice) with that bundle"
            )
        }
    }
}
