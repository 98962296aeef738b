import L10nEditing
import L10nFormats
import L10nModel

extension Table {
    /// A localization as it stands in an exported file.
    package func exported(_ localization: Localization?) -> Localization? {
        if isCatalog {
            return localization?.spelledOut
        }
        return localization
    }

    /// An entry's source text as it stands in an exported file. A storyboard's comes from the comment.
    func exportedSource(of entry: Entry) -> Localization? {
        exported(sourceText(of: entry) ?? Export.interfaceText(of: entry, in: self))
    }

    func isInStringsdict(_ localization: Localization?) -> Bool {
        !isCatalog && localization.flatMap(file(of:))?.format == .stringsdict
    }
}
