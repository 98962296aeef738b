import L10nModel

/// The files that a project consists of. Prose and translators' files are none of them.
package enum FileKind: Hashable, Sendable {
    case table(TableFile.Format)
    case swift, objectiveC, json, propertyList
    /// Storyboards, XIBs and intent definitions.
    case interface
    /// YAML, CSV and the like.
    case fields
    case packageManifest, xcodeProject

    package init?(path: String) {
        switch path.fileExtension {
        case "swift", "Swift", "SWIFT":
            let name = path.fileName
            self = name == "Package.swift" || name.hasPrefix("Package@swift") ? .packageManifest : .swift
        case "xcstrings": self = .table(.catalog)
        case "strings": self = .table(.strings)
        case "stringsdict": self = .table(.stringsdict)
        case "m", "mm", "h", "c", "cpp", "cc", "cxx", "cp", "c++", "hpp", "hh", "hxx", "h++", "pch", "inc", "inl",
            "ipp", "tpp", "def", "M", "C", "H":
            self = .objectiveC
        case "json": self = .json
        case "plist": self = .propertyList
        case "storyboard", "xib", "intentdefinition": self = .interface
        case "yml", "yaml", "csv", "tsv": self = .fields
        case "pbxproj", "xcproj": self = .xcodeProject
        default: return nil
        }
    }

    var isCode: Bool { self == .swift || self == .objectiveC }

    var isTable: Bool {
        if case .table = self {
            true
        } else {
            false
        }
    }

    /// Whether the file matters only for what it says about the use of keys.
    var isEvidence: Bool {
        switch self {
        case .swift, .objectiveC, .json, .propertyList, .fields: true
        default: false
        }
    }
}

struct ProjectFile: Hashable, Sendable {
    let path: String
    var kind: FileKind

    init?(_ path: String) {
        guard let kind = FileKind(path: path) else { return nil }
        self.path = path
        self.kind = kind
    }

    /// For the file of a table.
    func tableFile(holding bytes: [UInt8]) -> TableFile {
        TableFile(path: path, format: TableFile.Format(rawValue: path.fileExtension) ?? .strings, bytes: bytes)
    }
}
