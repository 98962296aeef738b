import Foundation
import L10nFormats
import L10nKit
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct WriterTests {
    private let old = ["a": "old a", "b": "old b"]
    private let changes = [
        FileChange(path: "a", old: Array("old a".utf8), new: Array("new a".utf8)),
        FileChange(path: "b", old: Array("old b".utf8), new: Array("new b".utf8)),
        FileChange(path: "deep/c", old: nil, new: Array("new c".utf8)),
    ]

    private func failure(_ work: () throws -> Void) -> String { syntaxError(work) }

    @Test func aFailureWhileStagingChangesNothing() throws {
        let sandbox = try Sandbox(old)
        let before = try sandbox.snapshot()
        let writer = Writer(root: sandbox.url.path) { step, path in
            if step == .stage, path == "b" { throw L10nError.failure("the disk is full") }
        }
        #expect(failure { try writer.apply(changes) } == "b:1:1: the disk is full\nnothing was written")
        #expect(try sandbox.snapshot() == before && !sandbox.exists("deep"))
    }

    /// Makes a file, grows one, shrinks one and deletes one.
    private func mixedPlan() throws -> (Sandbox, [FileChange]) {
        let files = ["shrinks": "long text", "grows": "a", "es.lproj/goes": "last"]
        let results = ["shrinks": "x", "grows": "a and long text", "new/deep/made": "last"]
        return (
            try Sandbox(files),
            Set(files.keys).union(results.keys).sorted().map {
                FileChange(path: $0, old: files[$0].map { Array($0.utf8) }, new: results[$0].map { Array($0.utf8) })
            }
        )
    }

    @Test(arguments: [Writer.Step.stage, .commit], ["shrinks", "grows", "es.lproj/goes", "new/deep/made"])
    func aFailureAtAnyStepIsRolledBack(failing: Writer.Step, file: String) throws {
        let (sandbox, plan) = try mixedPlan()
        let before = try sandbox.snapshot()
        let writer = Writer(root: sandbox.url.path) { step, path in
            if step == failing, path == file { throw L10nError.failure("the disk is gone") }
        }
        #expect(failure { try writer.apply(plan) } == "\(file):1:1: the disk is gone\nnothing was written")
        #expect(try sandbox.snapshot() == before && !sandbox.exists("new"))
    }

    /// Leaves what a kill would, just before the rename of `file`.
    private func cutOff(before file: String) throws -> (sandbox: Sandbox, before: [String: [UInt8]]) {
        let (sandbox, plan) = try mixedPlan()
        let before = try sandbox.snapshot()
        let writer = Writer(root: sandbox.url.path) { step, path in
            if step == .undo || (step == .commit && path == file) { throw L10nError.failure("the disk is gone") }
        }
        #expect(failure { try writer.apply(plan) }.hasSuffix("the next command that edits will undo it"))
        return (sandbox, before)
    }

    @Test func gainsAreWrittenBeforeLosses() throws {
        let (sandbox, _) = try cutOff(before: "shrinks")
        #expect(
            try ["new/deep/made", "grows", "shrinks", "es.lproj/goes"].map(sandbox.read) == [
                "last", "a and long text", "long text", "last",
            ])
    }

    @Test(arguments: ["grows", "shrinks", "es.lproj/goes"]) func theNextEditUndoesOneThatWasCutOff(file: String) throws
    {
        let (sandbox, before) = try cutOff(before: file)
        #expect(try sandbox.runChangingNothing("fmt --dry-run", expecting: 2).err.contains("may be half applied"))
        #expect(sandbox.run("fmt", expecting: 2).err.contains("is now undone in new/deep/made"))
        #expect(try sandbox.snapshot() == before && !sandbox.exists("new"))
    }

    @Test func whatSomeoneDidSinceIsNotUndone() throws {
        let (sandbox, _) = try cutOff(before: "shrinks")
        try sandbox.write("grows", "typed since")
        let said = sandbox.run("fmt", expecting: 2).err
        #expect(said.contains("grows:1:1") && said.contains("its old text is in .l10n-"))
        #expect(try sandbox.read("grows") == "typed since" && !sandbox.exists(".l10n-journal"))
    }

    @Test func aJournalCannotReachOutOfTheRoot() throws {
        let (sandbox, _) = try cutOff(before: "grows")
        try sandbox.write(
            "App/.l10n-journal",
            ByteString(try sandbox.read(".l10n-journal")).replacingAll("\"path\": \"", with: "\"path\": \"../").string)
        #expect(sandbox.run("fmt --root App", expecting: 2).err.contains("cannot be undone safely"))
        #expect(sandbox.exists("new/deep/made"))
    }

    @Test func ofRunsWithDifferentRootsExactlyOneWrites() throws {
        let sandbox = try Sandbox(["a/b/c/T.xcstrings": catalog(["k": done])])
        let plans = try [".", "a", "a/b", "a/b/c"].map { (root: String) in
            try Workspace(root: root, directory: sandbox.url.path).planSet("k", texts: ["es": "In \(root)!"])
        }
        let winners = plans.parallelMap { (try? $0.apply()) != nil }
        #expect(winners.count { $0 } == 1)
    }

    @Test func aFileChangedSinceItWasReadIsNotOverwritten() throws {
        let sandbox = try Sandbox(cart: ["total": done], declared: ["tax", "total"])
        let plan = try Workspace(directory: sandbox.url.path).planSync()
        try sandbox.replace("Suma", with: "Importe", in: Sandbox.cart)
        let before = try sandbox.snapshot()
        #expect(failure(plan.apply).contains("changed on disk"))
        #expect(try sandbox.snapshot() == before)
    }

    @Test func ofSeveralRunsAtOnceExactlyOneWrites() throws {
        let sandbox = try Sandbox(cart: ["total": done])
        let plans = try (0..<8).map {
            try Workspace(directory: sandbox.url.path).planAdd("cart.row.key\($0)", texts: ["en": "A", "es": "B"])
        }
        let winners = plans.parallelMap { (try? $0.apply()) != nil }
        #expect(winners.count { $0 } == 1)
        #expect(try sandbox.findings() == ["unused-key cart.row.key\(winners.firstIndex(of: true) ?? -1)"])
    }

    @Test func modesAndLinksSurvive() throws {
        let sandbox = try Sandbox([".store/a": "old a", "b": "old b"])
        try sandbox.tool("ln", "-s", ".store/a", "a")
        try sandbox.tool("chmod", "640", "b")
        try Writer(root: sandbox.url.path).apply(changes)
        #expect(try sandbox.read(".store/a") == "new a" && sandbox.tool("test", "-L", "a").code == 0)
        #expect(
            try FileManager.default.attributesOfItem(atPath: sandbox.url.path + "/b")[.posixPermissions] as? Int
                == 0o640)
    }

    @Test func twoLanguagesThatShareAFolderAreMigratedOnce() throws {
        let sandbox = try Sandbox(fixture: "LegacyApp")
        try sandbox.tool("ln", "-s", "es.lproj", "es-MX.lproj")
        sandbox.run("migrate --delete-legacy")
        #expect(try table(sandbox.bytes("Localizable.xcstrings")).languages.map(\.code) == ["en", "es", "es-MX"])
    }
}
