import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// Judges a file that an export is about to replace.
package struct EarlierExport: Sendable {
    private let project: Project
    /// The `.xcloc` bundles that l10n made.
    private let ownBundles: [String]

    /// `files` are all that the export writes, changed or not, with their old bytes.
    package init(project: Project, files: [FileChange]) {
        self.project = project
        ownBundles = files.filter { file in
            file.path.fileName == "contents.json"
                && file.old.flatMap { try? JSONReader.value(of: ByteString($0)) }?["toolInfo"]?["toolID"]
                    == JSONValue(Product.name)
        }.map(\.path.folder)
    }

    /// Only what provably holds nobody's work may go without a copy.
    package func isDisposable(_ change: FileChange) -> Bool {
        guard let old = change.old, !old.isEmpty else { return true }
        if (["xliff"] + ReturnedFile.sheetExtensions).contains(change.path.fileExtension) {
            return holdsNothingNew(old, at: change.path)
        }
        guard ownBundles.contains(where: change.path.isInside) else { return ExportMark.isUntouched(old) }
        // The rest of a bundle is a copy of the source language, unless a catalog there was translated.
        return change.path.fileExtension != TableFile.Format.catalog.rawValue
            || (try? CatalogReader.table(from: TableFile(path: change.path, format: .catalog, bytes: old)))?.languages
                .count == 1
    }

    private func holdsNothingNew(_ bytes: [UInt8], at path: String) -> Bool {
        let reader = ReturnedFile(project: project, language: Language(validating: path.fileStem))
        guard let inputs = try? reader.inputs(in: bytes, at: path), inputs.count == 1,
            case let batches = inputs[0].batches, batches.allSatisfy(\.isOwnExport),
            !batches.contains(where: { $0.units.contains(where: \.hasTranslatorsNotes) })
        else { return false }
        let touched = batches.map { batch in
            var batch = batch
            batch.units.removeAll { unit in
                guard let target = unit.target, !target.isEmpty else { return true }
                return unit.fingerprint?.matches(target) == true
                    && (unit.state == nil || unit.state == unit.fingerprint?.state)
            }
            return batch
        }.filter { !$0.units.isEmpty }
        guard !touched.isEmpty else { return true }
        let draft = try? Import.draft(
            for: project, inputs: [Import.Input(path: path, batches: touched)], language: nil, allowsPartial: false)
        return draft?.changes.isEmpty == true && draft?.notices.isEmpty == true
    }
}
