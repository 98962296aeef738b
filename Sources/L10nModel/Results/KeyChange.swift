import L10nText

/// How one key differs between two revisions of its table.
package struct KeyChange: Sendable {
    package enum Kind: String, Sendable {
        case added, removed, changed
    }

    /// One text, state or field that differs. A side that lacks it is nil.
    package struct Detail: Sendable {
        package let language: Language?
        /// `text`, `state`, or a field of the catalog, such as `comment`.
        package let field: String
        package let variant: String?
        package let old: ByteString?
        package let new: ByteString?

        package init(language: Language?, field: String, variant: String?, old: ByteString?, new: ByteString?) {
            self.language = language
            self.field = field
            self.variant = variant
            self.old = old
            self.new = new
        }
    }

    /// A change with this detail is of the whole table, and its key is empty.
    package static let sourceLanguageField: String = "sourceLanguage"

    package let table: String
    package let path: String
    package let key: ByteString
    package let kind: Kind
    package let details: [Detail]

    package init(table: Table, key: ByteString, kind: Kind, details: [Detail]) {
        self.table = table.name
        path = table.path
        self.key = key
        self.kind = kind
        self.details = details
    }

    package var title: String {
        let isOfTable = details.first?.field == Self.sourceLanguageField
        return isOfTable ? "(the table)" : key.string
    }
}
