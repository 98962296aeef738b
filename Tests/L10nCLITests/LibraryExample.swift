import L10nKit

/// Prunes dead keys, then returns what still stands in the way of a release.
func prepareRelease(in folder: String) throws -> [String] {
    let workspace = try Workspace(root: folder, languages: ["en", "es"])

    let plan = try workspace.planSync(prune: true)
    if plan.changedPaths.count > 20 { return ["Review this first:", plan.diff] }
    try plan.apply()

    return try workspace.check().findings
        .filter { $0.severity >= .warning }
        .map { "\($0.location.path): \($0.message)" }
}
