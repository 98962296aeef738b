import Foundation
import L10nCLI
import L10nKit
import L10nText
import Testing

/// A project in a temporary folder, on which tests run the command line.
final class Sandbox {
    struct Run {
        let code: Int32
        let out: String
        let err: String

        var said: String { out + err }
    }

    static let repository = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
        "../.."
    ).standardized
    static let cart = "Features/Cart/Cart.xcstrings"
    static let keys = "Features/Cart/L10nKey+cart.swift"
    static let view = "Features/Cart/CartView.swift"

    let url: URL
    var variables: [String: String] = [:]
    /// What the next command reads on stdin, in these pieces.
    var input: [[UInt8]] = []

    init(_ files: [String: String] = [:]) throws {
        url = FileManager.default.temporaryDirectory.resolvingSymlinksInPath().appendingPathComponent(
            "l10n-test-\(UUID())")
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        try write(".l10n.json", "{}")
        for (path, text) in files { try write(path, text) }
    }

    convenience init(fixture: String) throws {
        try self.init()
        try FileManager.default.removeItem(at: url)
        try FileManager.default.copyItem(at: Self.repository.appendingPathComponent("Fixtures/\(fixture)"), to: url)
    }

    /// A feature in the convention. Keys are `cart.row.NAME`; by default all are declared and used.
    convenience init(cart entries: KeyValuePairs<String, JSONValue>, declared: [String]? = nil, used: [String]? = nil)
        throws
    {
        let names = declared ?? entries.map(\.key)
        let lines = names.map {
            "            static let \($0) = LocalizedStringResource(\"cart.row.\($0)\", table: \"Cart\")\n"
        }
        try self.init([
            "L10nKey.swift": "enum L10nKey {}\n",
            Self.keys:
                "extension L10nKey {\n    enum Cart {\n        enum Row {\n\(lines.joined())        }\n    }\n}\n",
            Self.view: "func show() {\n" + (used ?? names).map { "    _ = Text(L10nKey.Cart.Row.\($0))\n" }.joined()
                + "}\n",
            Self.cart: catalog(entries.map { ("cart.row.\($0.key)", $0.value) }),
        ])
    }

    deinit { try? FileManager.default.removeItem(at: url) }

    func write(_ path: String, _ text: String) throws { try write(path, bytes: Array(text.utf8)) }

    func write(_ path: String, bytes: [UInt8]) throws {
        let file = url.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(bytes).write(to: file)
    }

    func replace(_ old: String, with new: String, in path: String) throws {
        let text = ByteString(try bytes(path))
        try #require(text.includes(ByteString(old)))
        try write(path, bytes: text.replacingAll(ByteString(old), with: ByteString(new)).bytes)
    }

    func bytes(_ path: String) throws -> [UInt8] { Array(try Data(contentsOf: url.appendingPathComponent(path))) }

    func read(_ path: String) throws -> String { String(decoding: try bytes(path), as: UTF8.self) }

    func exists(_ path: String) -> Bool {
        FileManager.default.fileExists(atPath: url.appendingPathComponent(path).path)
    }

    func strings(_ path: String = Sandbox.cart) throws -> JSONValue { try #require(try json(read(path))["strings"]) }

    func snapshot() throws -> [String: [UInt8]] {
        let paths = try FileManager.default.subpathsOfDirectory(atPath: url.path).filter { !$0.hasPrefix(".git/") }
        return Dictionary(uniqueKeysWithValues: paths.compactMap { path in (try? bytes(path)).map { (path, $0) } })
    }

    @discardableResult
    func run(_ words: [String], expecting code: Int32? = 0, sourceLocation: SourceLocation = #_sourceLocation) -> Run {
        var (out, err) = ("", "")
        var environment = Environment(directory: url.path, write: { out += $0 }, writeError: { err += $0 })
        environment.variable = { self.variables[$0] }
        environment.readInput = { self.input.isEmpty ? nil : self.input.removeFirst() }
        let status = CLI.run(words, in: environment)
        #expect(
            status.rawValue == code ?? status.rawValue, "l10n \(words): \(out)\(err)", sourceLocation: sourceLocation)
        return Run(code: status.rawValue, out: out, err: err)
    }

    /// Runs a command line whose words hold no spaces.
    @discardableResult
    func run(_ line: String, expecting code: Int32? = 0, sourceLocation: SourceLocation = #_sourceLocation) -> Run {
        run(line.components(separatedBy: " "), expecting: code, sourceLocation: sourceLocation)
    }

    @discardableResult
    func runChangingNothing(
        _ line: String, expecting code: Int32 = 0, sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> Run {
        let before = try snapshot()
        let result = run(line, expecting: code, sourceLocation: sourceLocation)
        #expect(try snapshot() == before, sourceLocation: sourceLocation)
        return result
    }

    /// Each finding as "rule key language", sorted.
    func findings(_ options: String = "") throws -> [String] {
        let report = try json(run("check --format json" + (options.isEmpty ? "" : " " + options), expecting: nil).out)
        return try #require(report["findings"]?.elements).map { finding in
            ["rule", "key", "language"].compactMap { finding[$0]?.text?.string }.joined(separator: " ")
        }.sorted()
    }

    func verdicts() throws -> [String: String] {
        Dictionary(try Workspace(directory: url.path).keys().map { ($0.key, $0.verdict.rawValue) }) { first, _ in first
        }
    }

    @discardableResult
    func tool(_ words: String...) throws -> Run {
        let process = Process()
        let output = Pipe()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        (process.arguments, process.currentDirectoryURL) = (words, url)
        (process.standardOutput, process.standardError) = (output, output)
        try process.run()
        let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        process.waitUntilExit()
        return Run(code: process.terminationStatus, out: text, err: "")
    }

    func commit() throws {
        if !exists(".git") { try tool("git", "init", "--quiet") }
        try tool("git", "add", "--all")
        let result = try tool(
            "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", "commit",
            "--quiet", "--message", "Change")
        try #require(result.code == 0, "\(result.out)")
    }
}
