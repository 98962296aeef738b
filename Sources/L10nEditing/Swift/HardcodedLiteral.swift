import L10nModel
import L10nScanner
import L10nScreen
import L10nSyntax
import L10nText
import L10nUsage

/// A line, and perhaps a column, that the user names.
package struct SourcePlace: Sendable {
    package let path: String
    package let line: Int
    package let column: Int?

    package init(path: String, line: Int, column: Int?) {
        self.path = path
        self.line = line
        self.column = column
    }
}

/// A text on screen that is to become a key: a literal, or all that `+` joins with it.
struct HardcodedLiteral {
    /// A value that is put into the text.
    struct Argument {
        let code: ByteString
        /// Nil where it is not known.
        let type: String?
        /// What `specifier:` or `format:` makes of it.
        var ownSpecifier: ByteString?
        /// What makes `code` of the value as it is written.
        var conversion: Splice?
        var specifier: ByteString? { ownSpecifier ?? type.flatMap { Interpolations.specifiersByType[$0] } }

        /// A value in a plain string, which must look as it did: a lookup would show `2.500000`, and `8,089` for a port.
        static func keepingTheLook(of value: Expression, type: String?) -> Argument {
            let isCount = type?.contains("Int") == true && !EnglishHabits.isLabel(value.names.last?.text ?? "")
            guard type != "String", !isCount else { return Argument(code: value.text, type: type) }
            let isLossless = type.map { $0.contains("Int") || ["Double", "Float", "Substring"].contains($0) } ?? false
            let code = (isLossless ? "String(" : "String(describing: ") + value.text + ")"
            return Argument(code: code, type: "String", conversion: Splice(value.range, code))
        }
    }

    let file: Int
    let location: Location
    /// With a hole for each argument.
    let text: ByteString
    let arguments: [Argument]
    let expression: Expression
    /// The SwiftUI view or modifier that looks it up; nil where it is a plain string.
    let view: LookupSite?
    /// The localized type that it has where no view takes it.
    let localizedType: String?
    /// Where the same string may be needed as it is.
    let otherUse: Location?
    /// The arms of its view's condition that interpolate a value whose type not every localized type takes.
    private(set) var untypedArms: [Expression] = []

    init(at place: SourcePlace, usage: Usage, sources: OpenSources) throws {
        let project = sources.project
        let finder = ShownLiterals(sources.project, usage: usage)
        guard let file = project.sources.firstIndex(where: { $0.path == place.path && $0.text != nil }) else {
            throw L10nError.failure("\(place.path) is not a Swift file of this project")
        }
        func isThere(_ literal: ShownLiteral) -> Bool {
            literal.location.line == place.line && place.column ?? literal.location.column == literal.location.column
        }
        let direct = finder.direct(inFile: file).filter(isThere)
        let indirect = (finder.typed(inFile: file) + finder.indirect(in: [file])).filter(isThere)
        let reported =
            direct.filter { literal in usage.hardcodedTexts.contains { $0.location == literal.location } } + indirect
        let known = reported.isEmpty ? direct : reported
        let found = known.isEmpty ? finder.strings(onLine: place.line, ofFile: file).filter(isThere) : known
        guard let only = found.first else {
            throw L10nError.refusal(
                "this line has no literal that could be a text; add the key without --from",
                at: project.sources[file].location(Position(line: place.line, column: place.column ?? 1)))
        }
        guard found.count == 1 else {
            throw L10nError.refusal(
                "this line has several literals; choose one with \(found.map { "--from \($0.location)" }.joined(separator: " or "))",
                at: only.location)
        }
        if case .view = only.kind {
            try Self.requireUntranslated(at: only.location, project: project, usage: usage)
        }
        try self.init(only, finder: finder, sources: sources)
    }

    init(_ shown: ShownLiteral, finder: ShownLiterals, sources: OpenSources) throws {
        if let display = shown.unfitDisplay {
            throw L10nError.refusal(
                "other code needs it as it is; look it up at \(display.pathAndLine), which shows it", at: shown.location
            )
        }
        let literal = sources[shown.file].expression(in: shown.range)
        otherUse = shown.otherUse
        if case .plainString = shown.kind,
            let filled = Self.filledFormat(literal, typeName: { finder.typeName(in: $0.range, ofFile: shown.file) })
        {
            file = shown.file
            location = shown.location
            view = nil
            localizedType = nil
            (expression, text, arguments) = filled
            return
        }
        switch shown.kind {
        case .view(let call):
            expression = literal
            view = sources.site(of: call)
            localizedType = nil
        case .typed(let type):
            expression = literal
            view = nil
            localizedType = type
        case .plainString:
            expression = try Self.sentence(around: literal, at: shown.location)
            view = nil
            localizedType = nil
        }
        (file, location, text) = (shown.file, shown.location, StringTemplate(expression).text)
        arguments = expression.summands.flatMap { operand -> [Argument] in
            guard let literal = operand.stringLiteral else { return [Argument(code: operand.text, type: "String")] }
            return literal.interpolations.map { hole in
                guard hole.arguments.map(\.label) != [""] else {
                    let type = finder.typeName(in: hole.expression.range, ofFile: shown.file)
                    guard case .plainString = shown.kind else {
                        return Argument(code: hole.expression.text, type: type)
                    }
                    return .keepingTheLook(of: hole.expression, type: type)
                }
                return Argument(code: hole.expression.text, type: nil, ownSpecifier: hole.ownSpecifier ?? .empty)
            }
        }
        untypedArms = (view?.key?.alternatives ?? []).filter { arm in
            (arm.stringLiteral?.interpolations ?? []).contains {
                $0.ownSpecifier == nil && finder.typeName(in: $0.expression.range, ofFile: shown.file) == nil
            }
        }
    }

