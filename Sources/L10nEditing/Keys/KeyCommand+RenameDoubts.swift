import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// What a rename could change besides the key's name.
extension KeyCommand {
    mutating func requireRewritableUses(of id: EntryID, movesSymbol: Bool, force: Bool) throws {
        let key: ByteString = project.tables[id.table].entries[id.entry].key
        let mentions: [Mention] = usage[id].declarations.flatMap { usage.declarations[$0].mentions }
        let handled: Set<Location> = Set(
            mentions.filter { $0.isCertain || !movesSymbol }.map(location) + usage[id].calls.map(location))
        var doubts: [Problem] = possibleUses(of: id).filter {
            !handled.contains($0.location) && ($0.kind != .wholeType || movesSymbol)
        }.map {
            Problem(
                "this line may use \(key.quoted) in a way that cannot be rewritten (\($0.kind.rawValue))",
                at: $0.location)
        }
        doubts += otherJobs(of: id).map {
            Problem("the string \(key.quoted) has another job here, which would get the new name too", at: $0)
        }
        doubts += OutsideMentions.find([id], in: project, usage: usage).values.map {
            Problem("this line may use \(key.quoted)", at: $0)
        }
        if usage[id].verdict == .external || usage.waivers.keep(key) {
            doubts.append(
                Problem("\(key.quoted) is used from outside the code", at: Location(project.tables[id.table].path)))
        }
        guard force || doubts.isEmpty else {
            throw L10nError(
                .refusal,
                doubts + [
                    Problem("nothing was renamed; pass --force to rename it anyway, and mend those lines by hand")
                ])
        }
        transaction.account.notices += doubts
    }

    /// The lines where the key's string also stands for something else.
    private func otherJobs(of id: EntryID) -> [Location] {
        let constants: [KeyDeclaration] = usage[id].declarations.map { usage.declarations[$0] }.filter {
            $0.call == nil
        }
        return usage[id].calls.filter(\.lookup.hasOtherJob).map(location)
            + constants.flatMap { constant -> [Location] in
                let named: [Mention] = constant.mentions.filter {
                    NonKeyUses.namesSomething(sources[$0.file].expression(in: $0.reference.source.range))
                }
                guard project.member(of: constant).isOfOwnType else { return named.map(location) }
                return named.map(location)
                    + sources.bodies(ofType: Array(constant.symbol.dropLast())).flatMap(otherJobs)
            }
    }

    /// A raw value that is stored, or that names something.
    private func otherJobs(inFile file: Int, type: Declaration) -> [Location] {
        let isStored: Bool = type.inherited.contains { ["Codable", "Decodable", "Encodable"].contains($0) }
        let uses: [Name] =
            type.body?.usedNames.filter {
                $0.spells("rawValue") && $0.isValue && NonKeyUses.namesSomething($0.expression)
            } ?? []
        return ((isStored ? [type.whole.position] : []) + uses.map(\.position)).map {
            sources.location($0, inFile: file)
        }
    }

    /// The source text that must be stored for the app to go on showing it; nil if none need be.
    mutating func textToStore(for id: EntryID) throws -> ByteString? {
        let (table, entry): (Table, Entry) = (project.tables[id.table], project[id])
        let calls: [LookupCall] = usage[id].calls.filter { !project.sources[$0.file].isTest }
        let defaulted: [LookupCall] = calls.filter { $0.lookup.defaultValue != nil }
        guard !entry.key.isIdentifier, table.needsSourceText, calls.isEmpty || defaulted.count < calls.count else {
            return nil
        }
        let gaps: [String] = table.languages.filter { $0 != table.sourceLanguage && !entry.has($0) }.map(\.code)
        if !gaps.isEmpty {
            transaction.account.notices.append(
                Problem(
                    "\(gaps.joined(separator: ", ")) showed \(entry.key.quoted) for want of a translation, and may now show the new key; translate it",
                    at: table.location(of: entry)))
        }
        guard entry[table.sourceLanguage] == nil else { return nil }
        if let other = defaulted.first(where: { $0.lookup.defaultText != entry.key }) {
            throw L10nError.refusal(
                "this lookup shows its default value, and another shows \(entry.key.quoted) itself; give both the same default value first",
                at: location(of: other))
        }
        return entry.key
    }
}
