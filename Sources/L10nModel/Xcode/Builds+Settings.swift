import L10nText

/// What the projects say about the app as a whole.
extension Builds {
    package var allProjects: [XcodeProject] { projects + doubtfulProjects }

    /// Whether some target turns Xcode's generated symbols on.
    package var generatesSymbols: Bool { values(of: "STRING_CATALOG_GENERATE_SYMBOLS").contains("YES") }

    /// In lower case.
    package var appNames: Set<String> {
        let names = allProjects.map(\.name) + values(of: "INFOPLIST_KEY_CFBundleDisplayName")
        return Set(names.map { $0.lowercased() })
    }

    /// The names that Xcode extracts as it does `NSLocalizedString`.
    package var lookupMacros: [String] {
        let words = values(of: "LOCALIZED_STRING_MACRO_NAMES").flatMap {
            ByteString($0).split(whereSeparator: \.isSpace)
        }
        let names = words.filter { $0.allSatisfy(\.isNamePart) }.map { String(decoding: $0, as: UTF8.self) }
        return names.uniqued().filter { $0 != "NSLocalizedString" && $0 != "CFCopyLocalizedString" }
    }

    private func values(of setting: String) -> [String] {
        allProjects.flatMap(\.targets).compactMap { $0.settings[setting] }
    }
}
