import L10nModel
import L10nText

extension XcodeProject {
    /// What the single lines of a `project.pbxproj` still say when it does not parse, as during a merge. It builds
    /// nothing, but a key that one of its packages reads must not seem unused meanwhile.
    package init(damaged text: ByteString, at path: String) {
        self.init(path: path, text: text, name: path.folder.fileStem, folder: path.folder.folder)
        var settings = BuildSettings()
        for statement in text.split(whereSeparator: { $0 == .semicolon || $0 == .openBrace || $0.isLineBreak }) {
            let sides = ByteString(statement.filter { $0 != .quote }).components(separatedBy: .equals).map(\.trimmed)
            guard sides.count == 2 else { continue }
            switch sides[0] {
            case "repositoryURL": packages.append(sides[1])
            case "developmentRegion": developmentLanguage = Language(validating: sides[1].string)
            default: settings.assign(sides[1], to: sides[0])
            }
        }
        targets = [Target(name: name, kind: .other, settings: settings)]
    }
}
