import L10nExchange
import L10nKit
import L10nModel
import L10nText

/// The tools that change nothing.
extension Tool {
    private typealias Field = Schema.Field
    private static let verdict: Schema = .choice(Verdict.allCases.map(\.rawValue))
    private static let severity: Schema = .choice(Severity.allCases.map(\.rawValue))

    static let status: Tool = Tool(
        name: "status", title: "Localization status",
        description:
            "Whether the app can ship and what stands in the way, with counts of keys for each language. The items are its tables. Start here.",
        input: Field.paging,
        output: [
            Field("canShip", .flag), Field("obstacles", .list(.text)),
            Field(
                "languages",
                .list(
                    .object([
                        Field("language", .text), Field("required", .flag), Field("translated", .number()),
                        Field("needsReview", .number()), Field("missing", .number()),
                    ]))),
        ]
            + Field.page(of: [
                Field("table", .text), Field("path", .text), Field("sourceLanguage", .text), Field("keys", .number()),
            ])
    ) { call in
        let status = try StatusCommand(folder: call.project.folder()).status(namesRevision: false).value
        let coverage = status.coverage
        let readiness = status.readiness
        let languages: [JSONValue] = coverage.languages.map { code in
            let counts = coverage.total(for: code)
            return [
                "language": JSONValue(code),
                "required": JSONValue(coverage.requiredLanguages.contains(code)),
                "translated": JSONValue(counts.translated),
                "needsReview": JSONValue(counts.needsReview),
                "missing": JSONValue(counts.missing),
            ]
        }
        let tables = call.page(of: coverage.tables) { table in
            [
                "table": JSONValue(table.name),
                "path": JSONValue(table.path),
                "sourceLanguage": JSONValue(table.table.sourceLanguage.code),
                "keys": JSONValue(table.table.entries.count),
            ]
        }
        let summary: JSONValue = [
            "canShip": JSONValue(readiness.canShip),
            "obstacles": ToolCall.list(readiness.obstacles),
            "languages": .array(languages),
        ]
        return summary + tables
    }

    static let check: Tool = Tool(
        name: "check", title: "Check localization",
        description:
            "Runs the CI gate on tables and Swift code: missing translations, broken placeholders and plurals, undefined and unused keys, hard-coded text. Errors come first. Run it after edits.",
        input: [
            Field("paths", .list(.text), "Only findings in these files or folders, from the root").optional,
            Field("rules", .list(.text), "Only these rules, such as unused-key").optional,
            Field("language", .text, "Only findings about this language").optional,
            Field("severity", severity, "The least severity to list").optional,
        ] + Field.paging,
        output: [
            Field("passes", .flag, "No errors, whatever language and severity are listed"), Field("errors", .number()),
            Field("warnings", .number()), .notes,
        ]
            + Field.page(
                of: [
                    Field("rule", .text), Field("severity", severity), Field("message", .text), Field("path", .text),
                    Field("line", .number()),
                ]
                    + ["table", "key", "language"].map { Field($0, .text).optional })
    ) { call in
        let report: CheckReport = try call.project.workspace(paths: call.texts("paths")).check(
            only: call.texts("rules"))
        let least = call.text("severity").flatMap(Severity.init) ?? .note
        let language = try call.text("language").map(Language.parse)?.code
        var findings: [Finding] = []
        for level in Severity.allCases.reversed() where level >= least {
            findings += report.findings.filter { $0.severity == level && (language == nil || $0.language == language) }
        }
        let page = call.page(of: findings) { finding in
            [
                "rule": JSONValue(finding.rule),
                "severity": JSONValue(finding.severity.rawValue),
                "message": JSONValue(finding.message.forAgent),
                "path": JSONValue(finding.location.path),
                "line": JSONValue(finding.location.line),
                "table": JSONValue(finding.table),
                "key": JSONValue(finding.key),
                "language": JSONValue(finding.language),
            ]
        }
        let isFirstPage = call.range.lowerBound == 0
        let summary: JSONValue = [
            "passes": JSONValue(report.passes()),
            "errors": JSONValue(report.count(of: .error)),
            "warnings": JSONValue(report.count(of: .warning)),
            "notes": ToolCall.list(isFirstPage ? report.remarks.prefix(3).map(\.forAgent) : []),
        ]
        return summary + page
    }

