import L10nFormats
import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Beside generated accessors, a text gets one of those, or shares that of an equal text.
extension Extraction {
    /// Returns false where the file is no business of theirs.
    mutating func useAccessors(_ arms: [HardcodedLiteral]) throws -> Bool {
        let file = project.sources[arms[0].file]
        guard let main = accessors.mainPath else { return false }
        guard let reach = accessors.accessors(for: arms[0].file) else {
            let hasOwnTable = homes.tables(named: Table.defaultName, in: file.bundle, readBy: file).allSatisfy {
                guard case .table(let number) = $0.destination else { return false }
                return !command.sources.accessors.contains { $0.table == number }
            }
            guard !hasOwnTable else { return false }
            throw L10nError.refusal(
                "this file cannot see the accessors in \(main); add that to its targets, or import its module")
        }
        for literal in arms {
            guard !literal.text.isIdentifier else {
                throw L10nError.refusal("it is a key already; write its accessor")
            }
            if command.sources.statement(of: reach.set.declarations[0]).access != .public {
                try literal.expression.requireInternalNames()
            }
            let text = try accessors.text(of: literal, for: reach.set)
            let symbol = try knownSymbol(of: text, in: reach.set) ?? newSymbol(for: literal, text: text, in: reach.set)
            try command.transaction.code.edit(
                file: literal.file,
                try accessors.splices(
                    replacing: literal, by: symbol, text: text, from: reach, besides: Set(arms.map(\.expression))))
        }
        return true
    }

    private mutating func knownSymbol(of text: ByteString, in set: AccessorSet) -> [String]? {
        let equals = declarations(of: text, inTable: set.table).filter { $0.file == set.file }
        // The one that is used most is the likeliest to be meant for any place.
        return newKeys[.table(set.table)]?[text]?.declaration?.symbol
            ?? equals.max { $0.mentions.count < $1.mentions.count }?.symbol
    }

    private mutating func newSymbol(for literal: HardcodedLiteral, text: ByteString, in set: AccessorSet) throws
        -> [String]
    {
        let table = project.tables[set.table]
        var key = text
        if Share.half.isReached(
            by: set.declarations.count { !$0.key.includes(byte: .space) }, of: set.declarations.count)
        {
            var names = accessorNames.removeValue(forKey: set.file) ?? KeyNames(project: project, accessors: set)
            key = names.newKey(for: KeyNames.Subject(literal), feature: names.feature(of: literal.file))
            accessorNames[set.file] = names
        }
        let symbol = try accessors.symbol(for: key, text: text, in: set)
        guard table[key] == nil, !command.sources.memberNames(ofType: symbol.dropLast()).contains(symbol.last ?? "")
        else {
            throw L10nError.refusal(
                "\(SwiftSpelling.path(symbol)) is taken; choose a key with `l10n add KEY --from \(literal.location)`")
        }
        var edits = [TableEdit(key, .setExtractionState(.manual))]
        if let comment = literal.view?.lookup.comment {
            edits.append(TableEdit(key, .setComment(comment)))
        }
        edits.append(TableEdit(key, .setText(table.sourceLanguage, TextUnit(text))))
        command.transaction.add(edits, to: .table(set.table))
        newKeys[.table(set.table), default: [:]][text] = NewKey(key: key, declaration: (symbol, .string))
        return symbol
    }
}
