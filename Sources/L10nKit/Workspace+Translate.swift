import L10nChecks
import L10nEditing
import L10nExchange
import L10nModel
import L10nText
import L10nUsage

/// Follows a run of a translation service, and can end it. Both closures are called on any thread.
public struct TranslationWatcher: Sendable {
    let progress: @Sendable (_ done: Int, _ total: Int) -> Void
    let isCancelled: @Sendable () -> Bool

    public init(
        progress: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in },
        isCancelled: @escaping @Sendable () -> Bool = { false }
    ) {
        (self.progress, self.isCancelled) = (progress, isCancelled)
    }
}

/// First drafts by machine.
extension Workspace {
    /// Fills gaps from the project's own translations, and then through `service`. It replaces no text, and all that it
    /// adds awaits review. If the service fails or is cancelled, the plan has a ``Plan/failure`` and the answers so far.
    public func planTranslation(
        into languages: [String], matching pattern: String? = nil, service: TranslationService? = nil,
        watcher: TranslationWatcher = TranslationWatcher()
    ) throws -> Plan {
        try planTranslation(into: languages, matching: pattern, service: service, watcher: watcher, sends: true)
    }

    /// Unless it `sends`, the plan only tells what would go to the service.
    package func planTranslation(
        into codes: [String], matching pattern: String?, service: TranslationService?, watcher: TranslationWatcher,
        sends: Bool
    ) throws -> Plan {
        var snapshot: Snapshot = try snapshot(.facts, toTranslateInto: codes)
        let project: Project = snapshot.project
        let usage: Usage = snapshot.usage
        let languages: [Language] = try project.targetLanguages(codes)
        let wanted: Set<EntryID>? = try pattern.map { Set(try selector(in: project).entries(matching: [$0])) }
        let search = GapSearch(in: CheckContext(project: project, usage: usage), languages: languages) {
            wanted?.contains($0) ?? true
        }
        let review = ProposalReview(project)
        var tally = TranslationTally(gaps: search.gaps, languages: languages)
        let recalled: [Proposal?] = Self.recall(search.gaps, in: project, review: review)
        let open: [Gap] = zip(search.gaps, recalled).filter { $1 == nil && !$0.forms.isEmpty }.map(\.0)
        var (proposals, notices): ([Proposal], [Problem]) = (recalled.compactMap { $0 }, search.notices)
        tally.recalled = proposals
        var outcome = ServiceRun.Outcome()
        var forecast: [String] = []
        if let service, !open.isEmpty {
            let questions: [Question] = Question.all(about: open, in: project, usage: usage)
            try requireWritable(open, review: review)
            if sends {
                outcome = ServiceRun(questions, to: service, review: review, watcher: watcher).run()
                tally.answered = outcome.proposals
            } else {
                let forms: [Gap.Form] = open.flatMap(\.forms)
                forecast = [
                    "Would send \(forms.count.counted("text")) (\(forms.reduce(0) { $0 + $1.source.wordCount }.counted("word"))) with their context to \(service.endpoint.host), in \(ServiceRun.requestCount(for: questions).counted("request"))."
                ]
            }
        } else if !open.isEmpty {
            notices.append(
                Problem(
                    "the project has no single translation of the rest; name a --service, or run `l10n export --untranslated`"
                ))
        }
        let shortfalls: [Problem] = outcome.faults.map { gap, message in
            Problem("\(message); it stays untranslated", at: project.tables[gap.id.table].location(of: project[gap.id]))
        }
        proposals += outcome.proposals
        if service != nil, sends, !open.isEmpty {
            // A service takes minutes, in which somebody may have edited the tables.
            snapshot = loader.snapshot(.facts)
            let carried: [Proposal] = Self.carry(proposals, from: project, to: snapshot.project)
            if carried.count < proposals.count {
                notices.append(
                    Problem(
                        "\((proposals.count - carried.count).counted("answer was", "answers were")) dropped, since the keys changed meanwhile"
                    ))
            }
            proposals = carried
        }
        var draft: Draft = try ProposalReview(snapshot.project).draft(
            of: proposals.sorted { ($0.gap.language, $0.gap.id.entry) < ($1.gap.language, $1.gap.id.entry) })
        draft.summary = tally.summary(host: sends ? service?.endpoint.host : nil) + forecast + draft.summary
        draft.notices += notices + project.settings.glossary.notices
        draft.shortfalls = shortfalls.sorted { $0.description < $1.description }
        draft.shortfalls += outcome.unknownLanguages.sorted { $0.key < $1.key }.map { language, reason in
            Problem("the service cannot translate into \(language) (\(reason)); use another service, or `l10n export`")
        }
        draft.failure = outcome.failure.map {
            Problem(
                $0.message
                    + (outcome.proposals.isEmpty ? "" : "; the answers so far are kept, so run it again for the rest"))
        }
        return try plan(draft, on: snapshot)
    }

