import L10nModel
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Makes the code follow a key's new source text: the parameters of its declaration, and each default value.
struct SourceTextUpdate {
    let project: Project
    let usage: Usage
    let id: EntryID
    let old: Localization?
    let new: Localization

    private var uses: KeyUses { KeyUses(project: project, usage: usage) }
    private var key: ByteString { project[id].key }
    private var gainsArguments: Bool { new.argumentCount > (old?.argumentCount ?? 0) }

    func addCodeEdits(to transaction: inout Transaction) throws {
        if let old, old.hasSameWording(as: new) {
            return
        }
        let declarations = uses.declarations(of: id).filter { !project.sources[$0.file].isGenerated }
        var rewritten: Set<Location> = []
        for declaration in declarations {
            guard try needsRewrite(declaration, sources: transaction.code.sources) else { continue }
            try rewrite(declaration, in: &transaction)
            if let call = declaration.call {
                rewritten.insert(uses.location(of: call))
            }
        }
        for call in usage[id].calls {
            if rewritten.contains(uses.location(of: call)) || project.sources[call.file].isGenerated {
                continue
            }
            try requireFittingArguments(at: call)
            try updateDefaultValue(of: call, in: &transaction)
        }
        let hasAccessor = declarations.count < usage[id].declarations.count
        if rewritten.isEmpty, !hasAccessor, let old, new.argumentCount != old.argumentCount {
            let message =
                "\(key.quoted) now takes \(new.argumentCount.counted("argument")); change the code that uses it"
            let place = declarations.first?.location ?? project.tables[id.table].location(of: project[id])
            transaction.account.notices.append(Problem(message, at: place))
        }
    }

    /// Whether a declaration needs other parameters and can get them, which it can while nothing uses it.
    private func needsRewrite(_ declaration: KeyDeclaration, sources: OpenSources) throws -> Bool {
        guard declaration.isConventional, let wanted = try? FormatFunction(text: new.fullText) else { return false }
        let former = try? FormatFunction(text: old?.fullText ?? .empty)
        let declaredCount = sources.statement(of: declaration).parameters.count
        let lacksParameters = wanted.parameters.count > declaredCount
        guard lacksParameters || wanted.parameters.map(\.type) != former?.parameters.map(\.type) else { return false }

        let mentions = declaration.mentions + declaration.registryMentions
        if mentions.isEmpty {
            return true
        }
        guard lacksParameters, gainsArguments else { return false }
        // A use may fill the text in by itself.
        for mention in mentions {
            let expression = sources[mention.file].expression(in: mention.reference.source.range)
            if expression.enclosingCalls.contains(where: FormatCalls.isFormat) {
                continue
            }
            throw tooFewArguments(declaredCount, for: declaration.key, at: uses.location(of: mention))
        }
        return false
    }

    private func rewrite(_ declaration: KeyDeclaration, in transaction: inout Transaction) throws {
        let sources = transaction.code.sources
        let place = Convention.Place(
            symbol: declaration.symbol, file: declaration.file, newFilePath: "", neighbour: declaration,
            bundle: project.sources[declaration.file].bundle)
        let spot = try InsertionSpot(place, moving: declaration, sources: sources)
        let request = DeclarationWriter.Request(
            name: declaration.symbol.last ?? "", key: declaration.key,
            table: declaration.tableName ?? Table.defaultName, text: new.fullText,
            comment: declaration.lookup?.comment, arguments: [],
            isNonisolated: sources.statement(of: declaration).whole.text.includes("nonisolated "), needsString: false)
        let code = try DeclarationWriter(model: declaration, spot: spot, sources: sources).declaration(request).code

        let member = sources.statement(of: declaration)
        let text = member.file.text
        let lines = code.indented(by: text.indentation(at: member.modifiersStart)).text(lineEnding: text.lineEnding)
        let splice = Splice(member.modifiersStart..<member.range.upperBound, lines.trimmed)
        try transaction.code.edit(file: declaration.file, [splice])
    }

    private func requireFittingArguments(at call: LookupCall) throws {
        guard let passed = call.lookup.argumentCount else { return }
        if passed < new.argumentCount, gainsArguments, !project.sources[call.file].isTest {
            throw tooFewArguments(passed, for: key, at: uses.location(of: call))
        }
        guard passed == new.argumentCount, passed > 0, let defaultText = call.lookup.defaultText else { return }
        let comparison = PlaceholderComparison(source: Localization(.base, plain: TextUnit(defaultText)), key: key)
        guard let mismatch = comparison.mismatches(in: new).first else { return }
        throw L10nError.refusal(
            "the code passes the arguments of \(defaultText.quoted), but the new text \(mismatch.explanation); "
                + "change the code first", at: uses.location(of: call))
    }

    private func updateDefaultValue(of call: LookupCall, in transaction: inout Transaction) throws {
        guard let range = call.lookup.defaultRange, call.lookup.defaultValue != nil else { return }
        guard call.lookup.defaultText != new.fullText else { return }
        let literal = transaction.code.sources[call.file].expression(in: range).stringLiteral
        let isExcluded = project.settings.excludes(project.sources[call.file].path)
        if let replacement = literal.flatMap(newDefaultValue), !isExcluded {
            try transaction.code.edit(file: call.file, [Splice(range, replacement)])
        } else {
            transaction.account.notices.append(
                Problem("this default value still has the old text; change it too", at: uses.location(of: call)))
        }
    }

    /// The new text as a literal with the old one's interpolations; nil if they do not fit it.
    private func newDefaultValue(replacing literal: StringLiteral) -> ByteString? {
        guard literal.isInterpolated else { return SwiftSpelling.literal(new.fullText) }
        var values: [String] = []
        for interpolation in literal.interpolations {
            let arguments = interpolation.arguments
            guard arguments.count == 1 || arguments.last?.label == "specifier" else { return nil }
            values.append(arguments[0].value.text.string)
        }
        guard let function = try? FormatFunction(text: new.fullText), function.parameters.count == values.count else {
            return nil
        }
        return function.literal(with: values)
    }

    private func tooFewArguments(_ passed: Int, for key: ByteString, at place: Location) -> L10nError {
        .refusal(
            "the new text of \(key.quoted) takes \(new.argumentCount.counted("argument")), but this use passes \(passed); "
                + "give it a key of its own with `l10n add`, and change the use to that", at: place)
    }
}
