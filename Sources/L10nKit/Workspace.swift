import L10nChecks
@_exported import L10nModel

/// A project on disk. Each method reads the files afresh, and none writes: an edit returns a ``Plan``.
public struct Workspace: Sendable {
    /// What the commands work on.
    package let folder: ProjectFolder

    /// The folder that is scanned, as an absolute path.
    public var root: String { folder.root }

    /// Finds the root and reads the config.
    ///
    /// - Parameters:
    ///   - paths: What to report on or edit. The whole root is still scanned for evidence.
    ///   - root: By default the nearest folder with `.l10n.json`, else with `.git`, else the first path.
    ///   - config: A file to use in place of the root's `.l10n.json`.
    ///   - languages: The required languages, in place of the config's.
    ///   - dependencies: More folders that hold dependencies, such as Xcode's `SourcePackages`.
    ///   - directory: Where relative paths start; by default the current folder.
    public init(
        paths: [String] = [], root: String? = nil, config: String? = nil, languages: [String]? = nil,
        dependencies: [String] = [], directory: String? = nil
    ) throws {
        folder = try ProjectFolder(
            paths: paths, root: root, config: config, languages: languages, dependencies: dependencies,
            directory: directory, serving: nil)
    }

    init(_ folder: ProjectFolder) {
        self.folder = folder
    }

    package static var rules: [RuleInfo] { Rules.infos }

    package static func rule(_ id: String) throws -> RuleInfo {
        try Rules.info(for: id)
    }
}

// MARK: Reports

extension Workspace {
    /// Runs the rules. A file that cannot be read is a finding, and makes the report incomplete.
    ///
    /// - Parameters:
    ///   - only: The ids of the rules to run, even those that are off; empty for the configured ones.
    ///   - skip: The ids of rules not to run.
    ///   - baseline: A file of findings to leave out, in place of the one that the config names.
    ///   - revision: A git revision whose findings are left out.
    public func check(only: [String] = [], skip: [String] = [], baseline: String? = nil, since revision: String? = nil)
        throws -> CheckReport
    {
        try CheckCommand(folder: folder, only: only, skip: skip, since: revision)
            .inspect(baseline: baseline ?? folder.configuredBaseline).report
    }

    /// Every key with its verdict, or those that match a pattern in which `*` is any text.
    public func keys(matching pattern: String? = nil, table: String? = nil) throws -> [KeyReport] {
        try KeysCommand(folder: folder).reports(matching: pattern, table: table).whole()
    }

    /// The texts, states, comment, verdict and uses of the keys that match. A pattern that matches none is a refusal.
    public func details(matching patterns: [String], table: String? = nil) throws -> [KeyDetails] {
        try ShowCommand(folder: folder).details(matching: patterns, table: table)
    }

    /// How much of each table is translated, by the same measure as the rule `missing-translation`.
    public func coverage() throws -> Coverage {
        try StatusCommand(folder: folder).coverage()
    }
}

// MARK: Whole tables

extension Workspace {
    /// Brings tables in line with the code. With `prune`, unused keys go, with their declarations. `table` gets the
    /// keys that several tables could hold.
    public func planSync(prune: Bool = false, table: String? = nil) throws -> Plan {
        try SyncCommand(folder: folder).plan(prune: prune, table: table)
    }

    /// Removes unused keys with their declarations, and adds nothing.
    ///
    /// - Parameters:
    ///   - pattern: Only the keys that match it; `*` is any text.
    ///   - includesUncertain: Whether uncertain keys go too. It needs a pattern.
    ///   - table: Only the keys of the table with this name or path.
    public func planPrune(matching pattern: String? = nil, includesUncertain: Bool = false, table: String? = nil) throws
        -> Plan
    {
        try PruneCommand(folder: folder).plan(matching: pattern, table: table, includesUncertain: includesUncertain)
    }

    /// Localizes every hard-coded text, in an app with no table too. What it leaves is among the notices.
    /// `includesNames` also takes the texts that may be names, and `includesShared` those that other code may need as they are.
    public func planExtract(includesNames: Bool = false, includesShared: Bool = false) throws -> Plan {
        try ExtractCommand(folder: folder).plan(
            accepting: Set((includesNames ? [.names] : []) + (includesShared ? [.shared] : [])))
    }

    /// Mends the findings that have a ``Finding/fix``, also those in the baseline, until none is left.
    /// `includesUnsafe` adds the fixes that drop or rewrite text.
    public func planFixes(
        only: [String] = [], skip: [String] = [], since revision: String? = nil, includesUnsafe: Bool = false
    ) throws -> Plan {
        try CheckCommand(folder: folder, only: only, skip: skip, since: revision).planFixes(
            includesUnsafe: includesUnsafe)
    }

    /// Rewrites catalogs in Xcode's layout and order. `includesStrings` also sorts `.strings` files by key, as UTF-8.
    public func planFormat(includesStrings: Bool = false) throws -> Plan {
        try FormatCommand(folder: folder).plan(includesStrings: includesStrings)
    }

    /// Turns `.strings` and `.stringsdict` tables into catalogs. `force` also takes those that a generator or a script reads.
    public func planMigration(deleteLegacy: Bool = false, force: Bool = false) throws -> Plan {
        try MigrateCommand(folder: folder).plan(deleteLegacy: deleteLegacy, force: force)
    }
}

// MARK: Keys

