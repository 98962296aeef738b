import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Finds what a rename could change besides the key's name.
struct RenameRisks {
    let project: Project
    let usage: Usage
    let sources: OpenSources

    private var uses: KeyUses { KeyUses(project: project, usage: usage) }

    /// The lines that may use the key and cannot be rewritten, or that use its string for something else.
    func problems(renaming id: EntryID, movesSymbol: Bool) -> [Problem] {
        let key = project[id].key
        let mentions = uses.mentions(of: id).filter { $0.isCertain || !movesSymbol }
        let handled = Set(mentions.map(uses.location) + usage[id].calls.map(uses.location))
        var problems: [Problem] = []
        for line in uses.possibleUses(of: id) where !handled.contains(line.location) {
            if line.kind == .wholeType, !movesSymbol {
                continue
            }
            let message = "this line may use \(key.quoted) in a way that cannot be rewritten (\(line.kind.rawValue))"
            problems.append(Problem(message, at: line.location))
        }
        problems += nonKeyUses(of: id).map {
            Problem("the string \(key.quoted) has another job here, which would get the new name too", at: $0)
        }
        problems += OutsideMentions.find([id], in: project, usage: usage).values.map {
            Problem("this line may use \(key.quoted)", at: $0)
        }
        if usage[id].verdict == .external || usage.waivers.keep(key) {
            let table = Location(project.tables[id.table].path)
            problems.append(Problem("\(key.quoted) is used from outside the code", at: table))
        }
        return problems
    }

    /// The lines where the key's string also stands for something else.
    private func nonKeyUses(of id: EntryID) -> [Location] {
        var places = usage[id].calls.filter(\.lookup.hasOtherJob).map(uses.location)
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
