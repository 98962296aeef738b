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

    @Test func aFailureWhileRenamingSaysWhichFilesAreNew() throws {
        let sandbox = try Sandbox(old)
        let writer = Writer(root: sandbox.url.path) { step, path in
            if step == .commit, path == "b" { throw L10nError.failure("the disk is gone") }
        }
        #expect(failure { try writer.apply(changes) }.hasSuffix("written: a; left as they were: b, deep/c"))
        #expect(
            try sandbox.snapshot().mapValues { ByteString($0) } == [".l10n.json": "{}", "a": "new a", "b": "old b"])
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
