import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Tells which generated accessors the code of a file can use, and writes such a use.
final class AccessorReach {
    private let sources: OpenSources
    private let sets: [AccessorSet]
    /// For each set, the files that name one of its members.
    private let users: [Set<Int>]
    private var known: [Int: (set: AccessorSet, module: String?)?] = [:]

    private var project: Project { sources.project }

    init(sources: OpenSources) {
        self.sources = sources
        sets = sources.accessors.filter(\.mirrorsTable)
        users = sets.map { Set($0.declarations.flatMap(\.mentions).filter(\.isCertain).map(\.file)) }
    }

    /// The file of the accessors that the app mostly uses.
    var mainPath: String? { zip(sets, users).first { !$1.isEmpty }?.0.path }

    /// The largest set in sight, with the module that the file has yet to import for it.
    func accessors(for file: Int, table: Int? = nil) -> (set: AccessorSet, module: String?)? {
        if table == nil, let answer = known[file] {
            return answer
        }
        let candidates = sets.indices.filter { table == nil ? !users[$0].isEmpty : sets[$0].table == table }
        let answer = candidates.lazy.compactMap { self.reach(of: $0, from: file) }.first
        if table == nil {
            known[file] = .some(answer)
        }
        return answer
    }

    private func reach(of number: Int, from file: Int) -> (set: AccessorSet, module: String?)? {
        let set = sets[number]
        let own = project.sources[file]
        let home = project.sources[set.file]
        func isBuilt(with other: SourceFile) -> Bool {
            other.bundle == own.bundle
                && Set(project.builds.targets(of: other.path)).isSuperset(of: project.builds.targets(of: own.path))
        }
        if users[number].contains(file) || isBuilt(with: home) {
            return (set, nil)
        }
        guard sources.statement(of: set.declarations[0]).access == .public else { return nil }
        var modules = project.builds.targets(of: home.path).map { project.builds[$0].name }
        if case .target(let folder) = home.bundle {
            modules = [folder.fileName]
        }
        if sources[file].importedModules.contains(where: modules.contains) {
            return (set, nil)
        }
        // What a file of the same module imports, this one can.
        let neighbours = users[number].sorted().lazy.filter { isBuilt(with: self.project.sources[$0]) }
        let module = neighbours.compactMap { self.sources[$0].importedModules.first(where: modules.contains) }.first
        return module.map { (set, $0) }
    }

    /// The literal's text as the accessor's table must have it.
    func text(of literal: HardcodedLiteral, for set: AccessorSet) throws -> ByteString {
        guard literal.arguments.isEmpty else { return Placeholder.numbering(try literal.format()) }
        return sources.writer(for: set).formats ? literal.text.replacingAll("%", with: "%%") : literal.text
    }

    /// What the generator calls the member of a new key with this text.
    func symbol(for key: ByteString, text: ByteString, in set: AccessorSet) throws -> [String] {
        let takesArguments = Localization(.base, plain: TextUnit(text)).argumentCount > 0
        guard let symbol = set.symbol(for: key), sources.writer(for: set).canWrite(takingArguments: takesArguments),
            !project.settings.excludes(set.path)
        else {
            throw L10nError.refusal(
                "only the generator of \(set.path) can write its accessor; add the key without --from, and run that")
        }
        return symbol
    }

    func splices(
        replacing literal: HardcodedLiteral, by symbol: [String], text: ByteString,
        from reach: (set: AccessorSet, module: String?), besides others: Set<Expression> = []
    ) throws -> [Splice] {
        let types = sources.writer(for: reach.set).style.parameterTypes(of: Localization(.base, plain: TextUnit(text)))
        for (argument, type) in zip(literal.arguments, types) where type != "Any" && type != argument.type {
            throw L10nError.refusal(
                "its accessor would take \(argument.code.quoted) as \(type); make a String of that first",
                at: literal.location)
        }
        let replacement = try LiteralReplacement(of: literal, text: text, sources: sources, besides: others)
        return try replacement.splices(forSymbol: SwiftSpelling.path(symbol), type: .string, root: symbol[0])
            + (reach.module.map { [sources[literal.file].importSplice($0)] } ?? [])
    }
}
