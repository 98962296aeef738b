import L10nKit
import L10nModel

/// The commands that work on whole tables.
extension Command {
    private static let alsoPrune: Option = Option("--prune", "Remove unused keys, with their declarations")

    static let sync: Command = Command(
        name: "sync", operands: "[PATH…]", operandCount: 0...Int.max, summary: "Bring tables in line with the code",
        details:
            "It adds the entries and catalogs that code asks for, and copies comments and default values. It invents no translation, and lists what it left undone.",
        ownOptions: [alsoPrune, .table, .checkOnly, .dryRun], examples: ["l10n sync", "l10n sync --prune --dry-run"]
    ) { invocation in
        let plan = try invocation.workspace(paths: invocation.arguments.operands).planSync(
            prune: invocation.arguments.has(alsoPrune), table: invocation.arguments[.table])
        return try invocation.carryOut(plan)
    }

    private static let uncertain: Option = Option("--uncertain", "Remove the uncertain keys that --match names too")

    static let prune: Command = Command(
        name: "prune", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Remove unused keys, with their declarations",
        details: "Unlike `l10n sync --prune` it adds nothing.",
        ownOptions: [.match, .table, uncertain, .checkOnly, .dryRun],
        examples: ["l10n prune --dry-run", "l10n prune --uncertain --match 'account.*'"]
    ) { invocation in
        let arguments = invocation.arguments
        return try invocation.carryOut(
            try invocation.workspace(paths: arguments.operands).planPrune(
                matching: arguments[.match], includesUncertain: arguments.has(uncertain), table: arguments[.table]))
    }

    private static let doubts: Option = Option(
        "--include", .list("GROUP,…", choices: ["names", "shared"]),
        "Also take the texts that may be names, or that other code may need as they are: names, shared")

    static let extract: Command = Command(
        name: "extract", operands: "[PATH…]", operandCount: 0...Int.max, summary: "Localize every hard-coded text",
        details:
            "In the convention each text gets a declared key, and beside SwiftGen an accessor; otherwise the text is the key. It makes the catalogs that it needs, and lists what it left.",
        ownOptions: [doubts, .dryRun], examples: ["l10n extract --dry-run"]
    ) { invocation in
        let groups = invocation.arguments.list(doubts) ?? []
        if let unknown = groups.first(where: { !doubts.choices.contains($0) }) {
            throw L10nError.failure("--include takes names or shared, not '\(unknown)'")
        }
        let workspace = try invocation.workspace(paths: invocation.arguments.operands)
        return try invocation.carryOut(
            try workspace.planExtract(
                includesNames: groups.contains("names"), includesShared: groups.contains("shared")))
    }

    private static let outputFolder: Option = Option(
        "--output", .path("DIR"), "The folder for the files, in place of the config's exchange")
    private static let targets: Option = Option(
        Option.languages.name, .list("CODE,…"),
        "Export these languages (default: the required ones and all others present)")
    private static let exportFormat: Option = .format(ExportFormat.all.map(\.name))
    private static let untranslated: Option = Option(
        "--untranslated", "Only keys with text that is missing or awaits review")

    private static let changedSince: Option = Option(
        "--since", .text("REV"), "Tell what each source text was at this git revision, if it has changed")

    static let export: Command = Command(
        name: "export", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Write a file for each language's translator",
        details:
            "The files are `DIR/es.xliff`, `DIR/es.xlsx` and so on. Without `--output`, it keeps the folder of the setting `exchange` in step. Each text comes with what the code and the glossary say of it. A key that cannot be exported is named, and the exit code is then 1.",
        ownOptions: [outputFolder, targets, exportFormat, untranslated, changedSince, .checkOnly, .dryRun],
        examples: [
            "l10n export --output Translations",
            "l10n export --languages fr --untranslated --format xcloc --output Translations",
        ]
    ) { invocation in
        let arguments = invocation.arguments
        let workspace = try invocation.workspace(paths: arguments.operands)
        guard let folder = arguments[outputFolder] else {
            guard workspace.folder.hasExchange else {
                throw L10nError.failure("export needs a folder: --output DIR, or \"exchange\" in the config")
            }
            if let odd = [exportFormat, untranslated, changedSince].first(where: arguments.has) {
                throw L10nError.failure("\(odd.name) is not for the exchange folder; add --output DIR")
            }
            return try invocation.carryOut(try workspace.planExport())
        }
        let format = ExportFormat.all.first { $0.name == arguments[exportFormat] } ?? .xliff
        let plan = try workspace.planExport(
            to: folder, format: format, onlyUntranslated: arguments.has(untranslated), since: arguments[changedSince])
        return try invocation.carryOut(plan, whenIdle: nil)
    }

