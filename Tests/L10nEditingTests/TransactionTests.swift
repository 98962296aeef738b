import L10nChecks
import L10nFormats
import L10nKit
import L10nLoading
import L10nModel
import L10nText
import L10nUsage
import Testing

@testable import L10nEditing
@testable import L10nTestSupport

struct TransactionTests {
    private func project(_ sandbox: Sandbox) throws -> Project {
        ProjectLoader(source: MemorySource(files: try sandbox.snapshot()), settings: Settings()).load(.factsAndText)
    }

    private func text(_ text: ByteString, in language: Language) -> TableEdit.Action {
        .setText(language, TextUnit(text))
    }

    @Test func twoEditsOfOneTextAreRefused() throws {
        let project = try project(Sandbox(cart: ["total": done]))
        func outcome(_ actions: TableEdit.Action...) -> String {
            var transaction = Transaction(project)
            for action in actions { transaction.add([TableEdit("cart.row.total", action)], to: .table(0)) }
            return syntaxError { _ = try transaction.draft() }
        }
        #expect(outcome(text("A", in: .english), text("B", in: .spanish), .setComment("C")) == "no error")
        #expect(outcome(text("A", in: .english), text("B", in: .english)).contains("two edits would each change"))
        #expect(outcome(.setComment("C"), .remove).contains("two edits would each change"))
    }

    @Test(arguments: [
        ([Splice(0..<3, "var"), Splice(8..<9, "2")], "no error"),
        ([Splice(0..<5, "var a"), Splice(4..<9, "b = 2")], "two edits would each change this code"),
        ([Splice(at: 8, "(")], "would damage this file"), ([Splice(at: 6, "//")], "would damage this file"),
    ])
    func swiftIsReadAgainBeforeItIsWritten(splices: [Splice], outcome: String) throws {
        var transaction = Transaction(try project(Sandbox(["A.swift": "let a = 1\n"])))
        try transaction.code.edit(file: 0, splices)
        #expect(syntaxError { _ = try transaction.draft() }.contains(outcome))
    }

    @Test func aTableIsReadAgainBeforeItIsWritten() throws {
        var transaction = Transaction(try project(Sandbox()))
        transaction.add([FileChange(path: "A.xcstrings", old: nil, new: Array("{".utf8))])
        #expect(syntaxError { _ = try transaction.draft() }.contains("would damage this file"))
    }

}
