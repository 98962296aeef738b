import L10nChecks
import L10nEditing
import L10nModel
import L10nText
import L10nUsage

/// Plans for single keys. `table` is a table's name or path, needed only where the key does not tell it.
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
        try plan(table: table, needsCode: true, needsTables: false) { command in
            try command.add(
                ByteString(key), texts: try GivenTexts.parse(texts, variant: nil),
                comment: comment.map { ByteString($0) }, from: try place.map(sourcePlace))
        }
    }

    /// Sets texts or the comment. A new source text sends the other translations to review, and its declaration follows it.
    /// `variant` picks one text of a varied entry, as in `plural.one`.
    public func planSet(
        _ key: String, texts: [String: String], variant: String? = nil, comment: String? = nil, table: String? = nil
    ) throws -> Plan {
        try planSet(key, texts: texts, variant: variant, comment: comment, table: table, shouldTranslate: nil)
    }

    /// The same, and whether the key is to be translated at all.
    public func planSet(
        _ key: String, texts: [String: String] = [:], variant: String? = nil, comment: String? = nil,
        table: String? = nil, shouldTranslate: Bool?
    ) throws -> Plan {
        let given: [GivenTexts] = try GivenTexts.parse(texts, variant: variant)
        return try plan(table: table, needsCode: false) { command in
            try command.set(
                ByteString(key), texts: given, comment: comment.map { ByteString($0) }, shouldTranslate: shouldTranslate
            )
        }
    }

    /// Makes the texts that await review `translated`, in the keys that match; no pattern means all. One with an error is a shortfall.
    public func planApprove(_ patterns: [String] = [], languages: [String], table: String? = nil) throws -> Plan {
        try plan(table: table, needsCode: false) { command in
            let findings: [Finding] = try Checker(
                CheckContext(project: command.project, usage: command.usage),
                skip: [RuleID.hardcodedText, RuleID.needsReview]
            ).run().findings
            return try command.approve(
                patterns, languages: command.project.standIns(for: try languages.map(Language.parse)),
                errors: findings.filter { $0.severity == .error })
        }
    }

    /// Moves the keys that match to another table, which is made if need be, and names it at each use.
    /// With `allowsPartial`, a key that cannot move is a shortfall, and no refusal.
    public func planMove(
        _ patterns: [String], to destination: String, table: String? = nil, allowsPartial: Bool = false
    ) throws -> Plan {
        try plan(table: table, needsCode: true) { command in
            try requireReadable(command.project, needsCode: false)
            let isPath: Bool = TableFile.Format(rawValue: destination.fileExtension) != nil
            return try command.move(
                patterns, to: isPath ? projectPath(destination) : destination, allowsPartial: allowsPartial)
        }
    }

    /// Renames a key in its table and in Swift. Without `force`, a use that cannot be rewritten is a refusal.
    public func planRename(_ key: String, to newKey: String, table: String? = nil, force: Bool = false) throws -> Plan {
        try plan(table: table, needsCode: true) { try $0.rename(ByteString(key), to: ByteString(newKey), force: force) }
    }

    /// Removes keys with their declarations. Without `force`, a key in use is a refusal.
    public func planRemove(_ keys: [String], table: String? = nil, force: Bool = false) throws -> Plan {
        try plan(table: table, needsCode: true) { try $0.remove(keys.map { ByteString($0) }, force: force) }
    }

    private func plan(
        table: String?, needsCode: Bool, needsTables: Bool = true, by work: (inout KeyCommand) throws -> Draft
    ) throws -> Plan {
        let snapshot: Snapshot = loader.snapshot(.factsAndText)
        var project: Project = snapshot.project
        let name: String? = table.map { TableFile.Format(rawValue: $0.fileExtension) == nil ? $0 : $0.fileStem }
        project.brokenTables.removeAll { name ?? $0.name != $0.name }
        try requireReadable(project, needsCode: needsCode)
        let isStart: Bool =
            project.sources.contains { $0.scopes.contains { $0.path == [Settings.conventionType] } }
            || (!needsTables && project.codeFileCount > 0)
        if !isStart, table?.fileExtension != TableFile.Format.catalog.rawValue || needsTables {
            try requireTables(in: project, orCode: false)
        }
        var command = KeyCommand(
            project: snapshot.project, usage: snapshot.usage, selector: selector(in: project, table: table))
        return try plan(try work(&command), on: snapshot)
    }

    /// Findings give paths from the root, so those are taken too, from whatever folder.
    private func sourcePlace(_ place: String) throws -> SourcePlace {
        let parts: [Substring] = place.split(separator: ":", omittingEmptySubsequences: false)
        let numbers: [Int] = parts.dropFirst().suffix(2).reversed().prefix { Int($0) != nil }.reversed().compactMap {
            Int($0)
        }
        guard let line = numbers.first, line > 0 else {
            throw L10nError.failure("'\(place)' is not a place; write FILE:LINE")
        }
        let path: String = parts.dropLast(numbers.count).joined(separator: ":")
        return SourcePlace(
            path: Disk.kind(of: directory.appendingPath(path)) == nil ? path : projectPath(path), line: line,
            column: numbers.dropFirst().first)
    }
}
