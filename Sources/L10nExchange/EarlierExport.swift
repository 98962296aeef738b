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
        let ownManifests = files.filter { file in
            guard file.path.fileName == "contents.json", let old = file.old else { return false }
            guard let manifest = try? JSONReader.value(of: ByteString(old)) else { return false }
            return manifest["toolInfo"]?["toolID"] == JSONValue(Product.name)
        }
        ownBundles = ownManifests.map(\.path.folder)
    }

    /// Whether the old file may go without a copy, since it provably holds nobody's work.
    package func isDisposable(_ change: FileChange) -> Bool {
        guard let old = change.old, !old.isEmpty else { return true }
        if (["xliff"] + ReturnedFile.sheetExtensions).contains(change.path.fileExtension) {
            return holdsNothingNew(old, at: change.path)
        }
        guard ownBundles.contains(where: change.path.isInside) else { return ExportMark.isUntouched(old) }
        // The rest of a bundle is a copy of the source language, unless a catalog there was translated.
        guard change.path.fileExtension == TableFile.Format.catalog.rawValue else { return true }
        let catalog = try? CatalogReader.table(from: TableFile(path: change.path, format: .catalog, bytes: old))
        return catalog?.languages.count == 1
    }

    private func holdsNothingNew(_ bytes: [UInt8], at path: String) -> Bool {
        let reader = ReturnedFile(project: project, language: Language(validating: path.fileStem))
        guard let inputs = try? reader.inputs(in: bytes, at: path), inputs.count == 1 else { return false }
        let batches = inputs[0].batches
        let hasNotes = batches.contains { $0.units.contains(where: \.hasTranslatorsNotes) }
        guard batches.allSatisfy(\.isOwnExport), !hasNotes else { return false }
        let touched = batches.map { batch in
            var batch = batch
            batch.units.removeAll { unit in
                guard let target = unit.target, !target.isEmpty else { return true }
                guard let fingerprint = unit.fingerprint, fingerprint.matches(target) else { return false }
                return unit.state == nil || unit.state == fingerprint.state
            }
            return batch
        }.filter { !$0.units.isEmpty }
        guard !touched.isEmpty else { return true }
        let input = Import.Input(path: path, batches: touched)
        guard let draft = try? Import.draft(for: project, inputs: [input], language: nil, allowsPartial: false) else {
            return false
        }
        return draft.changes.isEmpty && draft.notices.isEmpty
    }
}
