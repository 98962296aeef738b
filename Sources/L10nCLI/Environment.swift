import L10nModel

/// All that a command knows of the world besides the project's files.
package struct Environment {
    let directory: String
    let usesColour: Bool
    /// Whether a person reads stdout, so that even a patch must hold no control character.
    package var isTerminal: Bool = false
    let write: (String) -> Void
    let writeError: (String) -> Void
    package var variable: (_ name: String) -> String? = { _ in nil }
    /// The next bytes of stdin; nil at its end.
    package var readInput: () -> [UInt8]? = { nil }
    /// Whether Ctrl-C is this command's to handle, which it is not when tests run many in one process.
    var ownsSignals: Bool = false
    /// Says what a long run is doing.
    var progress: @Sendable (String) -> Void = { _ in }
    /// A real process exits here, and so spares a command the time to free a large project.
    var finish: (ExitCode) -> ExitCode = { $0 }

    package init(
        directory: String, usesColour: Bool = false, write: @escaping (String) -> Void,
        writeError: @escaping (String) -> Void
    ) {
        self.directory = directory
        self.usesColour = usesColour
        self.write = write
        self.writeError = writeError
    }

    /// Formats problems as the compiler does, which editors and Xcode turn into links.
    static func lines(_ problems: [Problem], as level: String) -> String {
        problems.map { problem in
            let place = problem.location?.description ?? Product.name
            return "\(place): \(level): \(problem.message)".printable + "\n"
        }.joined()
    }

    func report(_ problems: [Problem], as level: String) {
        if !problems.isEmpty {
            writeError(Self.lines(problems, as: level))
        }
    }
}
