import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Chooses the table of a new key, and declares the key in the convention, for `add` and `extract`.
struct KeyCreator {
    var transaction: Transaction
    let validator: KeyValidator
    private let project: Project
    private let selector: KeySelector
    private let declarationsByKey: Once<[ByteString: [KeyDeclaration]]>

    init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.selector = selector
        transaction = Transaction(project, usage: usage)
        validator = KeyValidator(project: project, usage: usage)
        declarationsByKey = Once { Dictionary(grouping: usage.declarations, by: \.key) }
    }

    var sources: OpenSources { transaction.code.sources }

    // MARK: The table

    /// `file` is the code that will use the key, if that is known.
    mutating func destination(for key: ByteString, convention: Convention?, near file: SourceFile?) throws
        -> TableDestination
    {
        if let name = selector.tableName {
            guard selector.tables.isEmpty else { return try onlyTable(among: selector.tables) }
            return try newTable(named: name, for: key, convention: convention, near: file)
        }
        if let convention {
            let candidates = convention.tables(forFeatureOf: key).filter(selector.tables.contains)
            guard candidates.isEmpty else { return try onlyTable(among: candidates) }
            let name = SwiftSpelling.typeName(Convention.feature(of: key))
            return .newCatalog(path: convention.newCatalogPath(name: name, near: file))
        }
        let candidates = likeliestTables(for: key, near: file)
        guard candidates.isEmpty else { return try onlyTable(among: candidates) }
        let path = CatalogHomes(project).newPath(named: Table.defaultName, in: file?.bundle ?? .app)
        return try transaction.newCatalog(at: path)
    }

    private mutating func newTable(
        named name: String, for key: ByteString, convention: Convention?, near file: SourceFile?
    ) throws -> TableDestination {
        if name.fileExtension == TableFile.Format.catalog.rawValue {
            return try transaction.newCatalog(at: name)
        }
        let isFeature = NamingCheck.isSameFeature(ByteString(name), Convention.feature(of: key))
        guard let convention, isFeature, name.isSafeFileName else {
            throw selector.unknownTable(advice: "--table PATH.xcstrings makes a new one")
        }
        return .newCatalog(path: convention.newCatalogPath(name: name, near: file))
    }

    private func likeliestTables(for key: ByteString, near file: SourceFile?) -> [Int] {
        let builds = project.builds
        let readers = file.flatMap { builds.mainBundles(of: $0.path) } ?? []
        let generated = file.flatMap { sources.fileNumbers[$0.path] }.flatMap {
            AccessorReach(sources: sources).accessors(for: $0)
        }
        let preferences: [(Table) -> Bool] = [
            { [project] table in generated.map { project.tables[$0.set.table].path } == table.path },
            { readers.allSatisfy(builds.membership(of: $0).includes) },
            { $0.bundle == file?.bundle },
            { NamingCheck.isSameFeature(ByteString($0.name), Convention.feature(of: key)) },
            { $0.name == Table.defaultName },
            { $0.bundle == .app },
        ]
        var candidates = selector.tables.filter { project.tables[$0].role == .code }
        if let file, generated == nil {
            candidates = tables(candidates, readByLiteralIn: file)
        }
        for preference in preferences {
            let preferred = candidates.filter { preference(project.tables[$0]) }
            if !preferred.isEmpty {
                candidates = preferred
            }
        }
        return candidates
    }

    /// A new lookup in a framework reads the app's tables, unless it goes through the framework's own wrapper.
    private func tables(_ tables: [Int], readByLiteralIn file: SourceFile) -> [Int] {
        let builds = project.builds
        guard file.bundle == .app, builds.isOnlyInLibraries(file.path) else { return tables }
        let hasWrapper = sources.ownLookups.wrapping(for: file, isInPackage: false) != nil
        let readers = hasWrapper ? builds.targets(of: file.path) : builds.possibleMainBundles(of: file.path)
        let read = tables.filter { number in
            let holders = builds.targets(of: project.tables[number])
            return holders.isEmpty || holders.contains(where: readers.contains)
        }
        // A new catalog serves only one app.
        return read.isEmpty && readers.count != 1 ? tables : read
    }

    private func onlyTable(among candidates: [Int]) throws -> TableDestination {
        if candidates.count == 1 {
            return .table(candidates[0])
        }
        let paths = candidates.map { project.tables[$0].path }.joined(separator: " or ")
        throw L10nError.failure("the key could go in \(paths); choose one with --table")
    }

    // MARK: The declaration

    /// Declares the key unless it is declared already, and puts its symbol in the place of `literal`.
    @discardableResult
    mutating func declare(
        _ key: ByteString, text: ByteString, comment: ByteString?, convention whole: Convention,
        destination: TableDestination, replacing literal: HardcodedLiteral?, besides others: Set<Expression> = []
    ) throws -> (symbol: [String], type: KeyValueType) {
        let path = transaction.tables.path(of: destination)
        let folder = transaction.tables.table(at: destination)?.folder ?? path.folder
        let convention = literal.map { whole.seen(from: project.sources[$0.file]) } ?? whole
        let place = convention.place(for: key, tableFolder: folder, table: path.fileStem)
        let existing = declarationsByKey.value[key]?.first { $0.tableName == path.fileStem && convention.holds($0) }
        let replacement = try literal.map {
            try LiteralReplacement(of: $0, text: text, sources: sources, besides: others)
        }

        let type: KeyValueType
        if let existing {
            if let literal {
                try requireSameArguments(existing, literal)
            }
            type = KeyValueType(of: sources.statement(of: existing))
        } else {
            let request = DeclarationWriter.Request(
                name: place.symbol.last ?? "", key: key, table: path.fileStem, text: text, comment: comment,
                arguments: literal?.arguments ?? [], isNonisolated: literal.map(needsNonisolated) ?? false,
                needsString: replacement?.needsString == true)
            type = try insertDeclaration(request, at: place)
        }
        guard let literal, let replacement else { return (place.symbol, type) }

        let symbol = existing?.symbol ?? place.symbol
        let spelling = SwiftSpelling.path(symbol)
        if let model = existing ?? place.neighbour {
            noteOtherTarget(of: model, spelling: spelling, usedAt: literal)
        }
        let splices = try replacement.splices(forSymbol: spelling, type: type, root: place.symbol[0])
        try transaction.code.edit(file: literal.file, splices)
        return (symbol, type)
    }

    func needsNonisolated(_ literal: HardcodedLiteral) -> Bool {
        sources.limits.isolatesByDefault && literal.expression.isNonisolated
    }

    private func requireSameArguments(_ declaration: KeyDeclaration, _ literal: HardcodedLiteral) throws {
        let labels = sources.statement(of: declaration).parameters.map(\.label)
        if labels.count == literal.arguments.count, labels.allSatisfy({ $0 == "" }) {
            return
        }
        throw L10nError.refusal(
            "\(declaration.name) takes other arguments than this literal has; add the key without --from",
            at: literal.location)
    }

    private mutating func insertDeclaration(
        _ request: DeclarationWriter.Request, at place: Convention.Place
    ) throws -> KeyValueType {
        try place.requireFree(in: sources)
        let spot = try InsertionSpot(place, moving: nil, sources: sources)
        try requireKeyType(place.symbol[0], at: spot.path)
        let writer = DeclarationWriter(model: place.neighbour, spot: spot, sources: sources)
        let declaration = try writer.declaration(request)
        try transaction.code.insert(declaration.code, at: spot, from: place.neighbour?.file)
        transaction.account.summary.append("\(spot.path): declare \(SwiftSpelling.path(place.symbol))")
        return declaration.type
    }

    /// Refuses to declare a key in a package, which cannot extend a type of the app that imports it.
    private func requireKeyType(_ name: String, at path: String) throws {
        guard let package = project.package(holding: path) else { return }
        let types = project.sources.scopes(hashedAs: NameHashes(of: [name])).filter {
            $0.scope.path == [name] && $0.scope.kind != .typeExtension
        }
        guard !types.isEmpty, types.allSatisfy({ $0.file.bundle == .app }) else { return }
        throw L10nError.refusal(
            "the key would be declared in the package target \(package.fileName), which cannot see the app's \(name); "
                + "choose a table of the app with --table")
    }

    private mutating func noteOtherTarget(of model: KeyDeclaration, spelling: String, usedAt literal: HardcodedLiteral)
    {
        let bundle = project.sources[model.file].bundle
        guard case .target(let home) = bundle, project.sources[literal.file].bundle != bundle else { return }
        let message = "\(spelling) is in the target \(home.fileName); make it public, and import that target here"
        transaction.account.notices.append(Problem(message, at: literal.location))
    }
}
