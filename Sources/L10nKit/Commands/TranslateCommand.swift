import L10nChecks
import L10nEditing
import L10nExchange
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// `l10n translate`: fills gaps with first drafts, from the project's own translations and then from a service.
package struct TranslateCommand {
    private let folder: ProjectFolder
    private let service: TranslationService?
    private let watcher: TranslationWatcher
    private let sends: Bool

    /// Unless it `sends`, the plan only tells what would go to the service.
    package init(folder: ProjectFolder, service: TranslationService?, watcher: TranslationWatcher, sends: Bool = true) {
        self.folder = folder
        self.service = service
        self.watcher = watcher
        self.sends = sends
    }

    package func plan(into codes: [String], matching pattern: String?, table: String? = nil, redo: Bool) throws -> Plan
    {
        let styleGuide = service == nil ? nil : try folder.styleGuide()
        var snapshot = try folder.snapshot(.facts, needing: codes.map(Language.parse))
        let project = snapshot.project
        let languages = try project.targetLanguages(codes)
        let search = GapSearch(
            in: CheckContext(project: project, usage: snapshot.usage), languages: languages, includesDrafts: redo,
            where: Set(try folder.selector(in: project, table: table).entries(matching: [pattern].compactMap { $0 }))
                .contains)
        let review = ProposalReview(project)
        let (recalled, open) = Self.recall(search.gaps, in: project, review: review)

        var proposals = recalled
        var notices = search.notices
        var forecast: [String] = []
        var outcome = ServiceRun.Outcome()
        if let service, !open.isEmpty {
            let questions = Question.all(about: open, in: project, usage: snapshot.usage, styleGuide: styleGuide)
            try Self.requireWritable(open, review: review)
            if sends {
                outcome = ServiceRun(questions, to: service, review: review, watcher: watcher).run()
                // A service takes minutes, in which somebody may have edited the tables.
                snapshot = folder.loader.snapshot(.facts)
                proposals = Self.carry(recalled + outcome.proposals, from: project, to: snapshot.project)
                let droppedCount = recalled.count + outcome.proposals.count - proposals.count
                if droppedCount > 0 {
                    let answers = droppedCount.counted("answer was", "answers were")
                    notices.append(Problem("\(answers) dropped, since the keys changed meanwhile"))
                }
            } else {
                forecast.append(Self.forecast(ofSending: questions, about: open, to: service))
            }
        } else if !open.isEmpty {
            notices.append(
                Problem(
                    "the project has no single translation of the rest; "
                        + "name a --service, or run `l10n export --untranslated`"))
        }

        var tally = TranslationTally(gaps: search.gaps, languages: languages)
        tally.recalled = recalled
        tally.answered = outcome.proposals
        proposals.sort { ($0.gap.language, $0.gap.id.entry) < ($1.gap.language, $1.gap.id.entry) }
        var draft = try ProposalReview(snapshot.project).draft(of: proposals)
        let host = sends ? service?.endpoint.host : nil
        draft.summary = tally.summary(host: host) + forecast + draft.summary
        draft.notices += notices + project.settings.glossary.notices
        draft.shortfalls = Self.shortfalls(of: outcome, in: project)
        draft.failure = Self.failure(of: outcome)
        return try folder.plan(draft, on: snapshot)
    }

    /// Splits the gaps into those that the project's own translations fill, and those that are left for a service.
    private static func recall(_ gaps: [Gap], in project: Project, review: ProposalReview)
        -> (recalled: [Proposal], open: [Gap])
    {
        let languages = gaps.map(\.language).uniqued()
        let memories = Dictionary(
            uniqueKeysWithValues: languages.map { ($0, TranslationMemory(project, language: $0)) })
        let proposals = gaps.parallelMap { gap -> Proposal? in
            var texts: [ByteString] = []
            if !gap.forms.isEmpty {
                guard let remembered = memories[gap.language]?.texts(for: gap) else { return nil }
                texts = remembered
            }
            guard zip(gap.forms, texts).allSatisfy({ $0.fault(ofAnswer: $1, in: gap) == nil }) else { return nil }
            let proposal = Proposal(gap, texts: texts)
            guard review.fault(of: proposal) == nil else { return nil }
            return proposal
        }
        let open = zip(gaps, proposals).filter { gap, proposal in proposal == nil && !gap.forms.isEmpty }
        return (proposals.compactMap { $0 }, open.map { gap, _ in gap })
    }

    /// Makes sure that nothing is paid for that could not be stored afterwards, as in an excluded file.
    private static func requireWritable(_ gaps: [Gap], review: ProposalReview) throws {
        let samples = gaps.chunked { $0.id.table == $1.id.table && $0.language == $1.language }.map { $0[0] }
        _ = try review.draft(of: samples.map { Proposal($0, texts: $0.forms.map(\.source)) })
    }

    private static func forecast(ofSending questions: [Question], about gaps: [Gap], to service: TranslationService)
        -> String
    {
        let forms = gaps.flatMap(\.forms)
        let texts = forms.count.counted("text")
        let words = forms.reduce(0) { $0 + $1.source.wordCount }.counted("word")
        let requests = ServiceRun.requestCount(for: questions).counted("request")
        return "Would send \(texts) (\(words)) with their context to \(service.endpoint.host), in \(requests)."
    }

    /// The proposals whose gaps are still just as they were.
    private static func carry(_ proposals: [Proposal], from old: Project, to new: Project) -> [Proposal] {
        let paths = new.tables.map(\.path)
        let tablesByPath = Dictionary(zip(paths, paths.indices)) { first, _ in first }
        return proposals.compactMap { proposal in
            let oldGap = proposal.gap
            guard let number = tablesByPath[old.tables[oldGap.id.table].path] else { return nil }
            let table = new.tables[number]
            guard !table.unreadLanguages.contains(oldGap.language),
                let entry = table.index(of: old[oldGap.id].key),
                table.entries[entry].shouldTranslate,
                let gap = Gap(
                    EntryID(table: number, entry: entry), language: oldGap.language, in: new,
                    includesDrafts: oldGap.includesDrafts),
                gap.forms == oldGap.forms,
                gap.source.hasSameText(as: oldGap.source)
            else { return nil }
            return Proposal(gap, units: proposal.units)
        }
    }

    private static func shortfalls(of outcome: ServiceRun.Outcome, in project: Project) -> [Problem] {
        let rejected = outcome.faults.map { gap, message in
            Problem("\(message); it stays untranslated", at: project.tables[gap.id.table].location(of: project[gap.id]))
        }
        let unsupported = outcome.unknownLanguages.sorted { $0.key < $1.key }.map { language, reason in
            Problem("the service cannot translate into \(language) (\(reason)); use another service, or `l10n export`")
        }
        return rejected.sorted { $0.description < $1.description } + unsupported
    }

    private static func failure(of outcome: ServiceRun.Outcome) -> Problem? {
        guard var message = outcome.failure?.message else { return nil }
        if !outcome.proposals.isEmpty {
            message += "; the answers so far are kept, so run it again for the rest"
        }
        return Problem(message)
    }
}

extension Project {
    /// The languages that the codes mean. A slip in a code must not start a new language.
    func targetLanguages(_ codes: [String]) throws -> [Language] {
        let wanted = standIns(for: try codes.map(Language.parse))
        if let unknown = wanted.first(where: { !PluralRules.knows($0) && !languages.contains($0) }) {
            throw L10nError.failure(
                "'\(unknown)' is no known language; check the code, or run `l10n language add \(unknown)` first")
        }
        guard wanted.contains(where: { language in contents.tables.contains { $0.sourceLanguage != language } }) else {
            throw L10nError.failure("name a language other than the source language, \(sourceLanguage)")
        }
        return wanted
    }

    /// The one language that the code means.
    func targetLanguage(_ code: String) throws -> Language {
        let found = try targetLanguages([code])
        guard found.count == 1 else {
            throw L10nError.refusal("name one of \(found.map(\.code).joined(separator: ", "))")
        }
        return found[0]
    }
}
