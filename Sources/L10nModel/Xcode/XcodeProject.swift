import L10nText

/// What an Xcode project builds, in either of its formats. Paths are relative to the root.
package struct XcodeProject: Sendable {
    package struct Target: Sendable {
        package enum Kind: Sendable {
            /// An app or an extension, which is its own `Bundle.main`.
            case mainBundle
            case test
            /// A framework, a tool and the like.
            case other
        }

        package let name: String
        package let kind: Kind
        /// Its settings, as the build that ships has them.
        package let settings: BuildSettings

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

    /// The path of its `project.pbxproj` or `project.xcproj`.
    package let path: String
    package let text: ByteString
    package var languages: [Language] = []
    package var targets: [Target] = []
    package var members: [Member] = []
    package var folders: [SynchronizedFolder] = []
    /// Folders inside synchronized ones that are copied as they are.
    package var explicitFolders: [String] = []

    package init(path: String, text: ByteString) {
        self.path = path
        self.text = text
    }

    /// The folder that holds the `.xcodeproj`.
    package var folder: String { path.folder.folder }
}
