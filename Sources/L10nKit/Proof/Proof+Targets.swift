import L10nModel
import L10nText
import L10nUsage

/// Each target has the declarations and the tables that its code needs, also the code that the edit has written.
extension Proof {
    private struct Need: Hashable {
        enum Kind {
            case declaration, table
        }

        let kind: Kind
        let path: String
        let target: Builds.TargetID
    }

    private typealias UnmetNeed = (need: Need, problem: Problem)

    /// A file that lacked something in a target before may well never run there.
    func unmetNeeds() -> [Problem] {
        guard !purpose.leavesProjectToUser, !after.project.builds.projects.isEmpty, after.project.codeFileCount > 0
        else { return [] }
        let unmet = Self.unbuiltDeclarations(in: after) + Self.uncopiedTables(of: readersAfter.value)
        guard !unmet.isEmpty else { return [] }
        let unmetBefore = Self.unbuiltDeclarations(in: before) + Self.uncopiedTables(of: readersBefore.value)
        var known = Set(unmetBefore.map(\.need))
        // A key that code asked for in vain is no worse off in a table of another target.
        for missing in before.usage.missingKeys where missing.key.isIdentifier {
            let path = missing.location.path
            known.formUnion(before.project.builds.targets(of: path).map { Need(kind: .table, path: path, target: $0) })
        }
        // A line that named an accessor before it was there is no worse off either.
        let waiting = placesThatGainAccessors()
        let new = unmet.filter { $0.problem.location.map(waiting.contains) != true }
        return new.filter { known.insert($0.need).inserted }.map(\.problem)
    }

    /// A folder that is copied as it is has a bundle of its own, and no catalog in it is compiled.
    func crossedFolders() -> [Problem] {
        let oldPaths = Set(before.project.tables.map(\.path))
        let newCatalogs = after.project.tables.filter { $0.isCatalog && !oldPaths.contains($0.path) }
        var problems = newCatalogs.compactMap { catalog in
            after.project.builds.copiedFolder(holding: catalog.path).map {
                Problem(
                    "\($0) is copied as it is, so no catalog in it is compiled; choose a path outside it",
                    at: Location(catalog.path))
            }
        }
        for id in purpose.moves.keys {
            guard let successor = entry(after: id) else { continue }
            let oldPath = before.project.tables[id.table].path
            let newPath = after.project.tables[successor.table].path
            let oldFolder = before.project.builds.copiedFolder(holding: oldPath)
            guard oldFolder != after.project.builds.copiedFolder(holding: newPath) else { continue }
            problems.append(
                Problem(
                    "this table is in another bundle than \(oldPath), where the code would not look; choose one in the same",
                    at: Location(newPath)))
        }
        return problems.uniqued().sorted { $0.description < $1.description }
    }

    private static func unbuiltDeclarations(in snapshot: Snapshot) -> [UnmetNeed] {
        let builds = snapshot.project.builds
        var unmet: [UnmetNeed] = []
        for (_, namesakes) in snapshot.usage.declarations.grouped(by: \.symbol) {
            // What a framework or a package builds, any target may import.
            let homes = namesakes.map { builds.mainBundles(of: $0.location.path) }
            guard !homes.contains(nil) else { continue }
            let builders = Set(homes.compactMap { $0 }.joined())
            let declaration = namesakes[0]
            for mention in declaration.mentions where mention.isCertain {
                let file = snapshot.project.sources[mention.file]
                for target in builds.mainBundles(of: file.path) ?? [] where !builders.contains(target) {
                    let message =
                        "the target \(builds[target].name) would need \(declaration.name) here, but does not build "
                        + "\(declaration.location.path); add that file to it in Xcode first"
                    let problem = Problem(message, at: file.location(mention.reference.position))
                    unmet.append((Need(kind: .declaration, path: file.path, target: target), problem))
                }
            }
        }
        return unmet
    }

    /// Finds the lines where a target would show an identifier for want of a table. A sentence shows as it did.
    private static func uncopiedTables(of readers: Readers) -> [UnmetNeed] {
        let project = readers.project
        var unmet: [UnmetNeed] = []
        for id in project.entryIDs where project[id].key.isIdentifier {
            let key = readers.usage[id]
            let table = project.tables[id.table]
            guard !key.calls.isEmpty, key.calls.allSatisfy({ $0.lookup.bundle == .main }) else { continue }
            for line in key.ownEvidence where line.isProof && !line.isTest {
                let path = line.location.path
                for target in readers.memberships[id.table].targetsWithoutTable(building: path) {
                    let hasOwnCopy = readers.usage.namesakes(of: id).contains {
                        project.tables[$0.table].name == table.name && readers.memberships[$0.table].includes(target)
                    }
                    guard !hasOwnCopy else { continue }
                    let message =
                        "the target \(project.builds[target].name) would show \(project[id].key.quoted) here, "
                        + "since it does not copy \(table.path); add that table to it in Xcode first, or choose another"
                    unmet.append((Need(kind: .table, path: path, target: target), Problem(message, at: line.location)))
                }
            }
        }
        return unmet
    }
}
