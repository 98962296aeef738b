import L10nModel
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Code follows a new source text: a declaration's parameters, and each default value.
extension KeyCommand {
    mutating func updateCode(of id: EntryID, from old: Localization?, to new: Localization) throws {
        guard old?.hasSameWording(as: new) != true else { return }
        let key: ByteString = project[id].key
        let declarations: [KeyDeclaration] = usage[id].declarations.map { usage.declarations[$0] }.filter {
            !project.sources[$0.file].isGenerated
        }
        let gained: Bool = new.argumentCount > old?.argumentCount ?? 0
        var rewritten: Set<Location> = []
        for declaration in declarations where try rewrite(declaration, from: old, to: new) {
            rewritten.formUnion(declaration.call.map { [location(of: $0)] } ?? [])
        }
        for call in usage[id].calls
        where !rewritten.contains(location(of: call)) && !project.sources[call.file].isGenerated {
            if let passed = call.lookup.argumentCount, passed < new.argumentCount, gained,
                !project.sources[call.file].isTest
            {
                throw tooFewArguments(passed, for: key, at: location(of: call), new: new)
            }
            if let passed = call.lookup.defaultText, call.lookup.argumentCount == new.argumentCount,
                new.argumentCount > 0,
                let mismatch = PlaceholderComparison(source: Localization(.base, plain: TextUnit(passed)), key: key)
                    .mismatches(in: new).first
            {
                throw L10nError.refusal(
                    "the code passes the arguments of \(passed.quoted), but the new text \(mismatch.explanation); change the code first",
                    at: location(of: call))
            }
            try updateDefaultValue(of: call, to: new.fullText)
        }
        if rewritten.isEmpty, new.argumentCount != old?.argumentCount ?? new.argumentCount {
            transaction.account.notices.append(
                Problem(
                    "\(key.quoted) now takes \(new.argumentCount.counted("argument")); change the code that uses it",
                    at: declarations.first?.location ?? project.tables[id.table].location(of: project[id])))
        }
    }

    /// Gives a declaration the parameters of the new text, if nothing uses it yet.
    private mutating func rewrite(_ declaration: KeyDeclaration, from old: Localization?, to new: Localization) throws
        -> Bool
    {
        let member: Declaration = sources.statement(of: declaration)
        guard declaration.isConventional, let wanted = try? FormatFunction(text: new.fullText).parameters.map(\.type),
            wanted != (try? FormatFunction(text: old?.fullText ?? .empty).parameters.map(\.type))
                || wanted.count > member.parameters.count
        else { return false }
        let mentions: [Mention] = declaration.mentions + declaration.registryMentions
        guard mentions.isEmpty else {
            // A use may fill the text in by itself.
            let bare: Mention? = mentions.first { mention in
                !sources[mention.file].expression(in: mention.reference.source.range).enclosingCalls.contains(
                    where: FormatCalls.isFormat)
            }
            if let bare, wanted.count > member.parameters.count, new.argumentCount > old?.argumentCount ?? 0 {
                throw tooFewArguments(member.parameters.count, for: declaration.key, at: location(of: bare), new: new)
            }
            return false
        }
        let place = Convention.Place(
            symbol: declaration.symbol, file: declaration.file, newFilePath: "", neighbour: declaration)
        let writer = DeclarationWriter(
            model: declaration, spot: try InsertionSpot(place, moving: declaration, sources: sources), sources: sources)
        let code: CodeBlock = try writer.declaration(
            DeclarationWriter.Request(
                name: declaration.symbol.last ?? "", key: declaration.key,
                table: declaration.tableName ?? Table.defaultName, text: new.fullText,
                comment: declaration.lookup?.comment, argumentTypes: [], needsString: false)
        ).code
        let text: ByteString = member.file.text
        let lines: ByteString = code.indented(by: text.indentation(at: member.modifiersStart)).text(
            lineEnding: text.lineEnding)
        try transaction.code.edit(
            file: declaration.file, [Splice(member.modifiersStart..<member.range.upperBound, lines.trimmed)])
        return true
    }

    private mutating func updateDefaultValue(of call: LookupCall, to text: ByteString) throws {
        guard let range = call.lookup.defaultRange, call.lookup.defaultValue != nil, call.lookup.defaultText != text
        else { return }
        let old: StringLiteral? = sources[call.file].expression(in: range).stringLiteral
        let values: [String] =
            old?.interpolations.compactMap {
                $0.arguments.count == 1 || $0.arguments.last?.label == "specifier"
                    ? $0.arguments[0].value.text.string : nil
            } ?? []
        let function: FormatFunction? = try? FormatFunction(text: text)
        let new: ByteString? =
            old?.isInterpolated == false
            ? SwiftSpelling.literal(text)
            : function?.parameters.count == values.count && old?.interpolations.count == values.count
                ? function?.literal(with: values) : nil
        if let new, old != nil, !project.settings.excludes(project.sources[call.file].path) {
            return try transaction.code.edit(file: call.file, [Splice(range, new)])
        }
        transaction.account.notices.append(
            Problem("this default value still has the old text; change it too", at: location(of: call)))
    }

    private func tooFewArguments(_ passed: Int, for key: ByteString, at place: Location, new: Localization) -> L10nError
    {
        .refusal(
            "the new text of \(key.quoted) takes \(new.argumentCount.counted("argument")), but this use passes \(passed); "
                + "give it a key of its own with `l10n add`, and change the use to that", at: place)
    }
}
