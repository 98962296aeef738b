import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// Judges the files that are in the exchange folder, which a service may have rewritten in its own way.
package struct ExchangeFiles: Sendable {
    /// What becomes of a file's translations if it is replaced.
    package enum Loss: Sendable {
        case none
        /// Those that no import takes, as when their key is gone.
        case skipped
        case unimported
    }

    /// What a translator sees of a unit.
    private struct Content: Hashable {
        let original: String
        let name: ByteString
        let source: ByteString?
        let target: ByteString
        let awaitsReview: Bool
        let note: ByteString
    }

    private let project: Project
    private let reader: ReturnedFile

    package init(project: Project) {
        self.project = project
        reader = ReturnedFile(project: project, language: nil)
    }

    /// Whether the old file says what the new one would, so that its bytes can stay. Where a text is used is no text.
    package func isCurrent(_ change: FileChange) -> Bool {
        guard let old = change.old, let new = change.new else { return false }
        if change.path.fileName == "contents.json" {
            return true
        }
        if change.path.pathNames.contains("Source Contents") {
            return false
        }
        guard let before = try? units(in: old, at: change.path), let after = try? units(in: new, at: change.path) else {
            return false
        }
        // What was exported before a translation arrived would later pass for a change of it.
        let isSettled = before.allSatisfy { $0.unit.fingerprint?.matches($0.unit.target ?? .empty) != false }
        return isSettled && Set(before.map(\.content)) == Set(after.map(\.content))
    }

    private func units(in bytes: [UInt8], at path: String) throws -> [(unit: TranslationUnit, content: Content)] {
        let batches = try reader.inputs(in: bytes, at: path).flatMap(\.batches)
        guard !batches.isEmpty else { return try sourceUnits(in: bytes, at: path) }
        return batches.flatMap { batch in
            batch.units.map { unit in
                let content = Content(
                    original: batch.original, name: unit.name,
                    source: unit.source ?? unit.sourceDigest.map { ByteString($0) },
                    target: unit.target ?? .empty, awaitsReview: unit.state?.awaitsReview == true,
                    note: unit.note ?? .empty)
                return (unit, content)
            }
        }
    }

    /// Of a sheet or a legacy file of the source language, which an import passes over.
    private func sourceUnits(in bytes: [UInt8], at path: String) throws -> [(unit: TranslationUnit, content: Content)] {
        var texts: [(name: ByteString, text: ByteString)] = []
        if let format = TableFile.Format(rawValue: path.fileExtension) {
            texts = try LegacyFile(TableFile(path: path, format: format, bytes: bytes)).entries.flatMap { entry in
                entry.localizations.joined().map { ("\(entry.key) \($0.path)", $0.text) }
            }
        } else {
            let rows = try Sheet.all(in: bytes, isHeader: SheetColumns.isHeader).flatMap(\.rows)
            texts = rows.map { row in
                (row.cells.filter { $0.column < SheetColumns.exportedTextCount }.map(\.text).joined(by: "\t"), .empty)
            }
        }
        return texts.map { name, text in
            (
                TranslationUnit(name: name, address: TranslationUnit.Address(name)),
                Content(original: "", name: name, source: nil, target: text, awaitsReview: false, note: .empty)
            )
        }
    }

    package func loss(from change: FileChange) -> Loss {
        guard let old = change.old, !old.isEmpty, !change.path.pathNames.contains("Source Contents") else {
            return .none
        }
        guard let inputs = try? reader.inputs(in: old, at: change.path),
            let draft = try? Import.draft(for: project, inputs: inputs, language: nil, allowsPartial: false),
            draft.changes.isEmpty
        else { return .unimported }
        return draft.notices.isEmpty ? .none : .skipped
    }
}