    static let listKeys: Tool = Tool(
        name: "list_keys", title: "List keys",
        description:
            "Finds keys, with their source text and whether the code uses them. Search here before you add a key. Only the verdict unused means that a key is dead.",
        input: [
            .match, Field("search", .text, "Only keys whose name or source text holds this, in any case").optional,
            .table, Field("verdict", verdict).optional,
        ] + Field.paging,
        output: Field.page(of: [
            Field("table", .text), Field("key", .text), Field("verdict", verdict), Field("source", .text).optional,
        ])
    ) { call in
        let page = try KeysCommand(folder: call.project.folder()).page(
            matching: call.text("match"), containing: call.text("search"), table: call.text("table"),
            verdict: call.text("verdict").flatMap(Verdict.init), range: call.range)
        let items: [JSONValue] = page.items.map { key in
            [
                "table": JSONValue(key.table),
                "key": JSONValue(key.report.key),
                "verdict": JSONValue(key.report.verdict.rawValue),
                "source": JSONValue(key.sourceText?.string),
            ]
        }
        return call.page(items, total: page.total)
    }

    static let getKey: Tool = Tool(
        name: "get_key", title: "Show a key",
        description:
            "One key's texts and states in every language, its comment, its Swift symbol, and the lines that use it.",
        input: [Field("key", .text), .table, Field("languages", .list(.text), "Only these languages' texts").optional],
        output: [
            Field("table", .text), Field("path", .text), Field("key", .text), Field("comment", .text).optional,
            Field("shouldTranslate", .flag),
            Field("verdict", verdict), Field("reason", .text).optional, Field("symbol", .text).optional,
            Field("declaredAt", .text).optional, Field("uses", .list(.text)),
            Field(
                "texts",
                .list(
                    .object([
                        Field("language", .text), Field("variant", .text).optional, Field("text", .text),
                        Field("state", .text).optional,
                    ]))),
            Field("missing", .list(.text), "Languages without a text"),
        ]
    ) { call in
        let details = try ShowCommand(folder: call.project.folder()).details(
            of: ByteString(call.text("key") ?? ""), table: call.text("table"))
        let report = details.report
        let wanted = try call.texts("languages").map { try Language.parse($0).code }
        let texts = details.texts.filter { wanted.isEmpty || wanted.contains($0.language) }.map {
            JSONValue.known([
                "language": JSONValue($0.language),
                "variant": JSONValue($0.variant),
                "text": JSONValue($0.value),
                "state": JSONValue($0.state),
            ])
        }
        return JSONValue.known([
            "table": JSONValue(report.table),
            "path": JSONValue(report.path),
            "key": JSONValue(report.key),
            "comment": JSONValue(details.comment),
            "shouldTranslate": JSONValue(details.shouldTranslate),
            "verdict": JSONValue(report.verdict.rawValue),
            "reason": JSONValue(report.reason),
            "symbol": JSONValue(report.declaration?.symbol),
            "declaredAt": JSONValue(report.declaration?.location.pathAndLine),
            "uses": ToolCall.list(report.evidence.map(\.line)),
            "texts": .array(texts),
            "missing": .array(details.missingLanguages.map { JSONValue($0) }),
        ])
    }

    static let listUntranslated: Tool = Tool(
        name: "list_untranslated", title: "List untranslated texts",
        description:
            "The texts that a language lacks, an item for each plural form that it needs, with where the code shows them, length limits, glossary terms and similar translations. What you set leaves the list, so ask again at the same offset.",
        input: [
            .language, .table, .match,
            Field(
                "needsReview", .flag,
                "List the translations that await review instead, as after a source text changed. These stay listed until a person approves them"
            ).optional,
        ] + Field.paging,
        output: [.notes, Field("styleGuide", .text, "The team's rules for translations, on the first page").optional]
            + Field.page(of: [
                Field("table", .text), Field("key", .text), Field("variant", .text).optional, Field("source", .text),
                Field("translation", .text, "The one that awaits review").optional,
                Field("form", .text, "When this variant is shown").optional,
                Field("comment", .text).optional, Field("context", .text).optional,
                Field("similar", .list(.object([Field("source", .text), Field("translation", .text)]))).optional,
            ])
    ) { call in
        let folder = try call.project.folder()
        let (page, notices) = try ListUntranslatedCommand(folder: folder).page(
            language: call.text("language") ?? "", matching: call.text("match"), table: call.text("table"),
            onlyDrafts: call.flag("needsReview"), range: call.range)
        let items: [JSONValue] = page.items.map { item in
            let variant = item.form.path.isPlain ? nil : item.form.path.description
            let place: JSONValue = [
                "table": JSONValue(item.table), "variant": JSONValue(variant),
                "translation": JSONValue(item.form.draft?.string),
            ]
            return place + .object(item.question.fields(of: item.form))
        }
        let result = call.page(items, total: page.total)
        guard items.isEmpty else {
            return result
                + JSONValue.known(["styleGuide": JSONValue(call.range.lowerBound == 0 ? try folder.styleGuide() : nil)])
        }
        return result + ["notes": ToolCall.list(notices.map(\.description.forAgent))]
    }
}

extension Evidence {
    fileprivate var line: String {
        var detail = kind.rawValue
        if isTest {
            detail += ", in a test or preview"
        }
        return "\(location.pathAndLine) (\(detail))"
    }
}
