import Foundation
import L10nText
import Testing

@testable import L10nKit
@testable import L10nLoading
@testable import L10nServer
@testable import L10nTestSupport

struct ServerTests {
    private func replies(to text: [UInt8], in app: Sandbox, _ options: String = "") throws -> [JSONValue] {
        app.input = stride(from: 0, to: text.count, by: 50_000).map { Array(text[$0...].prefix(50_000)) }
        return try app.run("mcp" + options).out.split(separator: "\n").map { try json(String($0)) }
    }

    private func request(_ method: JSONValue, _ params: JSONValue = [:]) -> [UInt8] {
        (["jsonrpc": "2.0", "id": JSONValue(1), "method": method, "params": params] as JSONValue).compact.bytes + [
            .newline
        ]
    }

    /// The structured result, which must fit the tool's schema, or else the text of the error.
    private func call(_ name: String, _ arguments: JSONValue = [:], in app: Sandbox, _ options: String = "") throws
        -> JSONValue
    {
        let result = try #require(
            try replies(to: request("tools/call", ["name": JSONValue(name), "arguments": arguments]), in: app, options)
                .first?["result"])
        guard let content = result["structuredContent"] else {
            return try #require(result["content"]?.elements?.first?["text"])
        }
        #expect(
            Schema.object(try #require(Tool.all.first { $0.name == name }).output).fault(in: content, named: name)
                == nil)
        return content
    }

    private func give(_ items: JSONValue..., overwrite: Bool = false, in app: Sandbox) throws -> JSONValue {
        try call(
            "set_translations", ["language": "es", "items": .array(items), "overwrite": JSONValue(overwrite)], in: app)
    }

    @Test func anAgentRewordsATextAndFindsWhatThatSendsToReview() throws {
        let app = try Sandbox(cart: ["a": done, "b": entry(["en": "Sail"])])
        try app.write(".l10n.json", #"{"styleGuide": "STYLE.md"}"#)
        try app.write("STYLE.md", "Be brief.\n")
        #expect(
            try call("set_key", ["key": "cart.row.a", "text": "Sum", "comment": "Below"], in: app)["written"]
                == JSONValue(true))
        let listed = try call("list_untranslated", ["language": "es", "needsReview": JSONValue(true)], in: app)
        #expect(listed["styleGuide"] == "Be brief.")
        #expect(
            listed["items"]?.elements?.map { [$0["source"], $0["translation"], $0["comment"]] } == [
                ["Sum", "Suma", "Below"]
            ])
    }

    @Test func messagesNameToolsAndNotCommands() throws {
        let said = try call("add_key", ["key": "cart.row.a", "text": "A"], in: Sandbox(cart: ["a": done]))
        #expect(said.text?.hasSuffix("change it with set_key or set_translations") == true)
        #expect("use `l10n add KEY --from A.swift:3`".forAgent == #"use add_key with "from": "A.swift:3""#)
        #expect("run `l10n migrate` first".forAgent == "run `l10n migrate` in a terminal first")
    }

    @Test func bothErasAreServed() throws {
        func meta(_ version: JSONValue) -> JSONValue { ["_meta": ["io.modelcontextprotocol/protocolVersion": version]] }
        let all = try replies(
            to: request("initialize", ["protocolVersion": "2025-03-26"])
                + request("initialize", ["protocolVersion": "1999"]) + request("tools/list")
                + request("server/discover", meta("2026-07-28")) + request("tools/list", meta("2026-07-28"))
                + request("tools/list", meta("2099-01-01")), in: Sandbox())
        #expect(all.prefix(2).map { $0["result"]?["protocolVersion"] } == ["2025-03-26", "2025-11-25"])
        #expect(
            all[2]["result"]?.members?.map(\.name) == ["tools"] && all[2]["result"]?["tools"]?.elements?.count == 11)
        #expect(all[3...4].allSatisfy { $0["result"]?["resultType"] == "complete" && $0["result"]?["ttlMs"] != nil })
        #expect(all[5]["error"]?["code"]?.integer == -32022 && all[5]["error"]?["data"]?["requested"] == "2099-01-01")
    }

    @Test func badMessagesGetErrorsAndTheServerGoesOn() throws {
        let lines = [
            "{", "[]", "7", #"{"jsonrpc":"2.0","id":[],"method":"ping"}"#, "", #"{"jsonrpc":"2.0","method":"x"}"#,
            String(repeating: "[", count: 9_000),
        ]
        let huge = request("ping", ["x": JSONValue(String(repeating: "x", count: 5 << 20))])
        let all = try replies(
            to: Array(lines.joined(separator: "\r\n").utf8) + [10, 0xFF, 10] + huge + request("x")
                + request("tools/call", ["name": "x"]) + request("ping").dropLast(), in: Sandbox())
        #expect(
            all.map { $0["error"]?["code"]?.integer } == [
                -32700, -32600, -32600, -32600, -32700, -32700, -32600, -32601, -32602, nil,
            ])
        #expect(all[6]["id"]?.integer == 1)
    }

    @Test(
        arguments: [
            ([:], "lacks language"), (["language": "es", "limit": JSONValue(0)], "from 1 to 200"),
            (["language": "es", "lang": "es"], "its fields are"),
            (["language": "es", "table": "Car"], "'Cart'"), (["language": "en"], "source language"),
        ] as [(JSONValue, ByteString)])
    func badArgumentsSayHowToMendThem(arguments: JSONValue, cause: ByteString) throws {
        #expect(try call("list_untranslated", arguments, in: Sandbox(cart: ["a": done])).text?.includes(cause) == true)
    }

    @Test func anAgentTranslatesUntilTheGatePasses() throws {
        let app = try Sandbox(fixture: "ShopApp")
        app.run("language add ru")
        var pages = 0
        while let items = try call("list_untranslated", ["language": "ru", "limit": JSONValue(5)], in: app)["items"]?
            .elements, !items.isEmpty, pages < 9
        {
            let answers: [JSONValue] = items.map {
                [
                    "table": $0["table"] ?? .null, "key": $0["key"] ?? .null, "variant": $0["variant"] ?? .null,
                    "text": .string("Я " + ($0["source"]?.text ?? "")),
                ]
            }
            #expect(
                try call("set_translations", ["language": "ru", "items": .array(answers)], in: app)["written"]
                    == JSONValue(true))
            pages += 1
        }
        #expect(
            try pages > 2 && call("check", ["language": "ru", "severity": "error"], in: app)["total"]?.integer == 0)
        #expect(
            try call("status", in: app)["languages"]?.elements?.first { $0["language"] == "ru" }?["missing"]?.integer
                == 0)
    }

    @Test func oneBadItemWritesNothingAndATextIsReplacedOnlyOnRequest() throws {
        let app = try Sandbox(cart: ["a": done, "hi": entry(["en": "Hi %@"]), "pay": entry(["en": "Pay"])])
        let before = try app.snapshot()
        let refusal = try give(
            ["key": "cart.row.pay", "text": "Pagar"], ["key": "cart.row.hi", "text": "Hola"],
            ["key": "cart.row.a", "text": "Importe"], ["key": "cart.row.pa", "text": "x"], in: app)
        #expect(["%@", "overwrite", "did you mean"].allSatisfy { refusal.text?.includes($0) == true })
        #expect(
            try give(["key": "cart.row.a", "text": "Suma"], in: app)["written"] == JSONValue(false)
                && app.snapshot() == before)
        _ = try give(["key": "cart.row.a", "text": "Importe"], overwrite: true, in: app)
        #expect(try app.strings()["cart.row.a"] == entry(["en": "Total", "es": unit("Importe", "needs_review")]))
    }

    @Test func keysAreAddedFoundRenamedAndRemoved() throws {
        let app = try Sandbox(cart: ["old": done, "total": done], used: ["total"])
        let (before, new): ([String: [UInt8]], JSONValue) = (
            try app.snapshot(), ["key": "cart.row.items", "text": "%lld items", "plural": ["one": "%lld item"]]
        )
        #expect(
            try call("add_key", new + ["dryRun": JSONValue(true)], in: app)["diff"]?.text?.includes("%lld item") == true
                && app.snapshot() == before)
        _ = try call("add_key", new, in: app)
        #expect(
            try call("get_key", ["key": "cart.row.items"], in: app)["texts"]?.elements?.map { $0["variant"] } == [
                "plural.one", "plural.other",
            ])
        #expect(try call("list_keys", ["search": "ITEM"], in: app)["total"]?.integer == 1)
        #expect(
            try call("list_keys", ["verdict": "unused", "limit": JSONValue(1)], in: app)["nextOffset"]?.integer == 1)
        #expect(
            try call("remove_keys", ["keys": ["cart.row.total"]], in: app).text?.includes("No tool takes --force")
                == true)
        _ = try call("rename_key", ["key": "cart.row.total", "newKey": "cart.row.sum"], in: app)
        _ = try call("remove_keys", ["keys": ["cart.row.old"]], in: app)
        _ = try call("sync", ["prune": JSONValue(true)], in: app)
        #expect(try app.verdicts() == ["cart.row.sum": "used"])
    }

    @Test func aReadOnlyServerHasNoToolThatWrites() throws {
        let all = try replies(
            to: request("tools/list") + request("tools/call", ["name": "sync"]), in: Sandbox(), " --read-only")
        #expect(
            all[0]["result"]?["tools"]?.elements?.map { $0["annotations"]?["readOnlyHint"] }
                == Array(repeating: JSONValue(true), count: 5))
        #expect(all[1]["error"]?["code"]?.integer == -32602)
    }

    @Test func nothingOutsideTheRootIsReadOrWritten() throws {
        let app = try Sandbox([
            "App/A.xcstrings": catalog(["a": done]), "Out/B.xcstrings": catalog(["secret": done]),
            "terms.csv": "term,es\na,b",
        ])
        try app.commit()
        let calls: [(String, JSONValue)] = [
            ("add_key", ["key": "b", "text": "B", "table": "../Out/B.xcstrings"]),
            ("add_key", ["key": "b", "text": "B", "table": "New/../../C.xcstrings"]),
            ("check", ["paths": ["../Out"]]), ("sync", ["prune": JSONValue(true)]),
        ]
        let before = try app.snapshot()
        for (name, arguments) in calls {
            #expect(try call(name, arguments, in: app, " --root App").text?.includes("outside the root") == true)
        }
        #expect(try app.snapshot() == before)
        try app.tool("ln", "-s", "../Out", "App/Linked")
        #expect(try call("list_keys", in: app, " --root App")["total"]?.integer == 1)
        try app.tool("ln", "-s", "../Out/B.xcstrings", "App/B.xcstrings")
        #expect(
            try call("get_key", ["key": "secret"], in: app, " --root App").text?.includes("outside the root") == true)
        try app.write("App/.l10n.json", #"{"glossary": "../terms.csv"}"#)
        #expect(try call("status", in: app, " --root App").text?.includes("terms.csv") == true)
    }

    @Test func anEditOfTheSameSizeIsSeenByTheNextCall() throws {
        let app = try Sandbox(cart: ["a": done])
        let project = try ServedProject(root: nil, config: nil, directory: app.url.path)
        func texts() throws -> [String] {
            try ShowCommand(folder: project.folder()).details(of: "cart.row.a", table: nil).texts.map(\.value)
        }
        #expect(try texts() == ["Total", "Suma"])
        try app.replace("Suma", with: "Sumo", in: Sandbox.cart)
        #expect(try texts() == ["Total", "Sumo"])
    }

    @Test func aFileThatStaysTheSameIsReadOnce() {
        let cache = ReadCache<Int>(root: "/usr/bin")
        #expect([1, 2].map { number in cache.value(of: "env") { number } } == [1, 1])
    }
}
