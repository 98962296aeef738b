import Foundation
import L10nText
import Testing

@testable import L10nTestSupport

struct FormattingTests {
    private static let table = "en.lproj/Localizable.strings"

    @Test(arguments: [
        (
            "// Licence\n\n/* Last */\nb = B;\n\n// MARK: Top\n\nA = 1; // own\n\n/* End */",
            "// Licence\n\n// MARK: Top\n\nA = 1; // own\n\n/* Last */\nb = B;\n\n/* End */\n"
        ),
        (
            "c = 1; b = 2; /* l10n:needs-review */\r\nb = 3;\r\na = 4;\r\n",
            "a = 4;\r\nb = 2; /* l10n:needs-review */\r\nb = 3;\r\nc = 1;\r\n"
        ),
    ])
    func entriesAreSortedWithTheirComments(old: String, new: String) throws {
        let app = try Sandbox([Self.table: old])
        try app.runChangingNothing("fmt")
        app.run("fmt --strings")
        #expect(try app.read(Self.table) == new)
        app.run("fmt --strings --check")
    }

    @Test func theProjectLearnsThatAFileIsNoLongerUTF16() throws {
        let app = try Sandbox(fixture: "XcodeApp")
        let project = try #require(try app.snapshot().keys.first { $0.hasSuffix("project.pbxproj") })
        let table = "Shop/en.lproj/Localizable.strings"
        let text = try app.read(table)
        try app.write(table, bytes: [0xFF, 0xFE] + text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] })
        try app.replace("name = en;", with: "fileEncoding = 10; name = en;", in: project)
        app.run("fmt --strings")
        #expect(try app.read(table).count == text.count)
        #expect(try app.read(project).contains("fileEncoding = 4; name = en; path = en.lproj/Localizable.strings"))
    }
}
