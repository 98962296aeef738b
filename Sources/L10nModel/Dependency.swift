import L10nText

/// A pod, a Swift package, a Carthage checkout or a submodule.
package struct Dependency: Sendable {
    package let name: String
    /// Where the project lists it.
    package let location: Location

    package init(name: String, at location: Location) {
        self.name = name
        self.location = location
    }

    /// "A, B, C and 9 more".
    package static func listing(_ dependencies: [Dependency], limit: Int = .max) -> String {
        let names: [String] =
            dependencies.prefix(limit).map(\.name)
            + (dependencies.count > limit ? ["\(dependencies.count - limit) more"] : [])
        return [names.dropLast().joined(separator: ", "), names.last ?? ""].filter { !$0.isEmpty }.joined(
            separator: " and ")
    }
}

/// A project's dependencies. They can outweigh the app many times, so they are read only when a verdict hangs on them.
package struct Dependencies: Sendable {
    /// Those whose code is not here, unless a comment waives them.
    package var absent: @Sendable () -> [Dependency] = { [] }
    package var readSources: @Sendable () -> [SourceFile] = { [] }

    package init() {}
}

extension Project {
    /// The absent dependencies that may read the app's keys.
    package var unreadDependencies: [Dependency] {
        contents.dependencies.absent().filter { dependency in
            !contents.settings.ignoreDependencies.contains { $0.matches(ByteString(dependency.name).lowercased) }
        }
    }
}