    /// A broken file of another language is no obstacle.
    func snapshot(_ depth: ProjectLoader.Depth, toTranslateInto codes: [String]) throws -> Snapshot {
        let snapshot: Snapshot = loader.snapshot(depth)
        var project: Project = snapshot.project
        let wanted: [Language] = project.standIns(for: try codes.map(Language.parse))
        project.brokenTables.removeAll { !wanted.contains(where: $0.affects) }
        try requireReadable(project, needsCode: false)
        try requireTables(in: project, orCode: false)
        return snapshot
    }

    private static func recall(_ gaps: [Gap], in project: Project, review: ProposalReview) -> [Proposal?] {
        let memories: [Language: TranslationMemory] = Dictionary(
            uniqueKeysWithValues: gaps.map(\.language).uniqued().map { ($0, TranslationMemory(project, language: $0)) })
        return gaps.parallelMap { gap in
            guard let texts = gap.forms.isEmpty ? [] : memories[gap.language]?.texts(for: gap),
                zip(gap.forms, texts).allSatisfy({ $0.fault(ofAnswer: $1, in: gap) == nil }),
                case let proposal = Proposal(gap, texts: texts)
            else { return nil }
            return review.fault(of: proposal) == nil ? proposal : nil
        }
    }

    /// Nothing is paid for that could not be stored afterwards, as in an excluded file.
    private func requireWritable(_ gaps: [Gap], review: ProposalReview) throws {
        let firsts: [Gap] = gaps.chunked { $0.id.table == $1.id.table && $0.language == $1.language }.map { $0[0] }
        _ = try review.draft(of: firsts.map { Proposal($0, texts: $0.forms.map(\.source)) })
    }

    /// The proposals whose gaps are still just as they were.
    private static func carry(_ proposals: [Proposal], from old: Project, to new: Project) -> [Proposal] {
        let tables: [String: Int] = Dictionary(new.tables.indices.map { (new.tables[$0].path, $0) }) { first, _ in first
        }
        return proposals.compactMap { proposal in
            let was: Gap = proposal.gap
            guard let table = tables[old.tables[was.id.table].path],
                !new.tables[table].unreadLanguages.contains(was.language),
                let entry = new.tables[table].index(of: old[was.id].key),
                new.tables[table].entries[entry].shouldTranslate,
                let gap = Gap(EntryID(table: table, entry: entry), language: was.language, in: new),
                gap.forms == was.forms, gap.source.hasSameText(as: was.source)
            else { return nil }
            return Proposal(gap, units: proposal.units)
        }
    }
}

extension Project {
    /// A slip in a code must not start a new language.
    func targetLanguages(_ codes: [String]) throws -> [Language] {
        let wanted: [Language] = standIns(for: try codes.map(Language.parse))
        if let odd = wanted.first(where: { !PluralRules.knows($0) && !languages.contains($0) }) {
            throw L10nError.failure(
                "'\(odd)' is no known language; check the code, or run `l10n language add \(odd)` first")
        }
        guard wanted.contains(where: { language in tables.contains { $0.sourceLanguage != language } }) else {
            throw L10nError.failure("name a language other than the source language, \(sourceLanguage)")
        }
        return wanted
    }
}
