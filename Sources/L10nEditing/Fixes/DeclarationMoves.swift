import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Takes declarations to their feature's file. Their symbols stay, so no use changes.
struct DeclarationMoves {
    let project: Project
    let usage: Usage
    private let convention: Convention?

    init(project: Project, usage: Usage) {
        self.project = project
        self.usage = usage
        convention = Convention(project: project, usage: usage)
    }

    func add(_ moves: [(declaration: Int, fileName: String)], to transaction: inout Transaction) {
        let sources = transaction.code.sources
        let names = Dictionary(moves) { first, _ in first }
        // For each type around a key of these files: where its keys go, if all go to one place.
        var goals: [Declaration: Set<String?>] = [:]
        let files = Set(names.keys.map { usage.declarations[$0].file })
        for (number, declaration) in usage.declarations.enumerated() where files.contains(declaration.file) {
            for type in sources.statement(of: declaration).ancestors {
                goals[type, default: []].insert(names[number])
            }
        }
        var moved: Set<Declaration> = []
        for (number, name) in moves {
            let declaration = usage.declarations[number]
            let member = sources.statement(of: declaration)
            // A type moves as a whole if all its keys go to one file.
            let leavingTypes = member.ancestors.prefix {
                $0.kind != .typeExtension && $0.typePath.count > 1 && goals[$0] == [name]
            }
            let whole = leavingTypes.last ?? member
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
        let origin = project.sources[key.file]
        let targets = project.builds.targets(of: origin.path)
        let file = project.sources.firstIndex {
            NamingCheck.isSameFeature(ByteString($0.path.fileName), ByteString(name)) && $0.bundle == origin.bundle
        }
        var folder = origin.path.folder
        if let entry = key.entries.first {
            let table = project.tables[entry.table]
            if table.bundle == origin.bundle, table.name != Table.defaultName {
                folder = table.folder
            }
        }
        let symbol = whole.kind.isType ? whole.typePath : key.symbol
        let place = Convention.Place(
            symbol: symbol, file: file, newFilePath: folder.appendingPath(name), neighbour: key,
            bundle: convention?.seen(from: origin).bundle)
        let spot = try InsertionSpot(place, moving: key, sources: transaction.code.sources)
        let obstacle: Problem?
        if spot.file == key.file {
            obstacle = Problem("it is inside an #if", at: key.location)
        } else if file != nil, !Set(project.builds.targets(of: spot.path)).isSuperset(of: targets) {
            obstacle = Problem("\(name) is not in all of its targets", at: key.location)
        } else {
            obstacle = spot.obstacle(toMoving: whole, of: key)
        }
        if let obstacle {
            throw L10nError.refusal("\(key.name) cannot move to \(name): \(obstacle.message)", at: obstacle.location)
        }
        // An edit that is refused halfway must leave nothing behind.
        var code = transaction.code
        let block = try code.cut(whole, inFile: key.file, applying: spot.accessSplices(for: whole))
        try code.place(block, at: spot, from: key.file)
        transaction.code = code
        if !targets.isEmpty {
            transaction.intent.targets[spot.path] = targets
        }
        transaction.account.summary.append("\(spot.path): take \(SwiftSpelling.path(symbol)) from \(origin.path)")
    }
}
