import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// In the convention, a text gets a declared key, or shares that of an equal text of its table.
extension Extraction {
    mutating func declare(_ arms: [HardcodedLiteral], convention whole: Convention) throws {
        let convention = whole.seen(from: project.sources[arms[0].file])
        for literal in arms {
            guard let feature = names?.feature(of: literal.file), case let file = project.sources[literal.file] else {
                continue
            }
            try literal.expression.requireInternalNames()
            guard !literal.text.isIdentifier else {
                throw L10nError.refusal("it is a key already; write the member that declares it")
            }
            let text =
                literal.arguments.isEmpty ? literal.text : Placeholder.numbering(try literal.format())
            let destination = try command.destination(
                for: ByteString(feature), convention: whole, near: file)
            let others = Set(arms.map(\.expression))
            try requireInSight(destination, from: literal.file, convention: convention)
            // Each module that has a key type declares its own texts.
            let slot = convention === whole ? text : "\(convention.homes[file.bundle] ?? 0) " + text
            // A key that others use may be the main actor's.
            if !command.needsNonisolated(literal),
                let known = newKeys[destination]?[slot]?.declaration
                    ?? declaration(of: text, in: destination, for: literal, convention: convention)
            {
                let replacement = try LiteralReplacement(
                    of: literal, text: text, sources: command.sources, besides: others)
                try command.transaction.code.edit(
                    file: literal.file,
                    try replacement.splices(
                        forSymbol: SwiftSpelling.path(known.symbol), type: known.type, root: known.symbol[0]))
                continue
            }
            let key = names?.newKey(for: KeyNames.Subject(literal), feature: feature) ?? .empty
            let path = command.transaction.tables.path(of: destination)
            let comment = literal.view?.lookup.comment
            try command.validator.requireGoodName(key, table: path, isConventional: true)
            let declared = try command.declare(
                key, text: text, comment: comment, convention: convention, destination: destination, replacing: literal,
                besides: others)
            let language =
                command.transaction.tables.table(at: destination)?.sourceLanguage ?? project.sourceLanguage(at: path)
            command.transaction.add(
                [TableEdit(key, .setExtractionState(.manual)), TableEdit(key, .setText(language, TextUnit(text)))]
                    + (comment.map { [TableEdit(key, .setComment($0))] } ?? []),
                to: destination)
            newKeys[destination, default: [:]][slot] = NewKey(key: key, declaration: declared)
        }
    }

    /// The file must be built with the declarations, and shipped with the table.
    private mutating func requireInSight(_ destination: TableDestination, from number: Int, convention: Convention)
        throws
    {
        let file = project.sources[number]
        let isNew = command.transaction.tables.table(at: destination) == nil
        let model =
            models[file.bundle]?[destination]
            ?? usage.declarations.first {
                $0.isConventional && convention.holds($0)
                    && (isNew || destination == $0.entries.first.map { .table($0.table) })
            }
        models[file.bundle, default: [:]][destination] = .some(model)
        guard let home = model.map({ project.sources[$0.file] }) else { return }
        let isImported =
            if case .target(let folder) = home.bundle {
                model.map(command.sources.statement)?.access == .public
                    && command.sources[number].importedModules.contains(folder.fileName)
            } else {
                false
            }
        guard
            isImported
                || (home.bundle == file.bundle
                    && Set(project.builds.targets(of: home.path)).isSuperset(of: project.builds.targets(of: file.path)))
        else {
            throw L10nError.refusal(
                "this file cannot see the keys in \(home.path); add that to its targets, or import its module")
        }
    }

    private mutating func declaration(
        of text: ByteString, in destination: TableDestination, for literal: HardcodedLiteral, convention: Convention
    ) -> (
        symbol: [String], type: KeyValueType
    )? {
        guard case .table(let number) = destination else { return nil }
        return declarations(of: text, inTable: number).first { declaration in
            let member = command.sources.statement(of: declaration)
            return declaration.isConventional && convention.holds(declaration) && !member.isHidden
                && member.conditions.isEmpty && (member.kind == .function) == !literal.arguments.isEmpty
                && member.parameters.map { [$0.label, $0.type?.text] } == literal.arguments.map { ["", $0.type] }
        }.map { ($0.symbol, KeyValueType(of: command.sources.statement(of: $0))) }
    }

    /// Those of the keys that have this source text.
    mutating func declarations(of text: ByteString, inTable number: Int) -> [KeyDeclaration] {
        let table = project.tables[number]
        if declarationsByText[number] == nil {
            declarationsByText[number] = table.entries.indices.reduce(into: [:]) { [usage] found, index in
                guard let own = table.entries[index].localizations.plainText(in: table.sourceLanguage)?.text else {
                    return
                }
                found[Placeholder.numbering(own), default: []] += usage[EntryID(table: number, entry: index)]
                    .declarations.map { usage.declarations[$0] }
            }
        }
        return declarationsByText[number]?[Placeholder.numbering(text)] ?? []
    }
}
