import L10nChecks
import L10nEditing
import L10nLoading
import L10nModel
import L10nText
import L10nUsage

/// Loads the project for one of L10nEditing's commands that edit keys, converts its arguments, and proves its draft.
package struct KeyEditPlanner {
    private var folder: ProjectFolder
    private let table: String?

    /// `table` is the name or path of the table that the user has chosen.
    package init(folder: ProjectFolder, table: String?) {
        self.folder = folder
        self.table = table
    }

    func add(_ key: String, texts: [String: String], comment: String?, from place: String?) throws -> Plan {
        let given = try GivenTexts.parse(texts, variant: nil)
        let languages = { (project: Project) in given.map(\.language) }
        return try plan(needsCode: true, makesTables: true, languages: languages) { project, usage, selector in
            try AddCommand(project: project, usage: usage, selector: selector).plan(
                ByteString(key), texts: given, comment: comment.map { ByteString($0) },
                from: place.map(sourcePlace))
        }
    }

    func set(_ key: String, texts: [String: String], variant: String?, comment: String?, shouldTranslate: Bool?) throws
        -> Plan
    {
        let given = try GivenTexts.parse(texts, variant: variant)
        // A new source text marks every translation for review.
        let languages = { (project: Project) in
            let own = given.map(\.language)
            return project.tables.contains { own.contains($0.sourceLanguage) } ? nil : own
        }
        return try plan(needsCode: false, languages: languages) { project, usage, selector in
            try SetCommand(project: project, usage: usage, selector: selector).plan(
                ByteString(key), texts: given, comment: comment.map { ByteString($0) }, shouldTranslate: shouldTranslate
            )
        }
    }

    func rename(_ key: String, to newKey: String, force: Bool) throws -> Plan {
        try rename(force: force) { try $0.renamings(from: key, to: newKey) }
    }

    func rename(byMap path: String, force: Bool) throws -> Plan {
        let bytes = try inFile(path) { try Disk.read(folder.directory.appendingPath(path)) }
        let name = folder.projectPath(path)
        return try rename(force: force, ignoring: name) { try $0.renamings(inSheet: bytes, at: name) }
    }

    /// `map` names every old key, and is no use of them.
    private func rename(force: Bool, ignoring map: String? = nil, list: (RenameList) throws -> [RenameCommand.Renaming])
        throws -> Plan
    {
        var planner = self
        planner.folder.loader.ignoredPath = map
        return try planner.plan(needsCode: true) { project, usage, selector in
            try RenameCommand(project: project, usage: usage)
                .plan(list(RenameList(project: project, selector: selector)), force: force)
        }
    }

    func declare(_ patterns: [String]) throws -> Plan {
        try plan(needsCode: true) { project, usage, selector in
            try DeclareCommand(project: project, usage: usage, selector: selector).plan(patterns)
        }
    }

    func move(_ patterns: [String], to destination: String, allowsPartial: Bool) throws -> Plan {
        try plan(needsCode: true) { project, usage, selector in
            // The destination is needed whichever table the keys come from.
            try UnreadTables(in: project, named: destination.tableName).requireAll()
            let goal = destination.isTablePath ? folder.projectPath(destination) : destination
            let command = MoveCommand(project: project, usage: usage, selector: selector)
            return try command.plan(patterns, to: goal, allowsPartial: allowsPartial)
        }
    }

    func remove(_ keys: [String], force: Bool) throws -> Plan {
        try plan(needsCode: true) { project, usage, selector in
            let command = RemoveCommand(project: project, usage: usage, selector: selector)
            return try command.plan(keys.map { ByteString($0) }, force: force)
        }
    }

    func approve(_ patterns: [String], languages codes: [String]) throws -> Plan {
        let named = try codes.map(Language.parse)
        let languages = { (project: Project) in project.standIns(for: named) }
        return try plan(needsCode: false, languages: languages) { project, usage, selector in
            let context = CheckContext(project: project, usage: usage)
            let report = try Checker(context, skip: [RuleID.hardcodedText, RuleID.needsReview]).run()
            let errors = report.findings.filter { $0.severity == .error }
            return try ApproveCommand(project: project, selector: selector, errors: errors)
                .plan(patterns, languages: languages(project))
        }
    }

    /// The language of a new key's text.
    package func sourceLanguage() throws -> Language {
        let project = folder.loader.load(.tablesOnly)
        let tables = folder.selector(in: project, table: table).tables
        let languages = tables.map { project.tables[$0].sourceLanguage }.uniqued()
        guard languages.count < 2 else {
            throw L10nError.refusal("the tables have different source languages; name one by its path")
        }
        return languages.first ?? project.sourceLanguage(at: table ?? "")
    }

    package func sourceLanguage(of key: String) throws -> Language {
        let project = folder.loader.load(.tablesOnly)
        return project.tables[try folder.selector(in: project, table: table).entry(ByteString(key)).table]
            .sourceLanguage
    }

    /// `languages` are those that the edit writes; nil for all.
    private func plan(
        needsCode: Bool, makesTables: Bool = false, languages: (Project) -> [Language]? = { _ in nil },
        draft: (Project, Usage, KeySelector) throws -> Draft
    ) throws -> Plan {
        let snapshot = folder.loader.snapshot(.factsAndText)
        let project = snapshot.project
        let unread = UnreadTables(in: project, named: table?.tableName)
        if needsCode {
            try project.requireReadableCode()
        }
        // In the convention, a key tells its table.
        if table != nil || (makesTables && !snapshot.usage.followsConvention) {
            try unread.requireAllKeys()
        }
        if !mayLackTables(project, makesTables: makesTables) {
            try folder.requireTables(in: project)
        }
        var result = try unread.explaining {
            try draft(project, snapshot.usage, folder.selector(in: project, table: table))
        }
        try unread.clear(&result, languages: languages(project), readingWith: snapshot.loader)
        return try folder.plan(result, on: snapshot)
    }

    /// An app that starts to localize has a key type, or gets its first table from the command.
    private func mayLackTables(_ project: Project, makesTables: Bool) -> Bool {
        let namesCatalog = table?.fileExtension == TableFile.Format.catalog.rawValue
        if makesTables, namesCatalog || project.codeFileCount > 0 {
            return true
        }
        return project.sources.contains { file in
            file.scopes.contains { $0.path == [Settings.conventionType] }
        }
    }

    /// Parses `FILE:LINE` or `FILE:LINE:COLUMN`. Findings give paths from the root, so those work from any folder.
    private func sourcePlace(_ place: String) throws -> SourcePlace {
        var parts = place.split(separator: ":", omittingEmptySubsequences: false)
        var numbers: [Int] = []
        while parts.count > 1, numbers.count < 2, let number = Int(parts[parts.count - 1]) {
            numbers.insert(number, at: 0)
            parts.removeLast()
        }
        guard let line = numbers.first, line > 0 else {
            throw L10nError.failure("'\(place)' is not a place; write FILE:LINE")
        }
        var path = parts.joined(separator: ":")
        if Disk.kind(of: folder.directory.appendingPath(path)) != nil {
            path = folder.projectPath(path)
        }
        return SourcePlace(path: path, line: line, column: numbers.dropFirst().first)
    }
}
