import L10nModel
import L10nProgram
import L10nSyntax
import L10nUsage

/// The places where code takes the `key` out of a `LocalizedStringResource`, and so leaves its table and text behind.
package enum ResourceKeys {
    private static let name: UInt32 = Name.hash(of: "key")

    /// Where the key is shown in place of the text.
    package static func shown(in files: [Int], usage: Usage) -> [Location] {
        usage.code.update { code in
            let walk = ScreenWalk(code, usage: usage)
            return members(in: files, code: code).filter { walk.uses(of: $0).isShown }.compactMap(code.location)
        }
    }

    /// Where the key of one of the entries is looked up anew.
    package static func reads(of ids: [EntryID], usage: Usage) -> [EnglishHabits.Place] {
        usage.code.update { code in
            let values = TextValues(code, usage: usage)
            let walk = ScreenWalk(code, usage: usage)
            let wanted = Set(ids)
            return members(in: Array(code.project.sources.indices), code: code).flatMap {
                member -> [EnglishHabits.Place] in
                guard walk.uses(of: member).isLookedUp, let resource = member[.base],
                    let location = code.location(of: member)
                else { return [] }
                return values.entries(reaching: resource).filter(wanted.contains).map { ($0, location) }
            }
        }
    }

    private static func members(in files: [Int], code: ProjectCode) -> [SyntaxNode] {
        guard !code.program.sources(thatMayMention: "LocalizedStringResource").isEmpty else { return [] }
        let readers = files.filter { number in
            let file = code.project.sources[number]
            return file.nameFilter.mayContain(name) && file.memberNames.contains { $0.hash == name && !$0.isInPreview }
        }
        return readers.flatMap { code.program.syntax(ofSource: $0)?.nodes(named: "key") ?? [] }.filter { member in
            member.kind == .member && !code.isInPreview(member)
                && code.program.isLocalized(code.program.receiverType(of: member).withoutOptionals)
        }
    }
}
