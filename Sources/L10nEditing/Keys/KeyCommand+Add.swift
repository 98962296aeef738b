import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

extension KeyCommand {
    package mutating func add(
        _ key: ByteString, texts given: [GivenTexts], comment givenComment: ByteString?,
        from place: SourcePlace?
    ) throws -> Draft {
        let literal: HardcodedLiteral? = try place.map { try HardcodedLiteral(at: $0, usage: usage, sources: sources) }
        if let other = literal?.otherUse {
            transaction.account.notices.append(Problem("this line now gets the translated text too", at: other))
        }
        var convention: Convention? = Convention(project: project, usage: usage)
        let destination: TableDestination = try destination(
            for: key, convention: convention, near: literal.map { project.sources[$0.file] })
        let table: Table? = transaction.tables.table(at: destination)
        let name: String = transaction.tables.path(of: destination).fileStem
        // The system chooses the keys of its own tables, and no code declares them.
        if table.map({ $0.role != .code }) ?? (name == Table.infoPlistName) {
            convention = nil
        } else {
            try requireGoodName(key, table: transaction.tables.path(of: destination), isConventional: convention != nil)
        }
        if let table, let existing = table[key] {
            throw L10nError.refusal(
                "\(key.quoted) exists already; change it with `l10n set`", at: table.location(of: existing))
        }
        let language: Language =
            table?.sourceLanguage ?? project.sourceLanguage(at: transaction.tables.path(of: destination))
        var texts: [GivenTexts] = given.filter { $0.language == language } + given.filter { $0.language != language }
        if let literal, texts.first?.language != language {
            texts.insert(GivenTexts(language, [TextUnit(try literal.sourceText(language: language))]), at: 0)
        }
        let host: Table =
            table
            ?? Table(
                name: name, folder: "", files: [TableFile(path: name, format: .catalog, bytes: [])],
                sourceLanguage: language, entries: [], languages: [])
        var (entry, edits): (Entry, [TableEdit]) = (Entry(key: key), [])
        for own in texts {
            guard own.units.contains(where: { $0.path.pluralCategory ?? "other" == "other" }) else {
                throw L10nError.refusal(
                    "the \(own.language) plural of \(key.quoted) lacks the form that the app falls back on; pass --text \(own.language).other=TEXT"
                )
            }
            let update: (edits: [TableEdit], result: Localization) = try own.update(of: entry, in: host)
            entry.localizations.append(update.result)
            edits += update.edits
        }
        let (localizations, source): ([Localization], Localization?) = (Array(entry.localizations), entry[language])

        guard source != nil || table?.isCatalog != false else {
            throw L10nError.refusal("a .strings entry needs its source text; pass --text \(language)=TEXT")
        }
        try requireMatchingPlaceholders(localizations, source: source, key: key)
        noteNewLanguages(texts.map(\.language))
        let comment: ByteString? = givenComment ?? literal?.view?.lookup.comment
        transaction.add(
            [TableEdit(key, .setExtractionState(.manual))] + (comment.map { [TableEdit(key, .setComment($0))] } ?? [])
                + edits, to: destination)
        transaction.account.summary.append("\(transaction.tables.path(of: destination)): add \(key.quoted)")
        let text: ByteString = source?.fullText ?? .empty
        if let convention {
            try declare(
                key, text: text, comment: comment, convention: convention, destination: destination, replacing: literal)
        } else if let literal {
            let isInPackage: Bool = project.isInPackage(transaction.tables.path(of: destination))
            try transaction.code.edit(
                file: literal.file,
                try LiteralReplacement(of: literal, text: text).splices(
                    forKey: key, table: name, isInPackage: isInPackage))
        } else if let example = usage.declarations.first, name != Table.infoPlistName {
            transaction.account.notices.append(
                Problem("declare \(key.quoted) as \(example.symbol[0]) does its other keys", at: example.location))
        }
        return try transaction.draft()
    }

