import L10nText

/// What an Xcode project builds, by its own file or by the manifest that generates it. Paths are relative to the root.
package struct XcodeProject: Sendable {
    package struct Target: Sendable {
        package enum Kind: Sendable {
            case app, appExtension, test
            /// A framework, a library or a plug-in, whose `Bundle.main` is its host's.
            case library
            /// A tool and the like.
            case other

            /// Whether it is its own `Bundle.main`.
            package var isMainBundle: Bool { self == .app || self == .appExtension }
        }

        package let name: String
        package let kind: Kind
        /// Its settings, as the build that ships has them.
        package let settings: BuildSettings
        /// Where a manifest writes each of them, by name.
        package var settingLocations: [String: Location] = [:]

        package init(name: String, kind: Kind, settings: BuildSettings) {
            self.name = name
            self.kind = kind
            self.settings = settings
        }
    }

    /// A file or a folder that some targets compile or copy.
    package struct Member: Sendable {
        package let path: String
        /// Indices into `targets`.
        package let targets: [Int]
        package let offset: Int
        /// Whether it is built for some platforms only.
        package let isConditional: Bool

        package init(path: String, targets: [Int], offset: Int, isConditional: Bool) {
            self.path = path
            self.targets = targets
            self.offset = offset
            self.isConditional = isConditional
        }
    }

    /// A folder whose files all belong to its owners, unless an exception flips that for one.
    package struct SynchronizedFolder: Sendable {
        package let path: String
        package let owners: [Int]
        /// A localized file stands here without its `.lproj`.
        package let exceptions: [(path: String, target: Int)]

        package init(path: String, owners: [Int], exceptions: [(path: String, target: Int)]) {
            self.path = path
            self.owners = owners
            self.exceptions = exceptions
        }
    }

    /// The path of its `project.pbxproj` or `project.xcproj`, or of its manifest.
    package let path: String
    package let text: ByteString
    package let name: String
    /// The folder that holds the `.xcodeproj`.
    package let folder: String
    package var developmentLanguage: Language?
    package var languages: [Language] = []
    /// The addresses of its remote packages.
    package var packages: [ByteString] = []
    package var targets: [Target] = []
    package var members: [Member] = []
    package var folders: [SynchronizedFolder] = []
    /// Folders inside synchronized ones that are copied as they are.
    package var explicitFolders: [String] = []

    package init(path: String, text: ByteString, name: String, folder: String) {
        self.path = path
        self.text = text
        self.name = name
        self.folder = folder
    }

    /// Whether XcodeGen or Tuist makes it, so that an edit of it would be lost.
    package var isGenerated: Bool { !["pbxproj", "xcproj"].contains(path.fileExtension) }
}