    private static let fileLanguage: Option = Option(
        "--language", .text("CODE"), "The files' language, where they do not say it clearly")
    private static let partial: Option = Option("--partial", "Take the good units even if others are rejected")

    static let importFiles: Command = Command(
        name: "import", operands: "[FILE…]", operandCount: 0...Int.max, summary: "Take translations back in",
        details:
            "It reads XLIFF 1.2 and 2.x, `.xcloc` bundles, `.xlsx`, `.csv` and `.tsv` sheets, exported `.lproj` folders, and folders of them; with no FILE, the folder of the setting `exchange`. A translation follows a key that was renamed. If a unit has broken placeholders, nothing is written.",
        ownOptions: [fileLanguage, partial, .dryRun], examples: ["l10n import Translations/es.xliff"]
    ) { invocation in
        let arguments = invocation.arguments
        let workspace = try invocation.workspace()
        if arguments.operands.isEmpty {
            guard workspace.folder.hasExchange, !arguments.has(fileLanguage) else {
                throw L10nError.failure("too few arguments; name the files, or set \"exchange\" in the config")
            }
            return try invocation.carryOut(try workspace.planImport(allowsPartial: arguments.has(partial)))
        }
        return try invocation.carryOut(
            try workspace.planImport(
                arguments.operands, language: arguments[fileLanguage], allowsPartial: arguments.has(partial)))
    }

    private static let deleteLegacy: Option = Option(
        "--delete-legacy", "Delete the old files, once the catalog is proved to hold every text")

    private static let forceMigration: Option = Option(
        "--force", "Also take a table that a generator or a script reads")

    static let migrate: Command = Command(
        name: "migrate", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Turn .strings and .stringsdict tables into catalogs",
        details:
            "Each catalog goes beside its `.lproj` folders. Tables that must stay as they are, such as a storyboard's, are named, and so is each line of a script that reads the old files.",
        ownOptions: [deleteLegacy, forceMigration, .dryRun], examples: ["l10n migrate --delete-legacy"]
    ) { invocation in
        try invocation.carryOut(
            try invocation.workspace(paths: invocation.arguments.operands).planMigration(
                deleteLegacy: invocation.arguments.has(deleteLegacy), force: invocation.arguments.has(forceMigration)))
    }

    private static let sortsStrings: Option = Option(
        "--strings", "Also sort .strings files by key, with their comments, as UTF-8")

    static let format: Command = Command(
        name: "fmt", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Rewrite catalogs in Xcode's layout and order",
        details: "Xcode then has nothing to reformat, so diffs stay small.",
        ownOptions: [sortsStrings, .checkOnly, .dryRun],
        examples: ["l10n fmt --check"]
    ) { invocation in
        try invocation.carryOut(
            try invocation.workspace(paths: invocation.arguments.operands).planFormat(
                includesStrings: invocation.arguments.has(sortsStrings)))
    }

    private static let install: Option = Option(
        "--install", "Register the driver in .gitattributes and the repository's git config")
    private static let realPath: Option = Option("--path", .path("FILE"), "The file's real name, for messages")

    static let merge: Command = Command(
        name: "merge", operands: "BASE OURS THEIRS", operandCount: 0...3,
        summary: "Merge a table by key, or declarations by member, as a git merge driver",
        details: "The result replaces OURS. A true clash stands between conflict markers, and the exit code is then 1.",
        ownOptions: [install, realPath, .dryRun], examples: ["l10n merge --install"]
    ) { invocation in
        let files = invocation.arguments.operands
        let plan: Plan
        switch (invocation.arguments.has(install), files.count) {
        case (true, 0):
            plan = try MergeDriver.planInstall(in: invocation.workspace().folder)
        case (false, 3):
            plan = try MergeDriver.plan(
                base: files[0], ours: files[1], theirs: files[2], name: invocation.arguments[realPath],
                directory: invocation.environment.directory)
        default:
            throw L10nError.failure("usage: l10n merge BASE OURS THEIRS, or l10n merge --install")
        }
        return try invocation.carryOut(plan, whenIdle: nil)
    }
}
