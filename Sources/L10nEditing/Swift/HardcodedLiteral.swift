import L10nModel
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

/// A literal on screen that `add --from` turns into a key.
struct HardcodedLiteral {
    let file: Int
    let comment: ByteString?
    /// Nil where a type is not known.
    let argumentTypes: [String?]
    let location: Location
    private let text: ByteString
    private let typedText: ByteString?
    private let range: Range<Int>
    private let arguments: [String]
    /// False in a SwiftUI view, which takes a localized value.
    private let needsString: Bool
    /// Whether the range is all that a `Text` is given, so that a table and a bundle can follow the key.
    private var isWholeText: Bool = false

    init(at place: SourcePlace, project: Project, usage: Usage) throws {
        guard let file = project.sources.firstIndex(where: { $0.path == place.path }),
            let source = project.sources[file].text
        else {
            throw L10nError.failure("\(place.path) is not a Swift file of this project")
        }
        let facts: SourceFile = project.sources[file]
        let lookups: [Lookup] = facts.lookups.filter { $0.isView && $0.literalRange != nil }
        var positions: [Position] = (lookups.map(\.position) + facts.displayedTexts.map(\.position)).filter {
            Int($0.line) == place.line && place.column ?? Int($0.column) == Int($0.column)
        }
        let reported: [Position] = positions.filter { position in
            usage.hardcodedTexts.contains { $0.location == facts.location(position) }
        }
        if !reported.isEmpty { positions = reported }
        location = facts.location(positions.first ?? Position(line: place.line, column: place.column ?? 1))
        guard positions.count <= 1 else {
            throw L10nError.refusal(
                "this line has several literals; choose one with \(positions.map { "--from \(facts.location($0))" }.joined(separator: " or "))",
                at: location)
        }
        let holes: [Interpolation]
        if let lookup = lookups.first(where: { $0.position == positions.first }), let literal = lookup.literalRange {
            try Self.requireUntranslated(at: location, project: project, usage: usage)
            // `Text` takes no other argument beside a resource.
            (text, typedText, comment, range, holes, needsString) = (
                lookup.key, lookup.typedKey, lookup.comment, lookup.argumentsRange ?? literal, lookup.interpolations,
                lookup.isConverted && lookup.argumentsRange == nil
            )
        } else if let shown = facts.displayedTexts.first(where: { $0.position == positions.first }) {
            (text, typedText, comment, range, holes, needsString) = (
                shown.text, nil, nil, shown.range, shown.interpolations, true
            )
        } else {
            throw L10nError.refusal(
                "this line puts no literal on screen in a way that l10n knows; add the key without --from", at: location
            )
        }
        self.file = file
        isWholeText = !needsString && source.slice(0..<range.lowerBound).trimmed.hasSuffix("Text(")
        arguments = holes.map { source.slice($0.range).string }
        argumentTypes = holes.map(\.typeName)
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

    func sourceText(language: Language) throws -> ByteString {
        guard !arguments.isEmpty else { return text }
        guard let typedText else {
            let example: ByteString = text.replacingAll("%", with: "%%").replacingAll(ByteString([.hole]), with: "%@")
            throw L10nError.refusal(
                "the type of an interpolation is not known; give the text, with %@ for a String and %lld for an Int: --text \"\(language)=\(example)\"",
                at: location)
        }
        return Placeholder.numbering(typedText)
    }

    func symbolReplacement(_ symbol: String, text: ByteString, isString: Bool) throws -> Splice {
        let call: String =
            symbol + (try function(for: text).parameters.isEmpty ? "" : "(\(arguments.joined(separator: ", ")))")
        return Splice(range, ByteString(needsString && !isString ? "String(localized: \(call))" : call))
    }

    /// For a project with no key type, where the key stands in the code as a literal.
    func lookupReplacement(key: ByteString, text: ByteString, table: String, isInPackage: Bool) throws -> Splice {
        let function: FormatFunction = try function(for: text)
        let takesOptions: Bool = isWholeText && arguments.isEmpty
        let options: String =
            (arguments.isEmpty ? "" : ", defaultValue: \(function.literal(with: arguments))")
            + (table == Table.defaultName
                ? "" : ", \(takesOptions ? "tableName" : "table"): \(SwiftSyntax.literal(ByteString(table)))")
            + (isInPackage ? ", bundle: .module" : "")
        let call: ByteString = SwiftSyntax.literal(key) + ByteString(options)
        return Splice(range, takesOptions || (options.isEmpty && !needsString) ? call : "String(localized: \(call))")
    }

    private func function(for text: ByteString) throws -> FormatFunction {
        let function = try FormatFunction(text: text)
        guard function.parameters.count == arguments.count else {
            throw L10nError.refusal(
                "the literal has \(arguments.count.counted("interpolation")), but its text takes \(function.parameters.count.counted("argument"))",
                at: location)
        }
        let hasOptions: Bool = arguments.contains { argument in
            ["specifier", "format", "formatter", "style"].contains { argument.contains(", \($0):") }
        }
        guard !hasOptions else {
            throw L10nError.refusal(
                "an interpolation here has a format of its own; add the key without --from", at: location)
        }
        return function
    }
}
