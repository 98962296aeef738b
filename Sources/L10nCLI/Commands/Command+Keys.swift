import L10nKit
import L10nModel

/// The commands that edit single keys.
extension Command {
    private static let from: Option = Option(
        "--from", .path("FILE:LINE"), "Take the text from this hard-coded literal, and put the key in its place")

    static let add: Command = Command(
        name: "add", operands: "KEY", operandCount: 1...1, summary: "Add a key, with its declaration",
        details:
            "In the convention, a new feature gets its catalog and `L10nKey+<feature>.swift`, and a text with placeholders gets a function.",
        ownOptions: [.text, .comment, .table, from, .dryRun],
        examples: [
            "l10n add cart.footer.note --text 'en=Taxes included' --text 'es=Impuestos incluidos'",
            "l10n add cart.footer.help --from Features/Cart/CartView.swift:24",
        ]
    ) { invocation in
        let arguments: Arguments = invocation.arguments
        let plan: Plan = try invocation.workspace().planAdd(
            arguments.operands[0], texts: try invocation.texts(), comment: arguments[.comment],
            table: arguments[.table], from: arguments[from])
        return try invocation.carryOut(plan)
    }

    private static let variant: Option = Option(
        "--variant", .text("PATH"), "Which text of a varied entry, such as plural.one or device.ipad")

    static let set: Command = Command(
        name: "set", operands: "KEY", operandCount: 1...1, summary: "Change a key's texts or comment",
        details:
            "A new source text marks the other translations `needs_review`. A text with the wrong placeholders is refused.",
        ownOptions: [.text, variant, .comment, .table, .dryRun],
        examples: [
            "l10n set cart.summary.title --text 'es=Tu compra'",
            "l10n set cart.summary.items --variant plural.one --text 'es=Un artículo'",
        ]
    ) { invocation in
        let arguments: Arguments = invocation.arguments
        guard arguments.has(.text) || arguments.has(.comment) else {
            throw L10nError.failure("there is nothing to set; pass --text or --comment")
        }
        let plan: Plan = try invocation.workspace().planSet(
            arguments.operands[0], texts: try invocation.texts(), variant: arguments[variant],
            comment: arguments[.comment], table: arguments[.table])
        return try invocation.carryOut(plan)
    }

    private static let forceRename: Option = Option(
        "--force", "Rename even if some line may use the old key in a way that cannot be rewritten")

    static let rename: Command = Command(
        name: "rename", operands: "OLD NEW", operandCount: 2...2, summary: "Rename a key in its table and in Swift",
        details:
            "In the convention, the declaration moves to the new key's namespace and name, and the entry to the new feature's table.",
        ownOptions: [.table, forceRename, .dryRun], examples: ["l10n rename cart.summary.title cart.header.title"]
    ) { invocation in
        let arguments: Arguments = invocation.arguments
        let plan: Plan = try invocation.workspace().planRename(
            arguments.operands[0], to: arguments.operands[1], table: arguments[.table],
            force: arguments.has(forceRename))
        return try invocation.carryOut(plan)
    }

    private static let forceRemove: Option = Option(
        "--force", "Remove the entry even if it is in use; a declaration that code needs stays")

    static let remove: Command = Command(
        name: "remove", operands: "KEY…", operandCount: 1...Int.max, summary: "Remove keys, with their declarations",
        details: "A key in use is refused, and its uses are listed.", ownOptions: [.table, forceRemove, .dryRun],
        examples: ["l10n remove cart.banner.promo"]
    ) { invocation in
        let arguments: Arguments = invocation.arguments
        return try invocation.carryOut(
            try invocation.workspace().planRemove(
                arguments.operands, table: arguments[.table], force: arguments.has(forceRemove)))
    }
}
