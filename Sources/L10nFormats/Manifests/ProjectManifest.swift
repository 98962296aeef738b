import L10nModel
import L10nText

/// What a manifest of XcodeGen or Tuist says. Paths are relative to the root.
package struct ProjectManifest {
    struct Target {
        let name: String
        let kind: XcodeProject.Target.Kind
        var files: [FileSelection] = []
        /// The weakest comes first.
        var layers: [SettingsLayer] = []
        private(set) var settingLocations: [String: Location] = [:]

        init(name: String, kind: XcodeProject.Target.Kind) {
            self.name = name
            self.kind = kind
        }

        mutating func set(_ name: String, to value: String, at location: Location? = nil) {
            settingLocations[name] = location
            layers.append(.value(ByteString(value), name: ByteString(name)))
        }

        /// `system` is spelled as both generators do, such as `iOS`.
        mutating func setDeploymentTarget(_ version: String, of system: String) {
            let prefixes = ["iOS": "IPHONEOS", "macOS": "MACOSX", "visionOS": "XROS"]
            set((prefixes[system] ?? system.uppercased()) + "_DEPLOYMENT_TARGET", to: version)
        }

        /// A text that the generator writes into `Info.plist` counts as Xcode's own setting for it would.
        mutating func setInfoText(_ text: String, for key: String, at location: Location) {
            set("GENERATE_INFOPLIST_FILE", to: "YES")
            set("INFOPLIST_KEY_" + key, to: text, at: location)
        }
    }

    let path: String
    let name: String
    /// Where the project is generated.
    package let folder: String
    var developmentLanguage: Language?
    /// The one that ships.
    var configuration: String = "Release"
    var targets: [Target] = []
    /// The other files that it was read from.
    package internal(set) var includedPaths: [String] = []

    /// `paths` are the files that a target may have, sorted by their bytes. `read` gives the text of an xcconfig.
    package func project(paths: [ByteString], read: (_ path: String) -> ByteString?) throws -> XcodeProject {
        var settings = BuildSettingsReader(projectName: name)
        var project = XcodeProject(path: path, text: .empty, name: name, folder: folder)
        project.developmentLanguage = developmentLanguage
        for (number, target) in targets.enumerated() {
            let own = try settings.settings(
                ofTarget: target.name, configuration: configuration, layers: target.layers.reversed(), read: read)
            project.targets.append(XcodeProject.Target(name: target.name, kind: target.kind, settings: own))
            project.targets[number].settingLocations = target.settingLocations
            for selection in target.files {
                project.members += selection.paths(among: paths).map {
                    XcodeProject.Member(path: $0, targets: [number], offset: 0, isConditional: selection.isConditional)
                }
            }
        }
        return project
    }
}
