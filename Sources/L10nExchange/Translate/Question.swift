import L10nModel
import L10nText
import L10nUsage

/// A gap with all that a machine is told about it. Nothing else of a project is ever sent.
package struct Question: Sendable {
    package let gap: Gap
    package let key: ByteString
    package let comment: ByteString?
    /// The notes that an export would give a translator.
    package let context: ByteString?
    package let terms: [Glossary.Term]
    package let examples: [TranslationMemory.Example]
    /// The team's own rules for all texts.
    package let styleGuide: String?
    /// What was wrong with the first answer, when it is asked for the second time.
    package var earlierFault: String?

    package static func all(about gaps: [Gap], in project: Project, usage: Usage, styleGuide: String? = nil)
        -> [Question]
    {
        let notes = TranslatorNotes(project, usage: usage, about: gaps.map(\.id).uniqued())
        let languages = gaps.map(\.language).uniqued()
        let memories = Dictionary(
            uniqueKeysWithValues: languages.map { ($0, TranslationMemory(project, language: $0)) })
        return gaps.parallelMap { gap in
            let entry = project[gap.id]
            let note = notes.note(for: gap.id, source: gap.source)
            let text = gap.forms.last?.source ?? .empty
            let examples = memories[gap.language]?.examples(like: text) ?? []
            return Question(
                gap: gap, key: entry.key, comment: entry.comment, context: note.text(for: gap.language),
                terms: note.terms, examples: examples, styleGuide: styleGuide)
        }
    }

    /// When the form is shown, in words. Nil for a plain text.
    package func occasion(of form: Gap.Form) -> String? {
        guard !form.path.steps.isEmpty else { return nil }
        return form.path.steps.map(occasion).joined(separator: "; ")
    }

    private func occasion(of step: VariantPath.Step) -> String {
        if step.isSubstitution {
            let filling = "fills %#@\(step.name)@"
            guard let frame = gap.source.counterpart(of: .plain) else { return filling }
            return "\(filling) in “\(frame.text)”"
        }
        if step.isPlural {
            let form = "the plural form '\(step.name)'"
            let numbers = PluralRules.samples(of: step.name, in: gap.language)
            if numbers.isEmpty {
                return form
            }
            return "\(form), as for \(numbers.joined(separator: ", "))"
        }
        if step.isPhrase {
            return "a phrase that starts a shortcut"
        }
        return "for the \(step.axis) \(step.name)"
    }

    /// One form, as a model reads it. What is not known is left out.
    package func fields(of form: Gap.Form) -> [JSONValue.Member] {
        let similar: [JSONValue] = examples.map {
            ["source": JSONValue($0.source.string), "translation": JSONValue($0.translation.string)]
        }
        let all: JSONValue = [
            "key": JSONValue(key.string),
            "source": JSONValue(form.source.string),
            "form": JSONValue(occasion(of: form)),
            "comment": JSONValue(comment?.string),
            "context": JSONValue(context?.string),
            "similar": similar.isEmpty ? .null : .array(similar),
            "faultOfLastAnswer": JSONValue(earlierFault),
        ]
        return all.members?.filter { $0.value != .null } ?? []
    }
}
