extension Builds {
    /// A table's target membership, which decides whether code finds the table in `Bundle.main`.
    package struct TableMembership: Sendable {
        fileprivate let builds: Builds
        fileprivate let targets: [TargetID]

        package func includes(_ target: TargetID) -> Bool {
            targets.contains(target)
        }

        /// The main bundles that run the file and do not copy the table. Empty where the projects do not tell.
        package func targetsWithoutTable(building path: String) -> [TargetID] {
            guard !targets.isEmpty else { return [] }
            guard let bundles = builds.mainBundles(of: path) else {
                // Which apps link a framework is not known, so one that copies the table is enough.
                let isLost = builds.isOnlyInLibraries(path) && !targets.contains { builds[$0].kind.isMainBundle }
                return isLost ? builds.possibleMainBundles(of: path) : []
            }
            return bundles.filter { !includes($0) }
        }

        /// Whether it is certain that no target which builds the file copies the table.
        package func isInNoTarget(building path: String) -> Bool {
            let lacking = targetsWithoutTable(building: path)
            return !lacking.isEmpty && lacking == builds.mainBundles(of: path)
        }
    }

    package func membership(of table: Table) -> TableMembership {
        TableMembership(builds: self, targets: targets(of: table))
    }
}
