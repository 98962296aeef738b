import L10nModel
import L10nText
import L10nUsage

/// What a translator is told of a text besides its comment.
package struct TranslatorNotes: Sendable {
    /// What does not depend on the target language.
    struct Note: Sendable {
        let lines: [String]
        let terms: [Glossary.Term]

        func text(for language: Language) -> ByteString? {
            let glossary: [String] = terms.compactMap { term in
                let renderings = term.renderings(in: language).map { "“\($0)”" }.joined(separator: " or ")
                guard !renderings.isEmpty || term.note != nil else { return nil }
                return "Glossary: “\(term.text)”"
                    + (!term.isTranslatable ? " stays as it is" : renderings.isEmpty ? "" : " is \(renderings)")
                    + (term.note.map { " (\($0))" } ?? "") + "."
            }
            return lines.isEmpty && glossary.isEmpty
                ? nil : ByteString((lines + glossary).map(\.printable).joined(separator: "\n"))
        }
    }

    private let project: Project
    private let appearances: [EntryID: [Appearance]]
    private let earlierTables: [String: [Table]]

    /// `earlier` is the project at the revision with which texts are compared.
    package init(_ project: Project, earlier: Project? = nil) {
        let isSelected = project.tables.map(project.isSelected)
        self.init(
            project, usage: Usage(project), about: project.entryIDs.filter { isSelected[$0.table] }, earlier: earlier)
    }

    init(_ project: Project, usage: @autoclosure () -> Usage, about ids: [EntryID], earlier: Project? = nil) {
        self.project = project
        appearances = project.codeFileCount == 0 ? [:] : Appearance.all(in: project, usage: usage(), of: ids)
        earlierTables = Dictionary(grouping: earlier?.tables ?? [], by: \.name)
    }

    func note(for id: EntryID, source: Localization) -> Note {
        let uses = appearances[id] ?? []
        let key = project[id].key
        let places = uses.map { use in use.control.map { "as \($0) in \(use.place)" } ?? "in \(use.place)" }
            .uniqued()
        var lines = places.isEmpty ? [] : ["Used \(places.joined(separator: "; "))."]
        if let values = uses.first(where: { !$0.arguments.isEmpty })?.arguments,
            case let shown = project.tables[id.table].exported(source) ?? source,
            let top = shown.counterpart(of: .plain)
        {
            let meanings = ArgumentList(top, in: shown).uses.filter {
                values.indices.contains($0.position - 1)
            }.map { "\($0.spelling) is \(values[$0.position - 1])" }
            if !meanings.isEmpty { lines.append(meanings.uniqued().joined(separator: "; ") + ".") }
        }
        if let limit = project.settings.maxLength(of: key) { lines.append("At most \(limit.counted("character")).") }
        if let old = earlierSource(of: key, in: project.tables[id.table]), !old.hasSameWording(as: source),
            let text = old.counterpart(of: .plain)?.text, !text.isEmpty
        {
            lines.append("The source text was “\(text)”.")
        }
        let glossary = project.settings.glossary
        return Note(
            lines: lines,
            terms: glossary.isEmpty
                ? [] : glossary.terms(in: ByteString(Array(source.map(\.text).joined(separator: " . ".utf8)))))
    }

    /// A table that was moved or migrated is still the same table.
    private func earlierSource(of key: ByteString, in table: Table) -> Localization? {
        guard let namesakes = earlierTables[table.name],
            let old = namesakes.first(where: { $0.folder == table.folder }) ?? namesakes.first
        else { return nil }
        return old[key].flatMap(old.sourceText)
    }
}
