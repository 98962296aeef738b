import Foundation
import Testing

@testable import L10nCLI
@testable import L10nTestSupport

/// `L10N_RECORD_FIXTURES=1 swift test --filter EditFixtureTests` writes each `after` and `console.txt` again.
struct EditFixtureTests {
    @Test(arguments: try EditFixture.all()) func theCommandTurnsBeforeIntoAfter(_ fixture: EditFixture) throws {
        let app = try fixture.before()
        let console = try fixture.run(in: app)
        if ProcessInfo.processInfo.environment["L10N_RECORD_FIXTURES"] != nil {
            try fixture.record(app, console: console)
        }
        #expect(try console == fixture.console())
        let expected = try fixture.after().snapshot()
        try expectFiles(of: app, toBe: expected)

        // A second run has nothing to do, or is refused.
        app.run(try fixture.arguments(), expecting: nil)
        try expectFiles(of: app, toBe: expected)
    }

    @Test func everyCommandThatEditsHasAFixture() throws {
        let editing = CLI.commands.filter { command in command.options.contains { $0.name == Option.dryRun.name } }
        let covered = try EditFixture.all().compactMap { try $0.arguments().first }
        #expect(Set(covered) == Set(editing.map(\.name)))
    }

    private func expectFiles(
        of app: Sandbox, toBe expected: [String: [UInt8]], sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let found = try app.snapshot()
        #expect(found.keys.sorted() == expected.keys.sorted(), sourceLocation: sourceLocation)
        for (path, bytes) in found where expected[path] != nil && expected[path] != bytes {
            Issue.record("\(path) differs; it is now:\n\(try app.read(path))", sourceLocation: sourceLocation)
        }
    }
}
