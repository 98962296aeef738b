import L10nLoading
import L10nProgram
import Testing

@testable import L10nKit
@testable import L10nTestSupport
@testable import L10nUsage

/// The filter that keeps files closed changes no answer.
struct TypedLookupTests {
    private static let model = """
        typealias Title = LocalizedStringResource
        typealias Titles = (short: Title, long: Title)
        struct Row { var title: Title?; var tags: [Title] = []; var id = ""; var titles: Titles? }
        class Notice { var text: Title?; init(_ text: Title) {} }
        class Warning: Notice {}
        struct Sheet { let heading: () -> Title }
        """

    @Test(arguments: [
        #"Row(title: "a", id: "x")"#, #"Row(title: on ? name : "a")"#, #"Row(title: library.title ?? "a")"#,
        #"Row(tags: ["a"])"#,
        #"Row(titles: (short: "a", long: other))"#, #"row.title = "a""#, "row.title =\n on\n ? other\n : \"a\"",
        #"row.tags = ["a"]"#,
        #"row.tags.append("a")"#, #"row.tags += ["a"]"#, #"let shown = row.title ?? "a""#, #"Warning("a")"#,
        #"Sheet { "a" }"#,
        #"if row.title == "a" {}"#, #"row = .init(title: "a")"#,
    ])
    func aLiteralPassesTheFilter(code: String) throws {
        let app = try Sandbox([
            "Model.swift": Self.model, "A.swift": "func f(row: inout Row, other: Other) {\n\(code)\n}",
        ])
        let project = try Workspace(directory: app.url.path).folder.loader.snapshot(.facts).project
        let found = TypedLookups(ProjectCode(project), besides: project.sources.map { _ in [] })
        #expect(found.lookups.values.joined().map(\.key) == ["a"])
    }
}
