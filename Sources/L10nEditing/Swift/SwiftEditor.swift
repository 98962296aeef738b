import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// A transaction's edits of code, as splices of the text that was scanned.
struct SwiftEditor {
    let sources: OpenSources
    private var splices: [Int: [Splice]] = [:]
    private var removals: [Int: Removal] = [:]
    private var insertions: [Insertion] = []

    var project: Project { sources.project }

    init(_ project: Project, usage: Usage?) {
        sources = OpenSources(project, usage: usage)
    }

    /// Adds splices, none of which may swallow a comment.
    mutating func edit(file: Int, _ list: [Splice]) throws {
        try requireEditable(file, at: list.first?.range.lowerBound ?? 0)
        try requireNoComment(under: list, inFile: file)
        splices[file, default: []] += list
    }

    /// Removes a declaration with its comments, its places in lists of all keys, and whatever that leaves empty.
    mutating func remove(_ declaration: KeyDeclaration) {
        let statement = sources.statement(of: declaration)
        let name = project.member(of: declaration).name
        if let item = statement.cases.first(where: { $0.name.text == name }) {
            removals[declaration.file, default: Removal(statement.file)].remove(item, from: statement)
        } else {
            removals[declaration.file, default: Removal(statement.file)].remove(statement)
        }
        for mention in declaration.registryMentions {
            let file = sources[mention.file]
            removals[mention.file, default: Removal(file)].remove(
                element: file.expression(in: mention.reference.source.range))
        }
    }

    /// Takes a declaration out and returns its text, with its comments and with `changes` applied.
    mutating func cut(_ statement: Declaration, inFile file: Int, applying changes: [Splice]) throws -> CodeBlock {
        try requireEditable(file, at: statement.range.lowerBound)
        try requireNoComment(under: changes, inFile: file)
        removals[file, default: Removal(statement.file)].move(statement)
        return CodeBlock(of: statement.file, in: Removal.extent(of: statement), applying: changes)
    }

    /// `origin` is the file whose imports the block was written for.
    mutating func insert(_ block: CodeBlock, at spot: InsertionSpot, from origin: Int?, importing: [String] = []) throws
    {
        try spot.requireNothingHidden(by: block)
        try place(block, at: spot, from: origin, importing: importing)
    }

    /// Inserts a declaration whose name is in use already.
    mutating func place(_ block: CodeBlock, at spot: InsertionSpot, from origin: Int?, importing: [String] = []) throws
    {
        if let file = spot.file {
            try requireEditable(file, at: 0)
        }
        insertions.append(Insertion(block: block, spot: spot, origin: origin.map { sources[$0] }, modules: importing))
        var gainingTypes = spot.sources.definitions(ofType: spot.namespace)
        if let file = spot.file, let host = spot.host {
            gainingTypes.append((file, host))
        }
        for (file, type) in gainingTypes {
            removals[file, default: Removal(type.file)].keep(type)
        }
    }

    /// Points a use at `symbol`. With `onlyName`, an alias or a short path stays as it is written.
    mutating func rewrite(_ mention: Mention, as symbol: [String], onlyName: Bool) throws {
        let file = sources[mention.file]
        let place = sources.location(mention.reference.position, inFile: mention.file)
        var names = Array(file.expression(in: mention.reference.source.range).chain?.names.prefix(mention.length) ?? [])
        if let receiver = names.first?.qualifier, receiver.isSelf {
            names.insert(receiver, at: 0)
        }
        guard let first = names.first, let last = names.last, !first.isMember || onlyName else {
            throw L10nError.refusal(
                "this use is written in a way that cannot be rewritten; spell the key's path in full", at: place)
        }
        guard names.count > 1 || !sources.isLocal(first, inFile: mention.file) else {
            throw L10nError.refusal(
                "this name may be a local variable or a parameter; spell the key's path in full, or rename the local",
                at: place)
        }
        // A new name alone could be captured by a local, so it gets its whole path.
        if onlyName, names.count > 1 {
            return try edit(file: mention.file, [Splice(last.range, ByteString(SwiftSpelling.path(symbol.suffix(1))))])
        }
        removals[mention.file, default: Removal(file)].forget(names)
        // Name by name, so that line breaks and comments between them stay. The first splice evens out the lengths.
        let tailCount = min(names.count, symbol.count) - 1
        let head = first.range.lowerBound..<names[names.count - tailCount - 1].range.upperBound
        var list = [Splice(head, ByteString(SwiftSpelling.path(symbol.dropLast(tailCount))))]
        for (old, new) in zip(names.suffix(tailCount), symbol.suffix(tailCount)) {
            if old.text != new {
                list.append(Splice(old.range, ByteString(SwiftSpelling.path([new]))))
            }
        }
        try edit(file: mention.file, list)
    }

    func changes() throws -> [FileChange] {
        var changes: [FileChange] = []
        var splicesByFile = splices
        let insertionsByPath = Dictionary(grouping: insertions, by: \.spot.path)
        for (path, own) in insertionsByPath.sorted(by: { $0.key.precedes($1.key) }) {
            if let file = own[0].spot.file {
                splicesByFile[file, default: []] += Insertion.splices(for: own)
            } else {
                changes.append(try Self.newFile(at: path, with: own))
            }
        }
        for (file, removal) in EmptiedNamespaces.adding(to: removals, sources: sources) {
            splicesByFile[file, default: []] += removal.splices
        }
        for (file, list) in splicesByFile.sorted(by: { $0.key < $1.key }) where !list.isEmpty {
            changes.append(try change(ofFile: file, applying: list))
        }
        return changes
    }

    private static func newFile(at path: String, with insertions: [Insertion]) throws -> FileChange {
        let text = Insertion.newFileText(with: insertions)
        if let damage = SwiftFile(.empty).damage(from: [Splice(at: 0, text)]) {
            throw L10nError.damage(Problem(damage, in: path))
        }
        return FileChange(path: path, old: nil, new: text.bytes)
    }

    private func change(ofFile number: Int, applying list: [Splice]) throws -> FileChange {
        let path = project.sources[number].path
        let file = project.sources[number].kind == .swift ? sources[number] : nil
        guard let text = project.sources[number].text, file?.failure == nil else {
            throw L10nError.failure(
                "this file has a syntax error or is not UTF-8, so it cannot be edited; mend it first",
                at: Location(path))
        }
        let ordered = Splice.ordered(list.uniqued())
        for (earlier, later) in zip(ordered, ordered.dropFirst())
        where later.range.lowerBound < earlier.range.upperBound {
            throw L10nError.refusal(
                "two edits would each change this code; make them one at a time",
                at: Location(path, text.position(at: later.range.lowerBound)))
        }
        if let damage = file?.damage(from: ordered) {
            throw L10nError.damage(Problem(damage, in: path))
        }
        return FileChange(path: path, old: text.bytes, new: text.applying(ordered).bytes)
    }

    private func requireEditable(_ number: Int, at offset: Int) throws {
        let source = project.sources[number]
        guard source.isGenerated || project.settings.excludes(source.path) else { return }
        throw L10nError.refusal(
            "this line would have to change, but the file is \(source.isGenerated ? "generated" : "excluded")",
            at: source.location((source.text ?? .empty).position(at: offset)))
    }

    private func requireNoComment(under list: [Splice], inFile number: Int) throws {
        let file = sources[number]
        guard let comment = list.lazy.compactMap({ file.comments(in: $0.range).first }).first else { return }
        throw L10nError.refusal(
            "the code to be replaced has this comment inside; move the comment out, and run the command again",
            at: sources.location(file.text.position(at: comment.range.lowerBound), inFile: number))
    }
}
