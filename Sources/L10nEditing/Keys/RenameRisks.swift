import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Finds what a rename could change besides the key's name.
struct RenameRisks {
    private let project: Project
    private let usage: Usage
    private let sources: OpenSources
    private let outsideMentions: [EntryID: Location]

    private var uses: KeyUses { KeyUses(project: project, usage: usage) }

    init(renaming ids: [EntryID], usage: Usage, sources: OpenSources) {
        project = sources.project
        self.usage = usage
        self.sources = sources
        outsideMentions = OutsideMentions.find(ids, in: project, usage: usage)
    }

    /// The lines that may use the key and cannot be rewritten, or that use its string for something else.
    func problems(renaming id: EntryID, besides rewritten: [Location] = []) -> [Problem] {
        let key = project[id].key
        let movesSymbol = uses.declarations(of: id).contains {
            $0.isConventional || sources.accessors.holding($0) != nil
        }
        let mentions = uses.mentions(of: id).filter { $0.isCertain || !movesSymbol }
        let handled = Set(mentions.map(uses.location) + usage[id].calls.map(uses.location) + rewritten)
        var problems: [Problem] = []
        for line in uses.possibleUses(of: id) where !handled.contains(line.location) {
            if line.kind == .wholeType, !movesSymbol {
                continue
            }
            let message = "this line may use \(key.quoted) \(line.kind.way), which cannot be rewritten"
            problems.append(Problem(message, at: line.location))
        }
        problems += nonKeyUses(of: id).map {
            Problem("the string \(key.quoted) has another job here, which would get the new name too", at: $0)
        }
        if let line = outsideMentions[id] {
            problems.append(Problem("this line may use \(key.quoted)", at: line))
        }
        if usage[id].verdict == .external || usage.waivers.keep(key) {
            let table = Location(project.tables[id.table].path)
            problems.append(Problem("\(key.quoted) is used from outside the code", at: table))
        }
        return problems
    }

    /// The lines where the key's string also stands for something else.
    private func nonKeyUses(of id: EntryID) -> [Location] {
        // A generator would change the key in its own call, whatever that does with it.
        let calls = usage[id].calls.filter { $0.lookup.hasOtherJob && !project.sources[$0.file].isGenerated }
        var places = calls.map(uses.location)
        for constant in uses.declarations(of: id) where constant.call == nil {
            let naming = constant.mentions.filter {
                NonKeyUses.namesSomething(sources[$0.file].expression(in: $0.reference.source.range))
            }
            places += naming.map(uses.location)
            if project.member(of: constant).isOfOwnType {
                places += sources.bodies(ofType: Array(constant.symbol.dropLast())).flatMap(rawValueUses)
            }
        }
        return places
    }

    /// The places in a type where its raw value is stored, or names something.
    private func rawValueUses(inFile file: Int, type: Declaration) -> [Location] {
        var positions: [Position] = []
        if type.inherited.contains(where: { ["Codable", "Decodable", "Encodable"].contains($0) }) {
            positions.append(type.whole.position)
        }
        for name in type.body?.usedNames ?? [] where name.spells("rawValue") && name.isValue {
            if NonKeyUses.namesSomething(name.expression) {
                positions.append(name.position)
            }
        }
        return positions.map { sources.location($0, inFile: file) }
    }
}
