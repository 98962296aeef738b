import L10nModel
import L10nScreen
import L10nText
import L10nUsage

/// What a translator is told of a text besides its comment.
package struct TranslatorNotes: Sendable {
    /// What does not depend on the target language.
    struct Note: Sendable {
        let lines: [String]
        let terms: [Glossary.Term]

        func text(for language: Language) -> ByteString? {
            let glossary = terms.compactMap { Self.line(about: $0, in: language) }
            guard !lines.isEmpty || !glossary.isEmpty else { return nil }
            return ByteString((lines + glossary).map(\.printable).joined(separator: "\n"))
        }

        private static func line(about term: Glossary.Term, in language: Language) -> String? {
            let renderings = term.renderings(in: language).map { "“\($0)”" }.joined(separator: " or ")
            guard !renderings.isEmpty || term.note != nil else { return nil }
            var line = "Glossary: “\(term.text)”"
            if !term.isTranslatable {
                line += " stays as it is"
            } else if !renderings.isEmpty {
                line += " is \(renderings)"
            }
            if let note = term.note {
                line += " (\(note))"
            }
            return line + "."
        }
    }

    private let project: Project
    private let appearances: [EntryID: [Appearance]]
    private let earlierTables: [String: [Table]]

    /// `earlier` is the project at the revision with which texts are compared.
    package init(_ project: Project, usage: Usage, earlier: Project? = nil) {
        let isSelected = project.tables.map(project.isSelected)
        self.init(
            project, usage: usage, about: project.entryIDs.filter { isSelected[$0.table] }, earlier: earlier)
    }

    init(_ project: Project, usage: @autoclosure () -> Usage, about ids: [EntryID], earlier: Project? = nil) {
        self.project = project
        if project.codeFileCount == 0 {
            appearances = [:]
        } else {
            appearances = Appearance.all(in: project, usage: usage(), of: ids)
        }
        earlierTables = Dictionary(grouping: earlier?.tables ?? [], by: \.name)
    }

    func note(for id: EntryID, source: Localization) -> Note {
        let uses = appearances[id] ?? []
        let key = project[id].key
        let table = project.tables[id.table]
        var lines: [String] = []
        let places = uses.map(Self.place).uniqued()
        if !places.isEmpty {
            lines.append("Used \(places.joined(separator: "; ")).")
        }
        if let values = uses.first(where: { !$0.arguments.isEmpty })?.arguments {
            let meanings = Self.meanings(ofPlaceholdersIn: table.exported(source) ?? source, values: values)
            if !meanings.isEmpty {
                lines.append(meanings.joined(separator: "; ") + ".")
            }
        }
        if let limit = project.settings.maxLength(of: key) {
            lines.append("At most \(limit.counted("character")).")
        }
        if let old = earlierSource(of: key, in: table),
            !old.hasSameWording(as: source),
            let text = old.counterpart(of: .plain)?.text,
            !text.isEmpty
        {
            lines.append("The source text was “\(text)”.")
        }
        let glossary = project.settings.glossary
        guard !glossary.isEmpty else { return Note(lines: lines, terms: []) }
        let allTexts = source.map(\.text).joined(by: " . ")
        return Note(lines: lines, terms: glossary.terms(in: allTexts))
    }

    private static func place(of use: Appearance) -> String {
        guard let control = use.control else { return "in \(use.place)" }
        return "as \(control) in \(use.place)"
    }

    /// What the code puts into each placeholder, as in "%@ is user.name".
    private static func meanings(ofPlaceholdersIn source: Localization, values: [String]) -> [String] {
        guard let top = source.counterpart(of: .plain) else { return [] }
        let filled = ArgumentList(top, in: source).uses.filter { values.indices.contains($0.position - 1) }
        return filled.map { "\($0.spelling) is \(values[$0.position - 1])" }.uniqued()
    }

    /// A table that was moved or migrated is still the same table.
    private func earlierSource(of key: ByteString, in table: Table) -> Localization? {
        guard let namesakes = earlierTables[table.name],
            let old = namesakes.first(where: { $0.folder == table.folder }) ?? namesakes.first
        else { return nil }
        return old[key].flatMap(old.sourceText)
    }
}
