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
    ///   - texts: Its texts, by language code.
    ///   - comment: A note for translators.
    ///   - table: The table that takes it.
    ///   - place: `FILE:LINE` or `FILE:LINE:COLUMN` of a hard-coded literal that the key is to replace.
    public func planAdd(
        _ key: String, texts: [String: String], comment: String? = nil, table: String? = nil, from place: String? = nil
    ) throws -> Plan {
        var command: KeyCommand = try keyCommand(table: table, needsCode: true)
        return Plan(
            try command.add(
                ByteString(key), texts: try Self.parse(texts), comment: comment.map { ByteString($0) },
                from: try place.map(sourcePlace)), root: root)
    }

    /// Sets texts or the comment. A new source text sends the other translations to review.
    /// `variant` picks one text of a varied entry, as in `plural.one`.
    public func planSet(
        _ key: String, texts: [String: String], variant: String? = nil, comment: String? = nil, table: String? = nil
    ) throws -> Plan {
        guard let path = variant == nil ? .plain : variant.flatMap(VariantPath.init(id:)) else {
            throw L10nError.failure("'\(variant ?? "")' is not a variant; write one such as plural.one or device.ipad")
        }
        var command: KeyCommand = try keyCommand(table: table, needsCode: false)
        return Plan(
            try command.set(
                ByteString(key), texts: try Self.parse(texts), variant: path, comment: comment.map { ByteString($0) }),
            root: root)
    }

    /// Renames a key in its table and in Swift. Without `force`, a use that cannot be rewritten is a refusal.
    public func planRename(_ key: String, to newKey: String, table: String? = nil, force: Bool = false) throws -> Plan {
        var command: KeyCommand = try keyCommand(table: table, needsCode: true)
        return Plan(try command.rename(ByteString(key), to: ByteString(newKey), force: force), root: root)
    }

    /// Removes keys with their declarations. Without `force`, a key in use is a refusal.
    public func planRemove(_ keys: [String], table: String? = nil, force: Bool = false) throws -> Plan {
        var command: KeyCommand = try keyCommand(table: table, needsCode: true)
        return Plan(try command.remove(keys.map { ByteString($0) }, force: force), root: root)
    }

    private func keyCommand(table: String?, needsCode: Bool) throws -> KeyCommand {
        var project: Project = loader.load(.factsAndText)
        let name: String? = table.map { TableFile.Format(rawValue: $0.fileExtension) == nil ? $0 : $0.fileStem }
        project.brokenTables.removeAll { name ?? $0.name != $0.name }
        try requireReadable(project, needsCode: needsCode)
        if !project.sources.contains(where: { $0.scopes.contains { $0.path == [Settings.conventionType] } }) {
            try requireTables(in: project, orCode: false)
        }
        return KeyCommand(
            project: project, usage: Usage(project),
            table: table.map { Disk.kind(of: directory.appendingPath($0)) == .file ? projectPath($0) : $0 })
    }

    private static func parse(_ texts: [String: String]) throws -> [(language: Language, text: ByteString)] {
        let parsed: [(language: Language, text: ByteString)] = try texts.map {
            (try Language.parse($0.key), ByteString($0.value))
        }
        guard Set(parsed.map(\.language)).count == parsed.count else {
            throw L10nError.failure("two texts are given for one language; keep one")
        }
        return parsed.sorted { $0.language < $1.language }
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
