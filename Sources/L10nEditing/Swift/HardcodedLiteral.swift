import L10nModel
import L10nScanner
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

/// A text on screen that `add --from` turns into a key: a literal, or all that `+` joins with it.
struct HardcodedLiteral {
    /// A value that is put into the text.
    struct Argument {
        let code: ByteString
        /// Nil where it is not known.
        let type: String?
        var specifier: ByteString? { type.flatMap { KnownAPIs.specifiersByType[$0] } }
    }

    let file: Int
    let location: Location
    /// With a hole for each argument.
    let text: ByteString
    let arguments: [Argument]
    let expression: Expression
    /// The SwiftUI view or modifier that looks it up; nil where it is a plain string.
    let view: LookupSite?

    init(at place: SourcePlace, usage: Usage, sources: OpenSources) throws {
        let project: Project = sources.project
        guard let file = project.sources.firstIndex(where: { $0.path == place.path && $0.text != nil }) else {
            throw L10nError.failure("\(place.path) is not a Swift file of this project")
        }
        let facts: SourceFile = project.sources[file]
        let lookups: [Lookup] = usage.lookups[file].filter { $0.isView && $0.literalRange != nil }
        var positions: [Position] = (lookups.map(\.position) + facts.displayedTexts.map(\.position)).filter {
            Int($0.line) == place.line && place.column ?? Int($0.column) == Int($0.column)
        }
        let reported: [Position] = positions.filter { position in
            usage.hardcodedTexts.contains { $0.location == facts.location(position) }
        }
        if !reported.isEmpty { positions = reported }
        let location: Location = facts.location(
            positions.first ?? Position(line: place.line, column: place.column ?? 1))
        guard positions.count <= 1 else {
            throw L10nError.refusal(
                "this line has several literals; choose one with \(positions.map { "--from \(facts.location($0))" }.joined(separator: " or "))",
                at: location)
        }
        let syntax: SwiftFile = sources[file]
        if let lookup = lookups.first(where: { $0.position == positions.first }), let range = lookup.literalRange,
            let callee = syntax.identifier(atOffset: lookup.callee.offset)
        {
            try Self.requireUntranslated(at: location, project: project, usage: usage)
            expression = syntax.expression(in: range)
            view = LookupSite.all(at: callee, in: Scenes(syntax).scene(at: callee)).first {
                $0.key?.range.contains(range.lowerBound) == true
            }
        } else if let shown = facts.displayedTexts.first(where: { $0.position == positions.first }) {
            (expression, view) = (try Self.sentence(around: syntax.expression(in: shown.range), at: location), nil)
        } else {
            throw L10nError.refusal(
                "this line puts no literal on screen in a way that l10n knows; add the key without --from", at: location
            )
        }
        (self.file, self.location, text) = (file, location, StringTemplate(expression).text)
        arguments = try expression.summands.flatMap { operand -> [Argument] in
            guard let literal = operand.stringLiteral else { return [Argument(code: operand.text, type: "String")] }
            return try literal.interpolations.map { hole in
                guard hole.arguments.map(\.label) == [""] else {
                    throw L10nError.refusal(
                        "an interpolation here has a format of its own; add the key without --from", at: location)
                }
                return Argument(code: hole.expression.text, type: Interpolations.typeName(of: hole.expression))
            }
        }
    }

    func sourceText(language: Language) throws -> ByteString {
        guard !arguments.isEmpty else { return text }
        guard let format = Interpolations.format(of: text, specifiers: arguments.map(\.specifier)) else {
            let example: ByteString =
                Interpolations.format(of: text, specifiers: arguments.map { $0.specifier ?? "%@" }) ?? text
            throw L10nError.refusal(
                "the type of an interpolation is not known; give the text, with %@ for a String and %lld for an Int: --text \"\(language)=\(example)\"",
                at: location)
        }
        return Placeholder.numbering(format)
    }

    /// A translator cannot reorder the parts of a sentence, so a literal is never taken out of a sum by itself.
    private static func sentence(around literal: Expression, at location: Location) throws -> Expression {
        let sum: Expression = literal.enclosingSum
        // As in `"…".uppercased()` and `String(format: "…")`, where only the literal itself can be replaced.
        let dressed: Expression? =
            literal.stringLiteral.flatMap { $0.member == nil ? nil : $0.sumOnward }
            ?? literal.enclosingArgument?.call?.expression
        let parts: [Expression] = (dressed ?? sum).enclosingSum.summands.filter {
            $0.stringLiterals.contains(where: \.value.hasWords)
        }
        let isWhole: Bool =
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
            where key.evidence.contains(where: { $0.kind == .lookup && $0.location == location }) {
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
