import Foundation
import L10nKit
import L10nSyntax
import L10nText
import Testing

@testable import L10nTestSupport

/// How Swift is spelled must not change what an edit does to it.
struct SpellingTests {
    /// `@TEXT` stands for the place of that literal. Only the last three may be refused, for a comment or an `#if`.
    private static let commands = [
        "sync", "sync --prune", "remove cart.row.promo", "set cart.row.total --text es=Todo",
        "add cart.row.new --text en=New", "add pay.form.sum --text en=%lld", "rename cart.row.total cart.row.sum",
        "rename old.list.two old.list.second", "add cart.row.thanks --from @Thank", "add cart.row.pay --from @Pay",
        "rename cart.row.total cart.top.sum", "rename cart.row.total pay.form.total",
    ]

    private func run(_ command: String, in sandbox: Sandbox, mayRefuse: Bool) throws -> Bool {
        let view = ByteString(try sandbox.bytes(Sandbox.view))
        let words = command.components(separatedBy: " ").map { word in
            guard word.hasPrefix("@"), let offset = view.find("\"\(word.dropFirst())") else { return word }
            return "\(Sandbox.view):\(view.position(at: offset).line)"
        }
        let before = try sandbox.snapshot()
        let isDone = sandbox.run(words, expecting: mayRefuse ? nil : 0).code == 0
        if !isDone { #expect(try sandbox.snapshot() == before) }
        return isDone
    }

    private func code(in sandbox: Sandbox) throws -> String {
        try sandbox.snapshot().keys.filter { $0.hasSuffix(".swift") }.sorted().map(sandbox.read).joined(separator: "\n")
    }

    private func meaning(of sandbox: Sandbox) throws -> [String] {
        try Workspace(directory: sandbox.url.path).keys().map {
            "\($0.key) \($0.verdict) \($0.declaration?.symbol ?? "")"
        }
            + sandbox.findings()
            + sandbox.snapshot().keys.filter { $0.hasSuffix(".xcstrings") }.sorted().map(sandbox.read)
    }

    private func addresses(in sandbox: Sandbox) throws -> [ByteString] {
        SwiftFile(ByteString(try code(in: sandbox))).stringLiterals.map(\.value).filter { $0.hasPrefix("https:") }
    }

    @Test(arguments: commands) func spellingChangesNoEdit(command: String) throws {
        var results: [String] = []
        for seed in 0..<12 {
            let app = RandomApp(seed: seed)
            let (plain, noisy) = (try app.sandbox(noise: nil), try app.sandbox(noise: seed))
            let strings = try addresses(in: noisy)
            _ = try run(command, in: plain, mayRefuse: false)
            guard try run(command, in: noisy, mayRefuse: Self.commands.suffix(3).contains(command)) else { continue }
            #expect(try meaning(of: noisy) == meaning(of: plain), "seed \(seed)")
            #expect(try addresses(in: noisy) == strings, "seed \(seed)")
            results += [try code(in: plain), try code(in: noisy)]
        }
        #expect(results.count >= 8)
        // Each app gets names of its own, so that one run of the compiler checks them all.
        let apps = results.enumerated().map { number, text in
            ["L10nKey", "OldKey", "showCart"].reduce(text) { $0.replacingOccurrences(of: $1, with: "\($1)\(number)") }
        }
        let all = try Sandbox([
            "All.swift": standIns + apps.joined(separator: "\n").replacingOccurrences(of: "import Foundation", with: "")
        ])
        let compiler = try all.tool("swiftc", "-typecheck", "All.swift")
        #expect(compiler.code == 0, "\(compiler.out)")
    }

    @Test(arguments: 0..<40) func pruningTakesExactlyTheDeadKeys(seed: Int) throws {
        let app = RandomApp(seed: seed)
        let sandbox = try app.sandbox(noise: seed)
        sandbox.run("sync --prune")
        #expect(
            Set(try sandbox.verdicts().keys)
                == Set(app.live.map { "cart.\($0)" } + app.liveCases.map { "old.list.\($0)" }))
        #expect(try !sandbox.findings().contains { $0.hasPrefix("undefined-key") })
        try sandbox.runChangingNothing("sync --prune")
    }
}
