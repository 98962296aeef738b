import L10nEditing
import L10nFormats
import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct MergeTests {
    private func merge(_ base: [UInt8], _ ours: [UInt8], _ theirs: [UInt8]) throws -> (bytes: [UInt8], clashes: Int) {
        let draft = try Merge.draft(
            base: .init(path: "base", bytes: base), ours: .init(path: "ours", bytes: ours),
            theirs: .init(path: "theirs", bytes: theirs))
        return (draft.changes.first?.new ?? ours, draft.shortfalls.count)
    }

    private func merge(_ base: String, _ ours: String, _ theirs: String) throws -> String {
        ByteString(try merge(Array(base.utf8), Array(ours.utf8), Array(theirs.utf8)).bytes).string
    }

    /// The text with one side of each conflict.
    private func resolved(_ text: String, keepingOurs: Bool) -> String {
        var keeps = true
        return text.split(separator: "\n", omittingEmptySubsequences: false).filter { line in
            guard let side = ["<<<<<<<", "=======", ">>>>>>>"].firstIndex(where: line.hasPrefix) else { return keeps }
            keeps = [keepingOurs, !keepingOurs, true][side]
            return false
        }.joined(separator: "\n")
    }

    @Test(arguments: 0..<100) func independentEditsBothHold(seed: Int) throws {
        var dice = Dice(seed: seed)
        let base = dice.catalogBytes()
        let keys = try table(base).entries.map(\.key)
        let (removable, shared) = (Array(keys.prefix(2)), Array(keys.dropFirst(2)))
        let edits = ["de", "fr"].enumerated().map { side, code in
            (0..<dice.below(8)).map { _ in
                dice.below(4) == 0 && side < removable.count
                    ? TableEdit(removable[side], .remove)
                    : TableEdit(
                        dice.pick(shared + [ByteString(dice.text() + code)]),
                        .setText(Language(code), TextUnit(ByteString(dice.text()))))
            }
        }
        func applying(_ edits: [TableEdit]) throws -> [UInt8] {
            var document = try CatalogDocument(base)
            for edit in edits { document.apply(edit) }
            return document.bytes()
        }
        let (ours, theirs) = (try applying(edits[0]), try applying(edits[1]))
        let result = try merge(base, ours, theirs)
        #expect(result.clashes == 0)
        #expect(try table(result.bytes).texts == table(applying(edits[0] + edits[1])).texts)
        #expect(try merge(base, ours, base).bytes == ours && merge(base, base, theirs).bytes == theirs)
    }

    @Test(
        arguments: [
            (["a": entry(["en": "Total", "es": "Uno"])], ["a": entry(["en": "Total", "es": "Dos"])]),
            ([:], ["a": entry(["en": "Total", "es": "Dos"])]),
            (
                ["a": entry(["en": "Total", "es": plural(["other": "%lld"])])],
                ["a": entry(["en": "Total", "es": "Dos"])]
            ),
        ] as [([String: JSONValue], [String: JSONValue])])
    func eitherSideOfAClashIsAWholeCatalog(ours: [String: JSONValue], theirs: [String: JSONValue]) throws {
        let new = entry(["en": "New"])
        let text = try merge(
            catalog(["a": done]), catalog(Array(ours) + [("b", new)]), catalog(Array(theirs) + [("c", new)]))
        #expect(resolved(text, keepingOurs: true) == catalog(Array(ours) + [("b", new), ("c", new)]))
        #expect(resolved(text, keepingOurs: false) == catalog(Array(theirs) + [("b", new), ("c", new)]))
    }

    @Test func aTranslationOfAChangedSourceAwaitsReview() throws {
        let text = try merge(
            catalog(["a": entry(["en": "Old"])]), catalog(["a": entry(["en": "New"])]),
            catalog(["a": entry(["en": "Old", "es": "Viejo"])]))
        #expect(text == catalog(["a": entry(["en": "New", "es": unit("Viejo", "needs_review")])]))
    }

    @Test func stringsFilesMergeByKeyAndKeepComments() throws {
        #expect(
            try merge("a = 1;\n", "a = 1;\nb = 2;\n", "a = 1;\n/* C */\nc = 3;\n")
                == "a = 1;\nb = 2;\n/* C */\n\"c\" = \"3\";\n")
        #expect(
            try merge("// Old\n\na = 1;\n\nb = 2;\n", "// Old\n\na = 1;\n\nb = 3;\n", "// New\n\na = 1;\n\nb = 2;\n")
                == "// New\n\na = 1;\n\nb = 3;\n")
        #expect(
            try merge("a = 1;\n", "a = 2;\n", "a = 3;\n")
                == "<<<<<<< ours\na = 2;\n=======\na = \"3\";\n>>>>>>> theirs\n")
    }

    @Test func aCommentAfterAnEntryStaysOnItsLine() throws {
        let (base, ours) = ("a = 1; // one\nb = 2; // two\n", "a = 9; // one\nb = 2; // two\n")
        #expect(
            try merge(base, ours, "a = 1; // one\nm = 3; // mine\nb = 2; // two\n")
                == "a = 9; // one\n\"m\" = \"3\"; // mine\nb = 2; // two\n")
        #expect(try merge(base, ours, "a = 1; /* uno */\nb = 2; // two\n") == "a = 9; /* uno */\nb = 2; // two\n")
    }

    @Test func twoSpellingsOfOneLanguageAreAClash() throws {
        let sandbox = try Sandbox([
            "base": catalog(["a": entry(["en": "A"])]), "ours": catalog(["a": entry(["en": "A", "pt-BR": "B"])]),
            "theirs": catalog(["a": entry(["en": "A", "pt_BR": "C"])]),
        ])
        sandbox.run("merge base ours theirs", expecting: 1)
        #expect(try sandbox.read("ours").contains("\"B\""))
        #expect(try sandbox.read("ours").contains("\"C\""))
    }

    @Test func aSideThatDoesNotParseIsMergedByLine() throws {
        let base = "a = 1;\n\nb = 2;\n\nc = 3;\n"
        let sandbox = try Sandbox([
            "base": base, "ours": "a = 9;\n\nb = 2;\n\nc = 3;\n", "theirs": "a = 1;\n\nb = 2;\n\nc = \"4;\n",
        ])
        #expect(sandbox.run("merge base ours theirs").out.contains("theirs:5:5"))
        #expect(try sandbox.read("ours") == "a = 9;\n\nb = 2;\n\nc = \"4;\n")
    }

    @Test func whereItsLinesClashBothSidesStandBetweenMarkers() throws {
        let sandbox = try Sandbox(["base": "a = 1;\n", "ours": "a = 2;\n", "theirs": "a = \"3;\n"])
        sandbox.run("merge base ours theirs", expecting: 1)
        #expect(try sandbox.read("ours") == "<<<<<<< ours\na = 2;\n=======\na = \"3;\n>>>>>>> theirs\n")
    }

    @Test(arguments: ["exit 127", "exit 2", "kill -KILL $$"])
    func gitMergesByItselfWhenTheDriverFails(script: String) throws {
        let path = "en.lproj/T.strings"
        let sandbox = try Sandbox([path: "a = 1;\n", "bin/l10n": "#!/bin/sh\n\(script)\n"])
        try sandbox.tool("chmod", "+x", "bin/l10n")
        try sandbox.commit()
        sandbox.run("merge --install")
        try sandbox.commit()
        for (step, text) in [(["-b", "other"], "a = theirs;\n"), (["-"], "a = ours;\n")] {
            try sandbox.tool("sh", "-c", "git checkout " + step.joined(separator: " "))
            try sandbox.write(path, text)
            try sandbox.commit()
        }
        try sandbox.tool("sh", "-c", "PATH=$PWD/bin:$PATH git -c user.name=T -c user.email=t@example.com merge other")
        #expect(try sandbox.read(path) == "<<<<<<< ours\na = ours;\n=======\na = theirs;\n>>>>>>> theirs\n")
    }

    @Test func installingTwiceChangesNothingMore() throws {
        let sandbox = try Sandbox([".gitattributes": "*.png binary"])
        try sandbox.commit()
        sandbox.run("merge --install")
        try sandbox.runChangingNothing("merge --install")
        #expect(
            try sandbox.read(".gitattributes")
                == "*.png binary\n*.xcstrings merge=l10n\n*.strings merge=l10n\nL10nKey+*.swift merge=l10n\n")
        #expect(try sandbox.tool("git", "config", "merge.l10n.driver").out.contains("l10n merge %O %A %B"))
    }
}
