import L10nKit
import L10nModel
import L10nText

/// The tools that edit. None can force an edit that might break the app.
extension Tool {
    private typealias Field = Schema.Field
    private static let dryRun: Field = Field("dryRun", .flag, "Return the diff and write nothing").optional
    private static let account: [Field] = [
        Field("written", .flag), Field("files", .list(.text), "Those that change"), Field("summary", .list(.text)),
        .notes, Field("diff", .text, "In a dry run").optional,
    ]

    private static func notesOfUnseenFiles(for call: ToolCall) -> [String] {
        guard call.project.isPartOfRepository else { return [] }
        return ["files of the repository outside the root were not searched for the key"]
    }

    static let setTranslations: Tool = Tool(
        name: "set_translations", title: "Set translations",
        description:
            "Stores translations, marked for a person to review. Placeholders, plural forms, markup, length limits and the glossary are checked; one bad item writes nothing. Give all variants of a key in one call.",
        effect: .writes(isDestructive: true),
        input: [
            .language,
            Field(
                "items",
                .list(
                    .object([
                        .table, Field("key", .text), Field("variant", .text, "As listed, such as plural.one").optional,
                        Field("text", .text),
                    ]), count: 1...1_000)),
            Field("overwrite", .flag, "Replace translations that exist").optional, dryRun,
        ], output: account
    ) { call in
        let given = (call.arguments["items"]?.elements ?? []).map {
            GivenTranslation(
                table: $0["table"]?.text?.string, key: $0["key"]?.text ?? .empty, variant: $0["variant"]?.text?.string,
                text: $0["text"]?.text ?? .empty)
        }
        return try call.edit { workspace in
            let command = SetTranslationsCommand(folder: workspace.folder, overwrites: call.flag("overwrite"))
            return try command.plan(given, language: call.text("language") ?? "")
        }
    }

    static let addKey: Tool = Tool(
        name: "add_key", title: "Add a key",
        description:
            "Adds a key with its source text and, where the project declares its keys in Swift, the declaration. Translate it with set_translations.",
        effect: .writes(isDestructive: false),
        input: [
            Field("key", .text), Field("text", .text, "In the source language; for a plural, its form 'other'"),
            Field(
                "plural", .object(PluralRules.allCategories.dropLast().map { Field(ByteString($0), .text).optional }),
                "The other plural forms, such as {\"one\": \"%lld item\"}"
            ).optional,
            Field("comment", .text, "For translators").optional,
            Field("from", .text, "FILE:LINE of a hard-coded literal that the key is to replace").optional, .table,
            dryRun,
        ], output: account
    ) { call in
        try call.edit { workspace in
            let language = try KeyEditPlanner(folder: workspace.folder, table: call.text("table")).sourceLanguage().code
            var texts: [String: String] = [:]
            for form in call.arguments["plural"]?.members ?? [] {
                texts["\(language).\(form.name)"] = form.value.text?.string
            }
            let name = texts.isEmpty ? language : "\(language).other"
            texts[name] = call.text("text")
            return try workspace.planAdd(
                call.text("key") ?? "", texts: texts, comment: call.text("comment"), table: call.text("table"),
                from: call.text("from"))
        }
    }

    static let setKey: Tool = Tool(
        name: "set_key", title: "Change a source text or a comment",
        description:
            "Changes a key's text in the source language, or its comment. A new text sends the key's translations to review, and the Swift code follows it.",
        effect: .writes(isDestructive: true),
        input: [
            Field("key", .text), Field("text", .text, "In the source language").optional,
            Field("variant", .text, "Which of its texts, such as plural.one").optional,
            Field("comment", .text, "For translators").optional, .table, dryRun,
        ], output: account
    ) { call in
        guard call.text("text") != nil || call.text("comment") != nil else {
            throw L10nError.failure("there is nothing to set; pass \"text\" or \"comment\"")
        }
        return try call.edit { workspace in
            let key = call.text("key") ?? ""
            let language = try KeyEditPlanner(folder: workspace.folder, table: call.text("table")).sourceLanguage(
                of: key)
            return try workspace.planSet(
                key, texts: call.text("text").map { [language.code: $0] } ?? [:], variant: call.text("variant"),
                comment: call.text("comment"), table: call.text("table"))
        }
    }

    static let renameKey: Tool = Tool(
        name: "rename_key", title: "Rename a key",
        description:
            "Renames a key in every language and at each use in Swift. It refuses if a use cannot be rewritten.",
        effect: .writes(isDestructive: true), input: [Field("key", .text), Field("newKey", .text), .table, dryRun],
        output: account
    ) { call in
        try call.edit(notes: notesOfUnseenFiles(for: call)) {
            try $0.planRename(call.text("key") ?? "", to: call.text("newKey") ?? "", table: call.text("table"))
        }
    }

    static let removeKeys: Tool = Tool(
        name: "remove_keys", title: "Remove keys",
        description:
            "Removes keys with all their translations and declarations. It refuses a key that the code may still use.",
        effect: .writes(isDestructive: true), input: [Field("keys", .list(.text, count: 1...1_000)), .table, dryRun],
        output: account
    ) { call in
        try call.edit(notes: notesOfUnseenFiles(for: call)) {
            try $0.planRemove(call.texts("keys"), table: call.text("table"))
        }
    }

    static let sync: Tool = Tool(
        name: "sync", title: "Sync tables with the code",
        description:
            "Adds the entries that the Swift code asks for, with their comments and default values. Run it after you write code that shows new text.",
        effect: .writes(isDestructive: true),
        input: [Field("prune", .flag, "Also remove unused keys, with their declarations").optional, .table, dryRun],
        output: account
    ) { call in
        guard !call.flag("prune") || !call.project.isPartOfRepository else {
            throw L10nError.refusal(
                "files of the repository outside the root may name a key, and the server cannot read them; run `l10n prune` in a terminal"
            )
        }
        return try call.edit { try $0.planSync(prune: call.flag("prune"), table: call.text("table")) }
    }
}
