import L10nModel
import L10nScanner
import L10nText

/// What the calls that ask a table for a key say: uses, patterns, and keys that are missing or not known.
struct LookupEvidence: Sendable {
    private(set) var keyEvidence: [KeyEvidence] = []
    private(set) var calls: [(call: LookupCall, entry: EntryID)] = []
    private(set) var wrongBundleCalls: [(call: LookupCall, entry: EntryID)] = []
    private(set) var patterns: [KeyPattern] = []
    private(set) var missingKeys: [MissingKey] = []
    /// Those whose key has too little fixed text to be a pattern.
    private(set) var unknownKeys: [LookupCall] = []
    private(set) var builtSentences: [LookupCall] = []
    /// By key: its lookups that miss some table that has it.
    private(set) var otherTables: EvidenceBySubject<ByteString> = EvidenceBySubject()
    private let project: Project
    private let index: KeyIndex
    private let declared: KeyTypes
    private let callees: CalleeCheck
    /// Those that may have keys which only an unread translation lists.
    private let partlyReadTables: Set<Int>

    /// How far back a constant with no entry looks for a neighbour that has one.
    private static let neighbourLimit: Int = 256

    init(_ project: Project, index: KeyIndex, declared: KeyTypes, lookups: [[Lookup]], callees: CalleeCheck) {
        self.project = project
        self.index = index
        self.declared = declared
        self.callees = callees
        partlyReadTables = Set(
            project.tables.indices.filter {
                !project.tables[$0].unreadLanguages.isEmpty && !project.tables[$0].hasFullSource
            })
        for number in declared.declarations.indices {
            if let call = declared.declarations[number].call {
                note(call, resolution: declared.declarations[number].resolution, declaration: number)
            } else if declared.declarations[number].entries.isEmpty {
                noteMissingConstant(number)
            }
        }
        for (number, file) in project.sources.enumerated() where !lookups[number].isEmpty {
            // R.swift and Xcode write an accessor for every key, which is no use of any.
            let isAccessorFile =
                file.isGenerated && ["R.", "GeneratedStringSymbols"].contains(where: file.path.fileName.hasPrefix)
            for place in lookups[number].indices where !declared.declaringLookups[number].contains(place) {
                let lookup = lookups[number][place]
                if lookup.member.map(declared.declaringMembers[number].contains) == true {
                    continue
                }
                if lookup.form == .built {
                    noteBuiltKey(LookupCall(file: number, lookup: lookup))
                } else if !isAccessorFile {
                    note(
                        LookupCall(file: number, lookup: lookup), resolution: index.resolve(lookup, in: file),
                        declaration: nil)
                }
            }
        }
        noteKeysOfOtherTypes()
    }

    /// `%lld left` is missing where the table has only `%@ left`, and another line asks for that.
    private mutating func noteKeysOfOtherTypes() {
        let typed = calls.filter { $0.call.lookup.typedKey != nil }
        let exact = typed.filter { $0.call.lookup.asksExactly(for: project[$0.entry].key) }
        let takenEntries = Set(exact.map(\.entry))
        let answeredCalls = Set(exact.map { ObjectIdentifier($0.call) })
        for (id, matches) in typed.grouped(by: { ObjectIdentifier($0.call) }) where !answeredCalls.contains(id) {
            let call = matches[0].call
            let isAnswered = matches.contains { !takenEntries.contains($0.entry) }
            let file = project.sources[call.file]
            guard !isAnswered, !file.isTest, !call.lookup.isInPreview else { continue }
            let resolution = Resolution(candidates: index.resolve(call.lookup, in: file).candidates, found: [])
            noteMissing(call, resolution: resolution, declaration: nil)
        }
    }

