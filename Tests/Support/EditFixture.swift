import Foundation
import Testing

/// A small app in `Fixtures/<Command>/<case>/before`, with what one command makes of it in `after`.
///
/// The first line of `console.txt` is the command, and the rest is what it prints.
struct EditFixture: Sendable, CustomTestStringConvertible {
    private static let folder = Sandbox.repository.appendingPathComponent("Fixtures")
    private static let consoleName = "console.txt"

    /// `<Command>/<case>`.
    let name: String

    static func all() throws -> [EditFixture] {
        let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
        let consoles = paths.filter { $0.hasSuffix("/" + consoleName) }.sorted()
        return consoles.map { EditFixture(name: String($0.dropLast(consoleName.count + 1))) }
    }

    var testDescription: String { name }

    private var url: URL { Self.folder.appendingPathComponent(name) }

    func before() throws -> Sandbox { try Sandbox(fixture: name + "/before") }

    func after() throws -> Sandbox { try Sandbox(fixture: name + "/after") }

    func console() throws -> String {
        try String(contentsOf: url.appendingPathComponent(Self.consoleName), encoding: .utf8)
    }

    /// The words of the command after `$ l10n`. Single quotes keep spaces inside a word.
    func arguments() throws -> [String] {
        var words: [String] = []
        for (index, part) in try commandLine().components(separatedBy: "'").enumerated() {
            let isQuoted = !index.isMultiple(of: 2)
            words += isQuoted ? [part] : part.split(separator: " ").map(String.init)
        }
        return Array(words.dropFirst(2))
    }

    /// Runs the command, and returns what `console.txt` should hold.
    func run(in app: Sandbox) throws -> String {
        let run = app.run(try arguments(), expecting: nil)
        var console = try commandLine() + "\n" + run.said
        if run.code != 0 { console += "[exit code \(run.code)]\n" }
        return console
    }

    func record(_ app: Sandbox, console: String) throws {
        let after = url.appendingPathComponent("after")
        if FileManager.default.fileExists(atPath: after.path) { try FileManager.default.removeItem(at: after) }
        try FileManager.default.copyItem(at: app.url, to: after)
        try Data(console.utf8).write(to: url.appendingPathComponent(Self.consoleName))
    }

    private func commandLine() throws -> String { String(try console().prefix { $0 != "\n" }) }
}
