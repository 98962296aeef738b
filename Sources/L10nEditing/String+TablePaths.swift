import L10nModel
import L10nText

extension String {
    package var isSwiftGenConfig: Bool {
        fileName.lowercased().drop { $0 == "." }.hasPrefix("swiftgen") && ["yml", "yaml"].contains(fileExtension)
    }

    /// Whether this is the path of a table's file, by its extension.
    package var isTablePath: Bool { TableFile.Format(rawValue: fileExtension) != nil }

    /// The name of a table that is given by its name or by its path.
    package var tableName: String { isTablePath ? fileStem : self }

    /// The language of the `.lproj` folder that holds this file; nil if it is in another folder.
    var folderLanguage: Language? {
        guard folder.fileExtension == "lproj" else { return nil }
        return Language(folder.fileStem)
    }

    /// Whether a name from a file's content can become one file's name, and no path.
    var isSafeFileName: Bool {
        guard !isEmpty, utf8.count < 200, !hasPrefix(".") else { return false }
        return !utf8.contains { $0 == .slash || $0 == .backslash || $0 < .space }
    }
}
