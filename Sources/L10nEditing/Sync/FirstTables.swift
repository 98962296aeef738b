import L10nModel
import L10nText
import L10nUsage

/// The catalog that `sync` makes for an app or an extension that has no default table.
///
/// One that asks for keys of another target's table gets none, since it is most likely meant to copy that table.
struct FirstTables {
    private var paths: [Builds.TargetID: String] = [:]

    init(_ project: Project, usage: Usage) {
        let askers = usage.missingKeys.filter { $0.isUndefined && Self.target(of: $0) != nil }
        guard !askers.isEmpty else { return }
        let tables = project.tables.indices.filter { project.tables[$0].name == Table.defaultName }
        let calls = tables.flatMap { usage.keys[$0].flatMap(\.calls) }.filter { $0.lookup.key.hasWords }
        let borrowers = Set(
            calls.map(\.file).uniqued().flatMap { project.builds.targets(of: project.sources[$0].path) })
        let homes = CatalogHomes(project)
        for target in askers.compactMap(Self.target).uniqued() where !borrowers.contains(target) {
            paths[target] = homes.newPath(named: Table.defaultName, of: target)
        }
    }

    func path(for missing: MissingKey) -> String? {
        Self.target(of: missing).flatMap { paths[$0] }
    }

    private static func target(of missing: MissingKey) -> Builds.TargetID? {
        !missing.lacksBundle && missing.lookup?.table.name == Table.defaultName ? missing.targetWithoutTable : nil
    }
}
