import L10nChecks
import L10nEditing
import L10nExchange
import L10nModel
import L10nText
import L10nUsage

/// One page of a list.
package struct Page<Item> {
    package let total: Int
    package let items: [Item]
}

/// A translation that an agent gives.
package struct GivenTranslation {
    let table: String?
    let key: ByteString
    let variant: String?
    let text: ByteString

    package init(table: String?, key: ByteString, variant: String?, text: ByteString) {
        (self.table, self.key, self.variant, self.text) = (table, key, variant, text)
    }
}

/// What a coding agent asks that no command does. A table goes by its name, or by its path where names repeat.
extension Workspace {
    /// `text` is looked for in keys and source texts, in any case.
    package func listKeys(
        matching pattern: String?, containing text: String?, table: String?, verdict: Verdict?, range: Range<Int>
    ) throws
        -> Page<(table: String, report: KeyReport, source: ByteString?)>
    {
        let project: Project = try load(.report, needsCode: verdict != nil)
        let usage = Usage(project)
        let selector: KeySelector = selector(in: project, table: table)
        let needle: ByteString? = text.map { ByteString($0).lowercased }
        func source(of id: EntryID) -> Localization? { project.tables[id.table].sourceText(of: project[id]) }
        let ids: [EntryID] = try selector.entries(filteredBy: pattern).filter { id in
            (verdict ?? usage[id].verdict) == usage[id].verdict
                && needle.map { needle in
                    ([project[id].key] + (source(of: id)?.map(\.text) ?? [])).contains {
                        $0.lowercased.includes(needle)
                    }
                } != false
        }
        return Page(
            total: ids.count,
            items: ids[range.clamped(to: ids.indices)].map {
                (
                    selector.name(ofTable: $0.table), usage.report(on: $0, in: project, brief: true),
                    source(of: $0)?.counterpart(of: .plain)?.text
                )
            })
    }

    package func details(of key: ByteString, table: String?) throws -> KeyDetails {
        let project: Project = try load(.report, needsCode: false)
        let id: EntryID = try selector(in: project, table: table).entry(key)
        return KeyDetails(
            project[id], in: project.tables[id.table], report: Usage(project).report(on: id, in: project),
            required: project.requiredLanguages)
    }

    /// A page never ends inside a key unless that key fills it, since a plural is best set whole.
    package func untranslated(in code: String, matching pattern: String?, table: String?, range: Range<Int>) throws
        -> (page: Page<(table: String, question: Question, form: Gap.Form)>, notices: [Problem])
    {
        let snapshot: Snapshot = try snapshot(.report, toTranslateInto: [code])
        let project: Project = snapshot.project
        let usage: Usage = snapshot.usage
        let selector: KeySelector = selector(in: project, table: table)
        let wanted = Set(try selector.entries(filteredBy: pattern))
        let search = GapSearch(
            in: CheckContext(project: project, usage: usage), languages: [try project.targetLanguage(code)],
            where: wanted.contains)
        let all: [(gap: Int, form: Gap.Form)] = search.gaps.enumerated().flatMap { number, gap in
            gap.forms.map { (number, $0) }
        }
        var shown: ArraySlice<(gap: Int, form: Gap.Form)> = all[range.clamped(to: all.indices)]
        if let next = all.dropFirst(shown.endIndex).first?.gap, shown.first?.gap != next {
            shown = shown.prefix { $0.gap != next }
        }
        let numbers: [Int] = shown.map(\.gap).uniqued()
        let questions: [Int: Question] = Dictionary(
            uniqueKeysWithValues: zip(
                numbers, Question.all(about: numbers.map { search.gaps[$0] }, in: project, usage: usage)))
        let items: [(String, Question, Gap.Form)] = shown.compactMap { item in
            questions[item.gap].map { (selector.name(ofTable: $0.gap.id.table), $0, item.form) }
        }
        return (Page(total: all.count, items: items), search.notices)
    }

    /// Stores them as a service's answers are stored. One fault refuses them all.
    package func planTranslations(_ given: [GivenTranslation], language code: String, overwrites: Bool) throws -> Plan {
        let snapshot: Snapshot = try snapshot(.facts, toTranslateInto: [code])
        let project: Project = snapshot.project
        let (language, review): (Language, ProposalReview) = (try project.targetLanguage(code), ProposalReview(project))
        var (units, faults): ([EntryID: [TextUnit]], [Problem]) = ([:], [])
        var order: [EntryID] = []
        for item in given {
            do {
                let id: EntryID = try selector(in: project, table: item.table).entry(item.key)
                guard
                    let path = item.variant.flatMap({ $0.isEmpty ? nil : $0 }).map(VariantPath.init(shortID:)) ?? .plain
                else {
                    throw L10nError.refusal(
                        "\(item.key.quoted) has no variant '\(item.variant ?? "")'; use the one that list_untranslated gives"
                    )
                }
                order.append(id)
                units[id, default: []].append(TextUnit(item.text, path: path))
            } catch let error as L10nError { faults += error.problems }
        }
        var proposals: [Proposal] = []
        for id in order.uniqued() {
            guard let gap = Gap(id, language: language, in: project) else {
                faults.append(Problem("\(project[id].key.quoted) has no source text to translate into \(language)"))
                continue
            }
            let stored: Localization? = project.tables[id.table].exported(project[id][language])
            // What is there already is left as it is, so that a repeated call undoes no approval.
            let new: [TextUnit] = (units[id] ?? []).filter { unit in
                stored?[unit.path].map { $0.text != unit.text || $0.state == .new } ?? true
            }
            let taken: TextUnit? = new.lazy.compactMap { stored?[$0.path] }.first { old in !gap.isOpen(old.path) }
            let proposal = Proposal(gap, units: new)
            if let taken, !overwrites {
                faults.append(
                    Problem(
                        review.sentence(
                            gap, taken.path, "is \(taken.text.quoted) already; to replace that, pass overwrite: true")))
            } else if !new.isEmpty, let fault = review.fault(of: proposal) {
                let wanted: [String] = gap.forms.filter { !$0.path.isPlain }.map(\.path.description)
                faults.append(
                    Problem(
                        fault + (wanted.isEmpty ? "" : " (the variants to give are \(wanted.joined(separator: ", ")))"))
                )
            } else if !new.isEmpty {
                proposals.append(proposal)
            }
        }
        guard faults.isEmpty else {
            throw L10nError(.refusal, faults + [Problem("nothing was written; mend these items, and send all again")])
        }
        var draft: Draft = try review.draft(of: proposals)
        draft.summary.insert("\(language): \(proposals.count.counted("key")) set, for a person to review", at: 0)
        return try plan(draft, on: snapshot)
    }

    /// The language of a new key's text.
    package func sourceLanguage(ofTable table: String?) throws -> String {
        let project: Project = loader.load(.tablesOnly)
        let languages: [Language] = selector(in: project, table: table).tables.map {
            project.tables[$0].sourceLanguage
        }.uniqued()
        guard languages.count < 2 else {
            throw L10nError.refusal("the tables have different source languages; name one by its path")
        }
        return (languages.first ?? project.sourceLanguage(at: table ?? "")).code
    }
}

extension Project {
    fileprivate func targetLanguage(_ code: String) throws -> Language {
        let found: [Language] = try targetLanguages([code])
        guard found.count == 1 else {
            throw L10nError.refusal("name one of \(found.map(\.code).joined(separator: ", "))")
        }
        return found[0]
    }
}
