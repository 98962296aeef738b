import L10nText

/// Why a job was not done. Each problem says where, what is wrong and what to do.
public struct L10nError: Error, Sendable, CustomStringConvertible {
    /// Tells a refused request from a job that could not be done.
    public enum Kind: Sendable {
        /// Bad usage or config, or a file that cannot be read, parsed or written.
        case failure
        /// An edit that was refused because of its content.
        case refusal
    }

    /// It decides the exit code.
    public let kind: Kind
    /// The causes, each with its place where it has one.
    public let problems: [Problem]

    /// One line for each problem.
    public var description: String { problems.map(\.description).joined(separator: "\n") }

    package init(_ kind: Kind, _ problems: [Problem]) {
        self.kind = kind
        self.problems = problems
    }

    package static func failure(_ message: String, at location: Location? = nil) -> L10nError {
        L10nError(.failure, [Problem(message, at: location)])
    }

    package static func refusal(_ message: String, at location: Location? = nil) -> L10nError {
        L10nError(.refusal, [Problem(message, at: location)])
    }
}

/// A message, with its place if it has one.
public struct Problem: Hashable, Sendable, CustomStringConvertible {
    /// The cause, and what to do.
    public let message: String
    /// Nil where no file is at fault.
    public let location: Location?

    /// The message after its location.
    public var description: String { location.map { "\($0): \(message)" } ?? message }

    package init(_ message: String, at location: Location? = nil) {
        self.message = message
        self.location = location
    }

    /// What `error` says about the file at `path`.
    package init(_ error: any Error, in path: String) {
        if let syntax = error as? SyntaxError {
            self.init(syntax.message, at: Location(path, syntax.position))
        } else if let problem = (error as? L10nError)?.problems.first {
            self.init(problem.message, at: problem.location ?? Location(path))
        } else {
            self.init("\(error)", at: Location(path))
        }
    }
}

/// Runs `work`, and puts `path` on the error that it throws.
package func inFile<Value>(_ path: String, _ work: () throws -> Value) throws -> Value {
    do {
        return try work()
    } catch {
        throw L10nError((error as? L10nError)?.kind ?? .failure, [Problem(error, in: path)])
    }
}