/// `table` is a table's name or path, needed only where the key does not tell it.
extension Workspace {
    /// Adds an entry and, in the convention, its declaration.
    ///
    /// - Parameters:
    ///   - key: The new key.
    ///   - texts: Its texts, by language code; or by a name such as `en.one` or `en.device.ipad`, for a variant.
    ///   - comment: A note for translators.
    ///   - table: The table that takes it. A path that ends in `.xcstrings` is made if need be.
    ///   - place: `FILE:LINE` or `FILE:LINE:COLUMN` of a hard-coded literal that the key is to replace.
    public func planAdd(
        _ key: String, texts: [String: String], comment: String? = nil, table: String? = nil, from place: String? = nil
    ) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).add(key, texts: texts, comment: comment, from: place)
    }

    /// Changes a key. A new source text sends the other translations to review, and its declaration follows it.
    ///
    /// - Parameters:
    ///   - key: The key to change.
    ///   - texts: Its new texts, named as for ``planAdd(_:texts:comment:table:from:)``.
    ///   - variant: Which text of a varied entry, as in `plural.one`.
    ///   - comment: A new note for translators.
    ///   - table: The table that has the key.
    ///   - shouldTranslate: Whether the key is to be translated at all; nil leaves that as it is.
    public func planSet(
        _ key: String, texts: [String: String] = [:], variant: String? = nil, comment: String? = nil,
        table: String? = nil, shouldTranslate: Bool? = nil
    ) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table)
            .set(key, texts: texts, variant: variant, comment: comment, shouldTranslate: shouldTranslate)
    }

    /// Gives each key that matches, and that code spells as a literal, a member of `L10nKey`; no pattern means all.
    /// What it leaves is among the notices.
    public func planDeclare(_ patterns: [String] = [], table: String? = nil) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).declare(patterns)
    }

    /// Renames the keys that a sheet lists with their old and new names, all at once.
    public func planRename(map path: String, table: String? = nil, force: Bool = false) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).rename(byMap: path, force: force)
    }

    /// Renames a key in its table and in Swift, or as in `old.*` and `new.*` all that match. Without `force`, a use
    /// that cannot be rewritten is a refusal.
    public func planRename(_ key: String, to newKey: String, table: String? = nil, force: Bool = false) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).rename(key, to: newKey, force: force)
    }

    /// Moves the keys that match to another table, which is made if need be, and names it at each use.
    /// With `allowsPartial`, a key that cannot move is a shortfall, and no refusal.
    public func planMove(
        _ patterns: [String], to destination: String, table: String? = nil, allowsPartial: Bool = false
    ) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).move(patterns, to: destination, allowsPartial: allowsPartial)
    }

    /// Removes keys with their declarations; in a key, `*` is any text. Without `force`, a key in use is a refusal.
    public func planRemove(_ keys: [String], table: String? = nil, force: Bool = false) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).remove(keys, force: force)
    }
}

// MARK: Translations

extension Workspace {
    /// Makes a file in `folder` for each language that the workspace was given, or else for the required languages and
    /// all others present. A source text that has changed since the git revision comes with its earlier wording.
    public func planExport(
        to folder: String, format: ExportFormat = .xliff, onlyUntranslated: Bool = false, since revision: String? = nil
    ) throws -> Plan {
        try ExportCommand(folder: self.folder)
            .plan(to: folder, format: format, onlyUntranslated: onlyUntranslated, since: revision)
    }

    /// Brings the folder of the setting `exchange` in line with the tables. A file whose translations have yet to be
    /// imported stays, and is a shortfall.
    public func planExport() throws -> Plan {
        try ExportCommand(folder: folder).planExchange()
    }

    /// Takes in the folder of the setting `exchange`, and brings it in line with the result.
    public func planImport(allowsPartial: Bool = false) throws -> Plan {
        try ImportCommand(folder: folder).planExchange(allowsPartial: allowsPartial)
    }

    /// Takes in XLIFF files, `.xcloc` bundles, sheets, exported `.lproj` folders, or folders of them.
    ///
    /// - Parameters:
    ///   - files: What came back from translators.
    ///   - language: The language of the files, where they do not say it clearly.
    ///   - allowsPartial: Whether to take the good units when others are rejected.
    public func planImport(_ files: [String], language: String? = nil, allowsPartial: Bool = false) throws -> Plan {
        try ImportCommand(folder: folder).plan(files, language: language, allowsPartial: allowsPartial)
    }

    /// Fills gaps from the project's own translations, and then through `service`. With `redo` it also replaces the texts that await
    /// review, and no others. All that it writes awaits review. If the service fails or is cancelled, the plan has a ``Plan/failure`` and the answers so
    /// far.
    public func planTranslation(
        into languages: [String], matching pattern: String? = nil, service: TranslationService? = nil,
        watcher: TranslationWatcher = TranslationWatcher(), table: String? = nil, redo: Bool = false
    ) throws -> Plan {
        try TranslateCommand(folder: folder, service: service, watcher: watcher).plan(
            into: languages, matching: pattern, table: table, redo: redo)
    }

    /// Makes the texts that await review `translated`, in the keys that match; no pattern means all.
    /// A text with an error is a shortfall.
    public func planApprove(_ patterns: [String] = [], languages: [String], table: String? = nil) throws -> Plan {
        try KeyEditPlanner(folder: folder, table: table).approve(patterns, languages: languages)
    }
}

// MARK: Languages and the config

extension Workspace {
    /// Requires the languages, and adds them to the Xcode projects, `CFBundleLocalizations` and the legacy tables.
    public func planAddLanguages(_ codes: [String]) throws -> Plan {
        try LanguageCommand(folder: folder).planAdding(codes)
    }

    /// Takes the languages out of the same places. Without `force`, a language that has translations is a refusal.
    public func planRemoveLanguages(_ codes: [String], force: Bool = false) throws -> Plan {
        try LanguageCommand(folder: folder).planRemoving(codes, force: force)
    }

    /// Writes a starter config. With `baseline`, it also accepts today's findings, in a config that exists too.
    public func planConfig(baseline: Bool = false) throws -> Plan {
        try InitCommand(folder: folder).plan(withBaseline: baseline)
    }
}
