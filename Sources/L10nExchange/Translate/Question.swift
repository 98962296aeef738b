import L10nModel
import L10nText
import L10nUsage

/// A gap with all that a machine is told about it. Nothing else of a project is ever sent.
package struct Question: Sendable {
    package let gap: Gap
    package let key: ByteString
    package let comment: ByteString?
    /// As in an export.
    package let context: ByteString?
    package let terms: [Glossary.Term]
    package let examples: [TranslationMemory.Example]
    /// What was wrong with the first answer, when it is asked for the second time.
    package var earlierFault: String?

    package static func all(about gaps: [Gap], in project: Project, usage: Usage) -> [Question] {
        let notes = TranslatorNotes(project, usage: usage, about: gaps.map(\.id).uniqued())
        let memories = Dictionary(
            uniqueKeysWithValues: gaps.map(\.language).uniqued().map { ($0, TranslationMemory(project, language: $0)) })
        return gaps.parallelMap { gap in
            let note = notes.note(for: gap.id, source: gap.source)
            return Question(
                gap: gap, key: project[gap.id].key, comment: project[gap.id].comment,
                context: note.text(for: gap.language), terms: note.terms,
                examples: memories[gap.language]?.examples(like: gap.forms.last?.source ?? .empty) ?? [])
        }
    }

    /// When the form is shown, in words. Nil for a plain text.
    package func occasion(of form: Gap.Form) -> String? {
        let parts = form.path.steps.map { step in
            if step.isSubstitution {
                return "fills %#@\(step.name)@" + (gap.source.counterpart(of: .plain).map { " in “\($0.text)”" } ?? "")
            }
            guard step.isPlural else {
                return step.isPhrase ? "a phrase that starts a shortcut" : "for the \(step.axis) \(step.name)"
            }
            let numbers = PluralRules.samples(of: step.name, in: gap.language)
            return "the plural form '\(step.name)'"
                + (numbers.isEmpty ? "" : ", as for \(numbers.joined(separator: ", "))")
        }
        return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }

    /// One form, as a model reads it. What is not known is left out.
    package func fields(of form: Gap.Form) -> [JSONValue.Member] {
        let similar: [JSONValue] = examples.map {
            ["source": JSONValue($0.source.string), "translation": JSONValue($0.translation.string)]
        }
        let all: JSONValue = [
            "key": JSONValue(key.string), "source": JSONValue(form.source.string),
            "form": JSONValue(occasion(of: form)),
            "comment": JSONValue(comment?.string), "context": JSONValue(context?.string),
            "similar": similar.isEmpty ? .null : .array(similar),
            "faultOfLastAnswer": JSONValue(earlierFault),
        ]
        return all.members?.filter { $0.value != .null } ?? []
    }
}
