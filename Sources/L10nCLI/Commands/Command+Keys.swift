import L10nKit
import L10nModel

/// The commands that edit single keys.
extension Command {
    private static let from: Option = Option(
        "--from", .path("FILE:LINE"), "Take the text from this hard-coded literal, and put the key in its place")

    static let add: Command = Command(
        name: "add", operands: "KEY", operandCount: 1...1, summary: "Add a key, with its declaration",
        details:
            "In the convention, a new feature gets its catalog and `L10nKey+<feature>.swift`, and a text with placeholders gets a function. `--table PATH.xcstrings` makes that catalog if need be.",
        ownOptions: [.text, .comment, .table, from, .dryRun],
        examples: [
            "l10n add cart.footer.note --text 'en=Taxes included' --text 'es=Impuestos incluidos'",
            "l10n add cart.footer.coupons --text 'en.one=%lld coupon' --text 'en.other=%lld coupons'",
            "l10n add cart.footer.help --from Features/Cart/CartView.swift:24",
        ]
    ) { invocation in
        let arguments = invocation.arguments
        let plan = try invocation.workspace().planAdd(
            arguments.operands[0], texts: try invocation.texts(), comment: arguments[.comment],
            table: arguments[.table], from: arguments[from])
        return try invocation.carryOut(plan)
    }

    private static let variant: Option = Option(
        "--variant", .text("PATH"), "Which text of a varied entry, such as plural.one or device.ipad")

    private static let noTranslate: Option = Option("--no-translate", "The key is the same in every language")
    private static let translatable: Option = Option("--translate", "The key needs translations again")

    static let set: Command = Command(
        name: "set", operands: "KEY", operandCount: 1...1, summary: "Change a key's texts or comment",
        details:
            "A new source text marks the other translations `needs_review`. Its declaration follows it. A text with the wrong placeholders, or one that would leave a use with too few arguments, is refused.",
        ownOptions: [.text, variant, .comment, noTranslate, translatable, .table, .dryRun],
        examples: [
            "l10n set cart.summary.title --text 'es=Tu compra'",
            "l10n set cart.summary.items --variant plural.one --text 'es=Un artículo'",
        ]
    ) { invocation in
        let arguments = invocation.arguments
        guard [.text, .comment, noTranslate, translatable].contains(where: arguments.has) else {
            throw L10nError.failure("there is nothing to set; pass --text, --comment or --no-translate")
        }
        guard !arguments.has(noTranslate) || !arguments.has(translatable) else {
            throw L10nError.failure("--translate and --no-translate contradict each other; keep one")
        }
        var shouldTranslate: Bool?
        if arguments.has(translatable) {
            shouldTranslate = true
        }
        if arguments.has(noTranslate) {
            shouldTranslate = false
        }
        let plan = try invocation.workspace().planSet(
            arguments.operands[0], texts: try invocation.texts(), variant: arguments[variant],
            comment: arguments[.comment], table: arguments[.table],
            shouldTranslate: shouldTranslate)
        return try invocation.carryOut(plan)
    }

    private static let forceRename: Option = Option(
        "--force", "Rename even if some line may use the old key in a way that cannot be rewritten")

    private static let map: Option = Option(
        "--map", .path("FILE"), "A sheet with the columns old and new, in place of OLD NEW")

    static let rename: Command = Command(
        name: "rename", operands: "OLD NEW", operandCount: 0...2,
        summary: "Rename keys in their tables and in the code",
        details:
            "Each `*` in NEW stands for what that in OLD has matched. In the convention, the declaration moves to the new key's namespace and name, and the entry to the new feature's table.",
        ownOptions: [map, .table, forceRename, .dryRun],
        examples: ["l10n rename cart.summary.title cart.header.title", "l10n rename 'cart.summary.*' 'cart.header.*'"]
    ) { invocation in
        let arguments = invocation.arguments
        let (table, force) = (arguments[.table], arguments.has(forceRename))
        guard arguments.operands.count == (arguments.has(map) ? 0 : 2) else {
            let count = arguments.has(map) ? "many" : "few"
            throw L10nError.failure("too \(count) arguments; usage: l10n rename OLD NEW, or l10n rename --map FILE")
        }
        let workspace = try invocation.workspace()
        return try invocation.carryOut(
            try arguments[map].map { try workspace.planRename(map: $0, table: table, force: force) }
                ?? workspace.planRename(arguments.operands[0], to: arguments.operands[1], table: table, force: force))
    }

    static let declare: Command = Command(
        name: "declare", operands: "[GLOB…]", operandCount: 0...Int.max,
        summary: "Turn keys that code spells as literals into members of L10nKey",
        details:
            "Their uses are rewritten. A key that is a sentence gets a name, and keeps its translations. What cannot be taken is listed.",
        ownOptions: [.match, .table, .dryRun], examples: ["l10n declare 'cart.*'", "l10n declare --dry-run"]
    ) { invocation in
        let arguments = invocation.arguments
        return try invocation.carryOut(
            try invocation.workspace().planDeclare(arguments.operands, table: arguments[.table]))
    }

    private static let forceRemove: Option = Option(
        "--force", "Remove the entry even if it is in use; a declaration that code needs stays")

    static let remove: Command = Command(
        name: "remove", operands: "GLOB…", operandCount: 1...Int.max, summary: "Remove keys, with their declarations",
        details: "A key in use is refused, and its uses are listed.",
        ownOptions: [.match, .table, forceRemove, .dryRun],
        examples: ["l10n remove cart.banner.promo"]
    ) { invocation in
        let arguments = invocation.arguments
        return try invocation.carryOut(
            try invocation.workspace().planRemove(
                arguments.operands, table: arguments[.table], force: arguments.has(forceRemove)))
    }

    private static let destination: Option = Option(
        "--to", .text("TABLE"), "The table that takes them, by name or path (required)")
    private static let partialMove: Option = Option(
        "--partial", "Move the keys that can be moved even if others cannot")

    static let move: Command = Command(
        name: "move", operands: "GLOB… --to TABLE", operandCount: 1...Int.max,
        summary: "Move keys to another table, and name it at each use",
        details:
            "A table that does not exist is made beside the old one. In the convention a key's feature is its table, so use `l10n rename` there.",
        ownOptions: [destination, .match, .table, partialMove, .dryRun],
        examples: ["l10n move 'settings.*' --to Settings"]
    ) { invocation in
        let arguments = invocation.arguments
        guard let table = arguments[destination] else { throw L10nError.failure("move needs a table: --to TABLE") }
        return try invocation.carryOut(
            try invocation.workspace().planMove(
                arguments.operands, to: table, table: arguments[.table], allowsPartial: arguments.has(partialMove)))
    }

    private static let approved: Option = Option(
        Option.languages.name, .list("CODE,…"), "The languages whose texts were reviewed (required)")

    static let approve: Command = Command(
        name: "approve", operands: "[GLOB…] --languages CODE,…", operandCount: 0...Int.max,
        summary: "Mark texts that await review as translated",
        details: "A text with an error is left and named, and the exit code is then 1.",
        ownOptions: [approved, .match, .table, .dryRun],
        examples: ["l10n approve 'account.*' --languages es"]
    ) { invocation in
        let arguments = invocation.arguments
        guard let languages = arguments.list(approved) else {
            throw L10nError.failure("approve needs the languages that were reviewed: --languages CODE,…")
        }
        return try invocation.carryOut(
            try invocation.workspace().planApprove(arguments.operands, languages: languages, table: arguments[.table]),
            whenIdle: "Nothing to approve.")
    }
}
