import L10nModel
import L10nUsage

/// Tells an edit which lines declare or may use a key.
struct KeyUses {
    let project: Project
    let usage: Usage

    func declarations(of id: EntryID) -> [KeyDeclaration] {
        usage[id].declarations.map { usage.declarations[$0] }
    }

    /// The places that name one of the key's declarations.
    func mentions(of id: EntryID) -> [Mention] {
        declarations(of: id).flatMap(\.mentions)
    }

    func mentionPlaces(of id: EntryID) -> [Location] {
        mentions(of: id).map(location)
    }

    /// The lines that may use the key. A mere likeness of names counts only where symbols are generated.
    func possibleUses(of id: EntryID) -> [Evidence] {
        let mentions = Set(mentionPlaces(of: id))
        let calls = Set(usage[id].calls.map(location))
        return usage[id].evidence.uniqued().filter { line in
            switch line.kind {
            case .name:
                (project.generatesSymbols && project[id].getsSymbol) || usage.hasUndeclaredSymbols
                    || mentions.contains(line.location)
            case .otherTable: calls.contains(line.location)
            default: true
            }
        }
    }

    func location(of mention: Mention) -> Location {
        project.sources[mention.file].location(mention.reference.position)
    }

    func location(of call: LookupCall) -> Location {
        project.sources[call.file].location(call.lookup.position)
    }
}
