import L10nModel
import L10nProgram
import L10nSyntax
import L10nText

/// What the walk finds behind lookups whose key is not known: keys that are derived on the way, and blind spots.
struct FlowEvidence {
    private(set) var keyEvidence: [KeyEvidence] = []
    private(set) var blindSpots: [PossibleBlindSpot] = []

    /// Only the `undecided` entries gain from a walk, so a lookup that reaches none of them is not followed.
    init(
        _ code: ProjectCode, index: KeyIndex, declared: KeyTypes, calls: [LookupCall], undecided: [EntryID],
        waivers: Waivers
    ) {
        let project = code.project
        let quickWalk = StringWalk(code, keyTypes: declared.valueTypes, stopsAtUnknownText: true)
        // Where no blind spot will shield them, all keys that the code derives must be found.
        let fullWalk = StringWalk(code, keyTypes: declared.valueTypes, stopsAtUnknownText: false)
        let undecidedTables = Set(undecided.map(\.table))
        var derived: [ByteString: Location] = [:]
        let scalars = undecided.map { project[$0].key }.filter {
            Double($0.string) != nil || Bool($0.string) != nil
        }
        for call in calls {
            let source = project.sources[call.file]
            let tables = index.tables(reachedBy: call.lookup, in: source)
            guard tables.contains(where: undecidedTables.contains) else { continue }
            let location = source.location(call.lookup.position)
            let strings = Self.strings(reaching: call, walk: waivers.bound(lookupAt: location) ? fullWalk : quickWalk)
            var open: [ByteString] = []
            for template in strings.templates where template.isDerived {
                if template.text.includes(byte: .hole), !template.text.isPattern {
                    open.append(template.text)
                } else if derived[template.text.lowercased] == nil {
                    derived[template.text.lowercased] = location
                }
            }
            if strings.mayBeScalar {
                derived.merge(scalars.map { ($0.lowercased, location) }) { first, _ in first }
            }
            guard !open.isEmpty else { continue }
            let origin = strings.unknown.flatMap(code.location).flatMap {
                $0.pathAndLine == location.pathAndLine ? nil : $0
            }
            blindSpots.append(
                PossibleBlindSpot(
                    .openLookup,
                    "the key of this lookup is not known until run time"
                        + (origin.map { ", and may come from \($0.pathAndLine)" } ?? ""),
                    at: location,
                    reach: .lookup(
                        tables: tables, keys: open.contains(.anyText) ? nil : open.map { Glob(holesIn: $0.lowercased) })
                ))
        }
        note(derived, for: undecided, in: project)
    }

    private static func strings(reaching call: LookupCall, walk: StringWalk) -> PossibleStrings {
        guard let argument = call.lookup.argument, let tree = walk.code.program.syntax(ofSource: call.file) else {
            return PossibleStrings(spelled: [call.lookup.key]).derived()
        }
        let flow = walk.code.flow
        let callee = tree.node(namedAt: call.lookup.callee.offset)
        let source: ValueSource? =
            switch argument.place {
            case .written(let range): tree.node(covering: range).map { .copy(.expression($0)) }
            case .receiver: callee.map { flow.sourceOfReceiver(at: $0, []) }
            case .unseen: callee.map { flow.sourceOfElements(givenTo: $0, []) }
            }
        let core = source.map(walk.start) ?? PossibleStrings(anythingFrom: nil)
        guard !argument.prefix.isEmpty || !argument.suffix.isEmpty else { return core }
        let start = PossibleStrings(spelled: [argument.prefix])
        return start.joined(with: core).joined(with: PossibleStrings(spelled: [argument.suffix]))
    }

    private mutating func note(_ derived: [ByteString: Location], for entries: [EntryID], in project: Project) {
        guard !derived.isEmpty else { return }
        let patterns = derived.keys.filter { $0.includes(byte: .hole) }.ordered()
        let matcher = PatternMatcher(patterns)
        for id in entries {
            let key = project[id].key.lowercased
            for text in [key] + matcher.patterns(matching: key).map({ patterns[$0] }) {
                if let location = derived[text] {
                    keyEvidence.append(KeyEvidence(entry: id, evidence: Evidence(.pattern, at: location)))
                }
            }
        }
    }
}