    /// Returns the symbol and its type.
    @discardableResult
    mutating func declare(
        _ key: ByteString, text: ByteString, comment: ByteString?, convention: Convention,
        destination: TableDestination, replacing literal: HardcodedLiteral?, besides others: Set<Expression> = []
    ) throws -> (symbol: [String], type: KeyValueType) {
        let path: String = transaction.tables.path(of: destination)
        let existing: KeyDeclaration? = declarationsByKey.value[key]?.first {
            $0.lookup?.table.name == path.fileStem
        }
        let place: Convention.Place = convention.place(
            for: key, tableFolder: transaction.tables.table(at: destination)?.folder ?? path.folder,
            table: path.fileStem)
        let replacement: LiteralReplacement? = try literal.map {
            try LiteralReplacement(of: $0, text: text, besides: others)
        }
        var type: KeyValueType = existing.map { KeyValueType(of: sources.statement(of: $0)) } ?? .resource
        if let existing, let literal,
            sources.statement(of: existing).parameters.map(\.label) != literal.arguments.map({ _ in "" })
        {
            throw L10nError.refusal(
                "\(existing.name) takes other arguments than this literal has; add the key without --from",
                at: literal.location)
        } else if existing == nil {
            try convention.requireFree(place.symbol, in: sources)
            let spot = try InsertionSpot(place, moving: nil, sources: sources)
            try requireKeyType(place.symbol[0], at: spot.path)
            let declaration: (code: CodeBlock, type: KeyValueType) = try DeclarationWriter(
                model: place.neighbour, spot: spot, sources: sources
            ).declaration(
                DeclarationWriter.Request(
                    name: place.symbol.last ?? "", key: key, table: path.fileStem, text: text, comment: comment,
                    argumentTypes: literal?.arguments.map(\.type) ?? [], needsString: replacement?.needsString == true))
            type = declaration.type
            try transaction.code.insert(declaration.code, at: spot, from: place.neighbour?.file)
            transaction.account.summary.append("\(spot.path): declare \(SwiftSpelling.path(place.symbol))")
        }
        guard let literal, let replacement else { return (place.symbol, type) }
        let symbol: String = SwiftSpelling.path(existing?.symbol ?? place.symbol)
        if case .target(let home) = (existing ?? place.neighbour).map({ project.sources[$0.file].bundle }),
            project.sources[literal.file].bundle != .target(home)
        {
            transaction.account.notices.append(
                Problem(
                    "\(symbol) is in the target \(home.fileName); make it public, and import that target here",
                    at: literal.location))
        }
        try transaction.code.edit(
            file: literal.file, try replacement.splices(forSymbol: symbol, type: type, root: place.symbol[0]))
        return (existing?.symbol ?? place.symbol, type)
    }

    /// A package cannot extend a type of the app that imports it.
    private func requireKeyType(_ name: String, at path: String) throws {
        guard let package = project.package(holding: path) else { return }
        let homes: [BundleID] = project.sources.scopes(hashedAs: [name.quickHash.narrow]).filter {
            $0.scope.path == [name] && $0.scope.kind != .typeExtension
        }.map(\.file.bundle)
        guard !homes.isEmpty, homes.allSatisfy({ $0 == .app }) else { return }
        throw L10nError.refusal(
            "the key would be declared in the package target \(package.fileName), which cannot see the app's \(name); choose a table of the app with --table"
        )
    }

    mutating func destination(for key: ByteString, convention: Convention?, near file: SourceFile?) throws
        -> TableDestination
    {
        let tableName: String? = selector.tableName
        var candidates: [Int] = selector.tables
        if let tableName, candidates.isEmpty {
            if tableName.fileExtension == TableFile.Format.catalog.rawValue { return try newCatalog(at: tableName) }
            guard let convention, NamingCheck.isSameFeature(ByteString(tableName), Convention.feature(of: key)),
                tableName.isSafeFileName
            else { throw selector.unknownTable(advice: "--table PATH.xcstrings makes a new one") }
            return .newCatalog(path: convention.newCatalogPath(name: tableName, near: file))
        }
        if tableName == nil, let convention {
            candidates = convention.tables(forFeatureOf: key).filter(candidates.contains)
            if candidates.isEmpty {
                let name: String = SwiftSpelling.typeName(Convention.feature(of: key))
                return .newCatalog(path: convention.newCatalogPath(name: name, near: file))
            }
        } else if tableName == nil {
            candidates = candidates.filter { project.tables[$0].role == .code }
            let readers = Set(file.flatMap { project.builds.mainBundles(of: $0.path) } ?? [])
            let preferences: [(Table) -> Bool] = [
                { [project] in readers.isSubset(of: project.builds.targets(of: $0)) },
                { $0.bundle == file?.bundle },
                { NamingCheck.isSameFeature(ByteString($0.name), Convention.feature(of: key)) },
                { $0.name == Table.defaultName }, { $0.bundle == .app },
            ]
            for preference in preferences where candidates.contains(where: { preference(project.tables[$0]) }) {
                candidates = candidates.filter { preference(project.tables[$0]) }
            }
        }
        guard let only = candidates.first else {
            return try newCatalog(at: CatalogHomes(project).newPath(named: Table.defaultName, in: file?.bundle ?? .app))
        }
        guard candidates.count == 1 else {
            throw L10nError.failure(
                "the key could go in \(candidates.map { project.tables[$0].path }.joined(separator: " or ")); choose one with --table"
            )
        }
        return .table(only)
    }
}
