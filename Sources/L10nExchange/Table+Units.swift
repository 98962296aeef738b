import L10nEditing
import L10nFormats
import L10nModel

extension Table {
    /// A localization as it stands in an exported file.
    package func exported(_ localization: Localization?) -> Localization? {
        isCatalog ? localization?.spelledOut : localization
    }

    func isInStringsdict(_ localization: Localization?) -> Bool {
        !isCatalog && localization.flatMap(file(of:))?.format == .stringsdict
    }
}