    /// Records a call with a known key. A declaration's own call is no evidence.
    private mutating func note(_ call: LookupCall, resolution: Resolution, declaration: Int?) {
        let file = project.sources[call.file]
        let isTest = file.isTest || call.lookup.isInPreview
        for id in resolution.found {
            calls.append((call, id))
            let isWrongBundle =
                !index.isInApp[id.table] && call.lookup.bundle == .main && call.lookup.table != .unknown
            if isWrongBundle, call.lookup.isCertain, !isTest, call.lookup.key.hasWords {
                wrongBundleCalls.append((call, id))
            }
            if declaration == nil {
                keyEvidence.append(
                    KeyEvidence(
                        entry: id,
                        evidence: Evidence(
                            isWrongBundle ? .otherTable : .lookup, at: file.location(call.lookup.position),
                            isTest: isTest)))
            }
        }
        if declaration == nil, !resolution.namesakes.isEmpty {
            let line = Evidence(.otherTable, at: file.location(call.lookup.position), isTest: isTest)
            otherTables.add(line, about: call.lookup.key, for: resolution.namesakes)
        }
        // Swift makes a format key of it, but the code may have meant a key that is built.
        if call.lookup.form == .interpolated,
            resolution.found.isEmpty,
            call.lookup.joinsNames
                || (call.lookup.key.isPattern && !(call.lookup.isCertain && call.lookup.key.includes(byte: .space)))
        {
            noteBuiltKey(call)
        }
        if resolution.found.isEmpty, !isTest {
            noteMissing(call, resolution: resolution, declaration: declaration)
        }
    }

    private mutating func noteMissing(_ call: LookupCall, resolution: Resolution, declaration: Int?) {
        let lookup = call.lookup
        // Code that names another bundle may well mean one that is not in the repository.
        let isOutside = lookup.bundle.mayBeAny && resolution.candidates.isEmpty
        let mayReadAny = lookup.table == .assumed
        guard declaration != nil || (lookup.isCertain && !isOutside && callees.confirms(call)),
            let name = lookup.table.name,
            !project.brokenTables.contains(where: { $0.languages == nil && ($0.name == name || mayReadAny) }),
            partlyReadTables.isDisjoint(with: resolution.candidates)
        else { return }
        missingKeys.append(
            MissingKey(
                key: lookup.key,
                location: declaration.map { declared.declarations[$0].location }
                    ?? project.sources[call.file].location(lookup.position),
                file: call.file, lookup: lookup, declaration: declaration, candidates: resolution.candidates,
                holders: resolution.elsewhere.map(\.table).uniqued()))
    }

    /// Its table is the one that holds the key declared before it, or else the default one.
    private mutating func noteMissingConstant(_ number: Int) {
        let constant = declared.declarations[number]
        guard project.brokenTables.isEmpty, constant.isInNamedKeyType || constant.key.isIdentifier else { return }
        let neighbour = declared.declarations[..<number].suffix(Self.neighbourLimit).last {
            $0.symbol.first == constant.symbol.first && !$0.entries.isEmpty
        }
        let tables =
            neighbour?.entries.map(\.table).uniqued()
            ?? index.tables(named: .standard, bundle: .unknown, from: project.sources[constant.file])
        missingKeys.append(
            MissingKey(
                key: constant.key, location: constant.location, file: constant.file, lookup: nil, declaration: number,
                candidates: tables, holders: []))
    }

    private mutating func noteBuiltKey(_ call: LookupCall) {
        let lookup = call.lookup
        let file = project.sources[call.file]
        let isTest = file.isTest || lookup.isInPreview
        if lookup.key.isPattern {
            patterns.append(KeyPattern(text: lookup.key, location: file.location(lookup.position), isTest: isTest))
            if lookup.form == .built,
                lookup.isCertain,
                !isTest,
                !lookup.isWrapperBody,
                lookup.givesPlainString || lookup.calledWrapper != nil,
                lookup.key.includes(byte: .space)
            {
                builtSentences.append(call)
            }
        } else if !isTest, !lookup.isWrapperBody {
            unknownKeys.append(call)
        }
    }
}

extension Lookup {
    /// `LocalizedStringKey("\(a).\(b)")` reads as a key built at run time, whatever Swift makes of it.
    fileprivate var joinsNames: Bool {
        (self.isConverted || !self.isView) && self.key.count > 1
            && self.key.allSatisfy { $0 == .hole || $0.isAlphanumeric || "._-".utf8.contains($0) }
    }
}
