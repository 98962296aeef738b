import L10nKit
import L10nText

/// One call's arguments, with the steps that tools share.
struct ToolCall {
    static let pageSize: Int = 20
    static let pageLimit: Int = 200
    private static let lineLimit: Int = 30
    private static let diffLimit: Int = 12_000

    let arguments: JSONValue
    let project: ServedProject

    func text(_ name: ByteString) -> String? {
        arguments[name]?.text?.string
    }

    func texts(_ name: ByteString) -> [String] {
        arguments[name]?.elements?.compactMap { $0.text?.string } ?? []
    }

    func flag(_ name: ByteString) -> Bool {
        arguments[name] == JSONValue(true)
    }

    /// The indices of the page that is asked for.
    var range: Range<Int> {
        let start = arguments["offset"]?.integer ?? 0
        return start..<start + (arguments["limit"]?.integer ?? Self.pageSize)
    }

    func page(_ items: [JSONValue], total: Int) -> JSONValue {
        let next = range.lowerBound + items.count
        return JSONValue.known([
            "total": JSONValue(total),
            "items": .array(items.map(JSONValue.known)),
            "nextOffset": JSONValue(next < total ? next : nil),
        ])
    }

    func page<Item>(of all: [Item], row: (Item) -> JSONValue) -> JSONValue {
        page(all[range.clamped(to: all.indices)].map(row), total: all.count)
    }

    /// The first few lines, and how many more there are.
    static func shortened(_ lines: [String]) -> [String] {
        guard lines.count > lineLimit else { return lines }
        return lines.prefix(lineLimit) + ["and \(lines.count - lineLimit) more"]
    }

    private static func shortened(diff: String) -> String {
        guard diff.count > diffLimit else { return diff }
        return diff.prefix(diffLimit) + "\n(cut off)"
    }

    static func list(_ lines: [String]) -> JSONValue {
        .array(shortened(lines).map { JSONValue($0) })
    }

    /// Plans an edit, and makes it unless this is a dry run.
    func edit(notes: [String] = [], _ makePlan: (Workspace) throws -> Plan) throws -> JSONValue {
        let isDryRun = flag("dryRun")
        if let table = text("table") {
            try project.requireInside([table])
        }
        var recovered: [Problem] = []
        if !isDryRun {
            recovered = try Recovery(root: project.root).run()
        }
        let plan = try makePlan(try project.workspace())
        try project.requireInside(plan.changedPaths)
        if !isDryRun {
            try plan.apply()
        }
        let diff = isDryRun ? Self.shortened(diff: plan.diff) : nil
        return JSONValue.known([
            "written": JSONValue(!isDryRun && !plan.changedPaths.isEmpty),
            "files": Self.list(plan.changedPaths),
            "summary": Self.list(plan.summary),
            "notes": Self.list(notes + (recovered + plan.shortfalls + plan.notices).map(\.description.forAgent)),
            "diff": JSONValue(diff),
        ])
    }
}
