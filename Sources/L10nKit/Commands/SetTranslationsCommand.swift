import L10nEditing
import L10nExchange
import L10nModel
import L10nText

/// A translation that an agent gives.
package struct GivenTranslation {
    let table: String?
    let key: ByteString
    let variant: String?
    let text: ByteString

    package init(table: String?, key: ByteString, variant: String?, text: ByteString) {
        self.table = table
        self.key = key
        self.variant = variant
        self.text = text
    }

    fileprivate func unit() throws -> TextUnit {
        guard let variant, !variant.isEmpty else { return TextUnit(text) }
        guard let path = VariantPath(shortID: variant) else {
            throw L10nError.refusal(
                "\(key.quoted) has no variant '\(variant)'; use the one that list_untranslated gives")
        }
        return TextUnit(text, path: path)
    }
}

/// The tool `set_translations`: stores an agent's translations as a service's answers are stored.
package struct SetTranslationsCommand {
    private let folder: ProjectFolder
    private let overwrites: Bool

    package init(folder: ProjectFolder, overwrites: Bool) {
        self.folder = folder
        self.overwrites = overwrites
    }

    /// One fault refuses them all.
    package func plan(_ given: [GivenTranslation], language code: String) throws -> Plan {
        let snapshot = try folder.snapshot(.facts, needing: [Language.parse(code)])
        let project = snapshot.project
        let language = try project.targetLanguage(code)
        let review = ProposalReview(project)

        var faults: [Problem] = []
        var units: [(id: EntryID, unit: TextUnit)] = []
        for item in given {
            do {
                let id = try folder.selector(in: project, table: item.table).entry(item.key)
                units.append((id, try item.unit()))
            } catch let error as L10nError {
                faults += error.problems
            }
        }
        var proposals: [Proposal] = []
        for (id, own) in units.grouped(by: \.id) {
            do {
                let proposal = try proposal(
                    of: own.map(\.unit), for: id, in: language, project: project, review: review)
                if let proposal {
                    proposals.append(proposal)
                }
            } catch let error as L10nError {
                faults += error.problems
            }
        }
        guard faults.isEmpty else {
            throw L10nError(.refusal, faults + [Problem("nothing was written; mend these items, and send all again")])
        }

        var draft = try review.draft(of: proposals)
        draft.summary.insert("\(language): \(proposals.count.counted("key")) set, for a person to review", at: 0)
        return try folder.plan(draft, on: snapshot)
    }

    /// The proposal of the texts that are new to the entry; nil if none is.
    private func proposal(
        of units: [TextUnit], for id: EntryID, in language: Language, project: Project, review: ProposalReview
    ) throws -> Proposal? {
        guard let gap = Gap(id, language: language, in: project) else {
            throw L10nError.refusal("\(project[id].key.quoted) has no source text to translate into \(language)")
        }
        let stored = project.tables[id.table].exported(project[id][language])
        // What is there already is left as it is, so that a repeated call undoes no approval.
        let new = units.filter { unit in
            guard let old = stored?[unit.path] else { return true }
            return old.text != unit.text || old.state == .new
        }
        guard !new.isEmpty else { return nil }

        let replaced = new.compactMap { stored?[$0.path] }.first { !gap.isOpen($0.path) }
        if let replaced, !overwrites {
            let complaint = "is \(replaced.text.quoted) already; to replace that, pass overwrite: true"
            throw L10nError.refusal(review.sentence(gap, replaced.path, complaint))
        }
        let proposal = Proposal(gap, units: new)
        guard var fault = review.fault(of: proposal) else { return proposal }
        let variants = gap.forms.filter { !$0.path.isPlain }.map(\.path.description)
        if !variants.isEmpty {
            fault += " (the variants to give are \(variants.joined(separator: ", ")))"
        }
        throw L10nError.refusal(fault)
    }
}
