import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Takes declarations to their feature's file. Their symbols stay, so no use changes.
struct DeclarationMoves {
    let project: Project
    let usage: Usage

    func add(_ moves: [(declaration: Int, fileName: String)], to transaction: inout Transaction) {
        let sources: OpenSources = transaction.code.sources
        let names: [Int: String] = Dictionary(moves) { first, _ in first }
        // For each type around a key of these files: where its keys go, if all go to one place.
        var goals: [Declaration: Set<String?>] = [:]
        let files = Set(names.keys.map { usage.declarations[$0].file })
        for (number, declaration) in usage.declarations.enumerated() where files.contains(declaration.file) {
            for type in sources.statement(of: declaration).ancestors { goals[type, default: []].insert(names[number]) }
        }
        var moved: Set<Declaration> = []
        for (number, name) in moves {
            let declaration: KeyDeclaration = usage.declarations[number]
            let member: Declaration = sources.statement(of: declaration)
            let whole: Declaration =
                member.ancestors.prefix { $0.kind != .typeExtension && $0.typePath.count > 1 && goals[$0] == [name] }
                .last ?? member
            guard moved.insert(whole).inserted else { continue }
            do {
                try move(whole, holding: declaration, toFile: name, in: &transaction)
            } catch {
                transaction.account.notices += (error as? L10nError)?.problems ?? []
            }
        }
    }

    private func move(
        _ whole: Declaration, holding key: KeyDeclaration, toFile name: String, in transaction: inout Transaction
    ) throws {
        let origin: SourceFile = project.sources[key.file]
        let targets: [Builds.TargetID] = project.builds.targets(of: origin.path)
        let file: Int? = project.sources.firstIndex {
            NamingCheck.isSameFeature(ByteString($0.path.fileName), ByteString(name)) && $0.bundle == origin.bundle
        }
        let beside: Table? = key.entries.first.map { project.tables[$0.table] }.flatMap {
            $0.bundle == origin.bundle && $0.name != Table.defaultName ? $0 : nil
        }
        let symbol: [String] = whole.kind.isType ? whole.typePath : key.symbol
        let place = Convention.Place(
            symbol: symbol, file: file, newFilePath: (beside?.folder ?? origin.path.folder).appendingPath(name),
            neighbour: key)
        let spot = try InsertionSpot(place, moving: key, sources: transaction.code.sources)
        let obstacle: Problem? =
            spot.file == key.file
            ? Problem("it is inside an #if", at: key.location)
            : Set(project.builds.targets(of: spot.path)).isSuperset(of: file == nil ? [] : targets)
                ? spot.obstacle(toMoving: whole, of: key)
                : Problem("\(name) is not in all of its targets", at: key.location)
        if let obstacle {
            throw L10nError.refusal("\(key.name) cannot move to \(name): \(obstacle.message)", at: obstacle.location)
        }
        // An edit that is refused halfway must leave nothing behind.
        var code: SwiftEditor = transaction.code
        try code.place(
            try code.cut(whole, inFile: key.file, applying: spot.accessSplices(for: whole)), at: spot, from: key.file)
        transaction.code = code
        if !targets.isEmpty { transaction.intent.targets[spot.path] = targets }
        transaction.account.summary.append("\(spot.path): take \(SwiftSpelling.path(symbol)) from \(origin.path)")
    }
}
