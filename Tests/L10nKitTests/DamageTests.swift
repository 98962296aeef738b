import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct DamageTests {
    @Test(arguments: ["ShopApp", "LegacyApp"], 0..<4) func damagedFilesGiveAnAnswerAndNeverACrash(
        fixture: String, seed: Int
    ) throws {
        var dice = Dice(seed: seed)
        let sandbox = try Sandbox(fixture: fixture)
        sandbox.run("export --languages es --output .out")
        let files = try sandbox.snapshot().sorted { $0.key < $1.key }
        for _ in 0..<25 {
            let (path, bytes) = dice.pick(files)
            let cut = dice.below(bytes.count)
            let junk: ByteString = dice.pick([
                "", "\"", "\\", "{", "}", "%", "/*", "\\(", "<", "#\"", ByteString([0xFF]),
            ])
            try sandbox.write(
                path,
                bytes: ByteString(bytes).applying([Splice(cut..<cut + dice.pick([0, 1, 20, 99_999]), junk)]).bytes)
            for line in ["check", "sync --prune --dry-run", "import .out --dry-run", "migrate --dry-run"] {
                let result = sandbox.run(line, expecting: nil)
                #expect(result.code == 0 || !result.said.isEmpty)
            }
            try sandbox.write(path, bytes: bytes)
        }
    }

    @Test(arguments: [
        (FuzzTarget.catalog, ".xcstrings"), (.strings, ".strings"), (.swift, ".swift"), (.placeholders, ".strings"),
        (.plist, ".stringsdict"), (.json, ".json"), (.xcconfig, ".swift"), (.dependencies, ".swift"), (.objc, ".swift"),
        (.tuist, ".swift"), (.yaml, ".json"),
    ])
    func theFuzzTargetsHoldForCutFiles(target: FuzzTarget, suffix: String) throws {
        let files = try ["ShopApp", "LegacyApp"].flatMap { try Sandbox(fixture: $0).snapshot() }.filter {
            $0.key.hasSuffix(suffix)
        }
        try #require(!files.isEmpty)
        for (path, bytes) in files {
            for length in [bytes.count, bytes.count / 2, 7] {
                #expect(target.holds(for: Array(bytes.prefix(length))), "\(path)")
            }
        }
    }

    @Test(arguments: ["a = 1;;", "a = 1;}; // End", "c6-1;>>>>>>>>-;\u{8}2"])
    func aFileWithLitterAtItsEndSurvivesAnEdit(text: String) {
        #expect(FuzzTarget.strings.holds(for: Array(text.utf8)))
    }

    @Test func aSelfOutsideAnyTypeLeadsNowhere() {
        #expect(FuzzTarget.program.holds(for: Array("var title: String { self.name }\nlet (a, b) = self".utf8)))
    }

    @Test func anOversizedFileIsRefusedUnread() throws {
        let sandbox = try Sandbox()
        try sandbox.tool("dd", "if=/dev/null", "of=Big.xcstrings", "bs=1", "seek=300000000")
        #expect(sandbox.run("check", expecting: 2).out.contains("larger than 256 MB"))
    }
}
