import Foundation
import L10nModel
import Testing

@testable import L10nTestSupport

/// What only the real executable can show.
struct ProcessTests {
    private final class Marker {}

    @Test func aRegexThatNeverEndsIsStopped() throws {
        let sandbox = try Sandbox([
            ".l10n.json": #"{"textRules": [{"id": "slow", "regex": "(a+)+b", "message": "m"}]}"#,
            "en.lproj/Localizable.strings": "row = \(String(repeating: "a", count: 64));",
        ])
        let run = try sandbox.tool(binary, "check", "--languages", "en")
        #expect(run.code == 1 && run.out.contains("takes too long"))
    }

    @Test func noKeyPassesANamingRegexThatNeverEnds() throws {
        let sandbox = try Sandbox([
            ".l10n.json": #"{"naming": {"regex": "(a+)+b"}}"#,
            "en.lproj/Localizable.strings": "\(String(repeating: "a", count: 64)) = A; row = B;",
        ])
        let run = try sandbox.tool(binary, "check", "--languages", "en", "--only", "key-naming", "--all")
        #expect(run.out.contains("'row' was not checked"))
    }

    private let binary: String = {
        let bundle = Bundle(for: Marker.self).bundleURL
        return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).appendingPathComponent(
            "l10n"
        ).path
    }()

    /// Catalogs that `fmt` rewrites.
    private func untidyProject(tables: Int, keys: Int) throws -> Sandbox {
        let text = catalog((0..<keys).map { ("Key \($0)", entry(["en": "Text"])) }) + "\n"
        return try Sandbox(Dictionary(uniqueKeysWithValues: (0..<tables).map { ("T\($0).xcstrings", text) }))
    }

    /// A filter may skip work, but only an exact test decides. Only a debug build can have its filters pass everything.
    @Test(arguments: ["ShopApp", "LegacyApp", "NotesApp", "XcodeApp", "FailingApp", "ClientPackage"])
    func noAnswerHangsOnAFilter(fixture: String) throws {
        let sandbox = try Sandbox(fixture: fixture)
        try sandbox.write(
            "Row.swift",
            """
            struct Row: View { let title: LocalizedStringKey; let note: String; var body: some View { Text(note) } }
            struct Badge { let word: String }
            func words(for key: String) -> String { NSLocalizedString(key, comment: "") }
            """)
        try sandbox.write(
            "Rows.swift",
            """
            func rows(count: Int) -> [Row] { [.init(title: "\\(count) left", note: "Nothing else"), Row(title: "Gift list", note: "")] }
            func label(_ badge: Badge) -> String { words(for: "badge." + badge.word) + words(for: "badge.none") }
            let badges: [Badge] = [.init(word: "new")]
            """)
        try sandbox.write("Other.swift", #"let other = Page(title: "Not a key", note: "Not on screen")"#)
        for command in ["check --all --format json", "keys --format json", "sync --dry-run", "extract --dry-run"] {
            let usual = try sandbox.tool("bash", "-c", "\"$0\" \(command)", binary)
            let unfiltered = try sandbox.tool("bash", "-c", "L10N_FILTERS=maybe \"$0\" \(command)", binary)
            #expect(!usual.out.isEmpty && usual.out == unfiltered.out, "\(command)")
        }
    }

    @Test func aClosedPipeKeepsTheExitCodeAndTheEdit() throws {
        let sandbox = try untidyProject(tables: 1, keys: 1_500)
        #expect(try sandbox.tool("bash", "-c", "\"$0\" check --all | true; echo ${PIPESTATUS[0]}", binary).out == "1\n")
        #expect(try sandbox.tool("bash", "-c", "\"$0\" fmt | true; echo ${PIPESTATUS[0]}", binary).out == "0\n")
        sandbox.run("fmt --check")
    }

    @Test func aWriteThatTheSystemCutsShortChangesNothing() throws {
        let sandbox = try untidyProject(tables: 3, keys: 100)
        let before = try sandbox.snapshot()
        let result = try sandbox.tool("bash", "-c", "ulimit -f 4; \"$0\" fmt", binary)
        #expect(result.code == 2 && result.out.contains("nothing was written"))
        #expect(try sandbox.snapshot() == before)
    }

    @Test func aKilledRunLeavesEachFileWholeAndTheNextOneFinishes() throws {
        let sandbox = try untidyProject(tables: 60, keys: 5)
        let old = try sandbox.bytes("T0.xcstrings")
        // The kill comes as soon as the first staged file shows, whatever the machine's speed.
        let script =
            "\"$0\" fmt >/dev/null & until compgen -G '.l10n-*' >/dev/null || ! kill -0 $! 2>/dev/null; do :; done; kill -9 $!; wait"
        try sandbox.tool("bash", "-c", script, binary)
        for (path, bytes) in try sandbox.snapshot() where path.hasSuffix("xcstrings") {
            #expect(bytes == old || bytes == old.dropLast())
        }
        sandbox.run("fmt")
        #expect(try sandbox.snapshot().count == 61)
    }

    @Test func controlCKeepsTheAnswersSoFar() throws {
        let sandbox = try untidyProject(tables: 1, keys: 20)
        let marker = sandbox.url.appendingPathComponent(".stalled")
        let service = ScriptedService {
            guard $0.number > 1 else { return $0.marked }
            try? Data().write(to: marker)
            return .stall
        }
        // A test runner's children inherit signals that are blocked or ignored, which a shell cannot undo.
        let script = """
            import os, signal, subprocess, sys, time
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_SETMASK, [])
            run = subprocess.Popen(sys.argv[1:], start_new_session=True)
            while not os.path.exists(".stalled") and run.poll() is None: time.sleep(0.05)
            os.killpg(run.pid, signal.SIGINT)
            sys.exit(run.wait())
            """
        let result = try sandbox.tool(
            "python3", "-c", script, binary, "translate", "--languages=es", "--service=openai", "--model=m",
            "--timeout=30", "--url=\(service.url)")
        #expect(result.code == 2 && result.out.contains("interrupted; the answers so far are kept"))
        #expect(try sandbox.findings("--only missing-translation").count == 5)
    }

    @Test func aMissingCurlIsNamed() throws {
        let result = try untidyProject(tables: 1, keys: 1).tool(
            "PATH=/none", binary, "translate", "--languages=es", "--service=deepl", "--url=http://127.0.0.1:1")
        #expect(result.code == 2 && result.out.contains("cannot run curl"))
    }

    @Test func outputIsTheSameInEveryLocaleAndRun() throws {
        let sandbox = try Sandbox(fixture: "ShopApp")
        let script =
            "for command in 'check --format sarif' keys 'status --format html' 'sync --prune --dry-run' 'export --output Out --dry-run'; do \"$0\" $command; done"
        let outputs = try [("C", "UTC"), ("tr_TR.UTF-8", "Asia/Tokyo"), ("de_DE.UTF-8", "America/Lima")].map {
            locale, zone in
            try sandbox.tool("LANG=\(locale)", "TZ=\(zone)", "bash", "-c", script, binary).out
        }
        #expect(Set(outputs).count == 1 && outputs[0].contains("cart.banner.promo"))
    }
}
