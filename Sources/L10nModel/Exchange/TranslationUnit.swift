import L10nText

/// One text on its way to or from a translator, whatever file carries it.
package struct TranslationUnit: Sendable {
    /// The text of a table that a unit stands for.
    package struct Address: Equatable, Sendable {
        package let key: ByteString
        /// Nil when the file names a variant that cannot be read.
        package let variant: VariantPath?
        /// A legacy key may have one text in its `.strings` file and others in its `.stringsdict`.
        package let isInStringsdict: Bool

        package init(_ key: ByteString, variant: VariantPath? = .plain, isInStringsdict: Bool = false) {
            self.key = key
            self.variant = variant
            self.isInStringsdict = isInStringsdict
        }
    }

    /// What its file calls it.
    package let name: ByteString
    package let address: Address
    /// What else the name can mean, for when no table has `address`. The likeliest comes first.
    package var otherAddresses: [Address] = []
    package var source: ByteString?
    package var target: ByteString?
    /// Nil when the file gives none.
    package var state: TextState?
    package var note: ByteString?
    /// What the code, the config and the glossary say of it.
    package var context: ByteString?
    package var isNoteGenerated: Bool = false
    package var shouldTranslate: Bool = true
    package var fingerprint: Fingerprint?
    /// Why the target is not the whole translation. It follows "it".
    package var fault: String?
    /// Whether a tool had replaced parts of the texts by codes, which were turned back as well as could be.
    package var hasCodes: Bool = false
    /// Whether its target was in a cell that a spreadsheet may have read as a number or a date.
    package var isFromUntypedCell: Bool = false
    /// Whether no text in its column of a sheet has a letter that a Western code page lacks.
    package var mayComeFromCodePage: Bool = false
    /// The digest of the source text that was exported, for a file that does not hold that text.
    package var sourceDigest: String?
    /// Whether it stands for whichever of a legacy table's files has its key.
    package var fitsAnyFile: Bool = false
    package var hasTranslatorsNotes: Bool = false
    package var position: Position = .start

    package init(name: ByteString, address: Address) {
        self.name = name
        self.address = address
    }

    /// Whether it is still to be translated or reviewed.
    package var isOpen: Bool {
        guard shouldTranslate else { return false }
        guard let target, !target.isEmpty || (source?.isEmpty == true && state == .translated) else { return true }
        return state == .new || state?.awaitsReview == true
    }
}

/// The units of one table in one language.
package struct TranslationBatch: Sendable {
    /// The path of the table's file.
    package var original: String
    /// The languages, as the file spells them.
    package var sourceLanguage: String?
    package var targetLanguage: String?
    package var units: [TranslationUnit]
    /// Whether a column or a folder gives its language, so that the name of its file does not matter.
    package var outranksFileName: Bool = false
    package var isOwnExport: Bool = false
    package var position: Position = .start

    package init(original: String, sourceLanguage: String?, targetLanguage: String?, units: [TranslationUnit]) {
        self.original = original
        self.sourceLanguage = sourceLanguage
        self.targetLanguage = targetLanguage
        self.units = units
    }
}