    var isReadAtBuildTime: Bool { localizedType != nil && expression.isInIntentMetadata }

    /// A format takes strings and numbers only.
    func requirePlainArguments() throws {
        guard arguments.allSatisfy({ $0.ownSpecifier == nil && ($0.specifier != "%@" || $0.type == "String") }) else {
            throw L10nError.refusal("a format cannot take this interpolation; make it a String first", at: location)
        }
    }

    /// Its text with a placeholder for each argument, as Swift makes a key of it.
    func format() throws -> ByteString {
        guard !arguments.isEmpty else { return text }
        if let unknown = arguments.first(where: { $0.specifier?.isEmpty != false }) {
            throw L10nError.refusal(
                "the type of \(unknown.code.quoted) is optional or not written down; give it as String(…) or Int(…), and run the command again",
                at: location)
        }
        return Interpolations.format(of: text, specifiers: arguments.map(\.specifier)) ?? text
    }

    func sourceText(language: Language) throws -> ByteString {
        guard !arguments.isEmpty else { return text }
        guard let format = Interpolations.format(of: text, specifiers: arguments.map(\.specifier)) else {
            let example =
                Interpolations.format(of: text, specifiers: arguments.map { $0.specifier ?? "%@" }) ?? text
            throw L10nError.refusal(
                "the type of an interpolation is not known; give the text, with %@ for a String and %lld for an Int: --text \"\(language)=\(example)\"",
                at: location)
        }
        return Placeholder.numbering(format)
    }

    /// `String(format: "Got %d items", count)` is the text `"Got \(count) items"`, where its values are plain strings and numbers.
    private static func filledFormat(_ literal: Expression, typeName: (Expression) -> String?) -> (
        Expression, ByteString, [Argument]
    )? {
        guard let call = literal.enclosingArgument?.call,
            call.firstLabel?.spells("format") == true,
            call.callee.spells("String"),
            call.arguments[0].value == literal,
            let format = literal.constantString,
            case let placeholders = Placeholder.all(in: format),
            case let values = call.arguments.dropFirst(),
            placeholders.count == values.count,
            values.allSatisfy({ $0.labelName == nil }),
            call.expression.enclosingSum == call.expression
        else { return nil }
        let types: [ByteString: String] = ["%@": "String", "%d": "Int", "%i": "Int", "%ld": "Int", "%lld": "Int"]
        let arguments = values.map { Argument(code: $0.value.text, type: typeName($0.value)) }
        guard zip(placeholders, arguments).allSatisfy({ $1.type != nil && types[format.slice($0.range)] == $1.type })
        else { return nil }
        return (
            call.expression,
            format.applying(placeholders.map { Splice($0.range, ByteString([.hole])) }).replacingAll("%%", with: "%"),
            arguments
        )
    }

    /// A translator cannot reorder the parts of a sentence, so a literal is never taken out of a sum by itself.
    private static func sentence(around literal: Expression, at location: Location) throws -> Expression {
        let sum = literal.enclosingSum
        // As in `"…".uppercased()` and `String(format: "…")`, where only the literal itself can be replaced.
        let dressed =
            literal.stringLiteral.flatMap { $0.member == nil ? nil : $0.sumOnward }
            ?? literal.enclosingArgument?.call?.expression
        let parts = (dressed ?? sum).enclosingSum.summands.filter {
            $0.stringLiterals.contains(where: \.value.hasWords)
        }
        let isWhole =
            dressed == nil
            ? sum == literal || (sum.isComplete && parts.allSatisfy(\.isPlainPart)) : parts.count == 1 && sum == literal
        guard isWhole else {
            throw L10nError.refusal(
                "this literal is only a part of its text; make the whole one literal with interpolations, and run the command again",
                at: location)
        }
        return sum
    }

    /// A new key would leave the translations of the old one behind.
    private static func requireUntranslated(at location: Location, project: Project, usage: Usage) throws {
        for (table, keys) in zip(project.tables, usage.keys) {
            for (entry, key) in zip(table.entries, keys)
            where key.ownEvidence.contains(where: { $0.kind == .lookup && $0.location == location }) {
                guard entry.localizations.contains(where: \.hasText) else { continue }
                throw L10nError.refusal(
                    "\(entry.key.quoted) is a key of \(table.path) already; `l10n rename` changes it and keeps its texts",
                    at: location)
            }
        }
    }
}

extension Expression {
    /// A literal, or a value that merely takes one, as a lookup does.
    fileprivate var isPlainPart: Bool { stringLiteral != nil || firstName != nil }
}

extension StringLiteral.Interpolation {
    /// What `specifier:` or `format:` makes of it.
    fileprivate var ownSpecifier: ByteString? {
        arguments.dropFirst().first.flatMap {
            Interpolations.specifier(forOption: $0.label, value: $0.value.constantString)
        }
    }
}
