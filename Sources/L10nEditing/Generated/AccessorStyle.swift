import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// What a generator says of a text in the documentation, the fallback and the parameters, judging by its members.
struct AccessorStyle {
    /// Whether the members have documentation that is neither their text nor their comment.
    let hasUnknownDocumentation: Bool
    private let isDocumented: Bool
    private let prefersComments: Bool
    private let escapesLineBreaks: Bool
    private let parameterTypes: Set<String>

    init(_ set: AccessorSet, sources: OpenSources) {
        let table = sources.project.tables[set.table]
        var (withText, withComment, despiteComment, unknown, escaped, broken) = (0, 0, 0, 0, 0, 0)
        var types: Set<String> = []
        for declaration in set.declarations {
            let member = sources.statement(of: declaration)
            types.formUnion(member.parameters.compactMap { $0.type?.text })
            let lines = member.documentation
            guard !lines.isEmpty, let entry = table[declaration.key], let source = entry[table.sourceLanguage] else {
                continue
            }
            let said = lines.map(\.words).joined(by: "\n")
            if Self.isSame(said, Self.summary(of: source, in: table)) {
                withText += 1
                despiteComment += entry.comment.map { Self.isSame(said, $0) ? 0 : 1 } ?? 0
                escaped += said.includes("\\n") ? 1 : 0
                broken += lines.count > 1 ? 1 : 0
            } else if entry.comment.map({ Self.isSame(said, $0) }) == true {
                withComment += 1
            } else {
                unknown += 1
            }
        }
        let hasFallbacks = set.declarations[0].lookup?.defaultRange != nil
        hasUnknownDocumentation = unknown > withText + withComment
        isDocumented = withText + withComment > 0 && !hasUnknownDocumentation
        // SwiftGen began to pass fallbacks, to show comments and to break lines in one release.
        prefersComments = withComment + despiteComment == 0 ? hasFallbacks : withComment > despiteComment
        escapesLineBreaks = escaped + broken == 0 ? !hasFallbacks && !types.contains("Any") : escaped > broken
        parameterTypes = types
    }

    /// Whether two texts differ only in white space and escapes, which generators treat in many ways.
    static func isSame(_ left: ByteString, _ right: ByteString) -> Bool {
        func bare(_ text: ByteString) -> [UInt8] {
            let spaced = ["\\n", "\\r", "\\t"].reduce(text) { $0.replacingAll($1, with: " ") }
            return spaced.filter { !$0.isSpace && $0 != .backslash }
        }
        return left == right || bare(left) == bare(right)
    }

    /// The text, or for a `.stringsdict` entry the words that SwiftGen gives in its place.
    static func summary(of source: Localization, in table: Table) -> ByteString {
        guard !source.variants.isEmpty, !table.isCatalog, let format = source.plain?.text else {
            return source.fullText
        }
        return "Plural format key: \"" + format + "\""
    }

    /// Whether a member still says what the table does. Without a fallback or documentation it says nothing.
    func describes(_ entry: Entry, in table: Table, member: Declaration, lookup: Lookup) -> Bool {
        let source = entry.source(in: table.sourceLanguage)
        guard source.variants.isEmpty else { return true }
        if let fallback = lookup.defaultText {
            return Self.isSame(fallback, source.fullText)
        }
        let said = member.documentation.map(\.words).joined(by: "\n")
        return !isDocumented || (prefersComments && entry.comment != nil) || Self.isSame(said, source.fullText)
    }

    /// The lines above the entry's member; nil where the generator writes none that are known.
    func documentation(of entry: Entry, in table: Table) -> [ByteString]? {
        guard isDocumented else { return nil }
        let source = entry.source(in: table.sourceLanguage)
        let comment = prefersComments && source.variants.isEmpty ? entry.comment : nil
        let text = (comment ?? Self.summary(of: source, in: table)).replacingAll("\r", with: "")
        let lines = (escapesLineBreaks ? text.replacingAll("\n", with: "\\n") : text).components(separatedBy: .newline)
        return lines.map { "/// " + ByteString($0.string.printable) }
    }

    /// The Swift type of each argument that the text takes.
    func parameterTypes(of source: Localization) -> [String] {
        let uses = source.topLevelUnits.flatMap { ArgumentList($0, in: source).uses }
        return (0..<source.argumentCount).map { index in
            let use = uses.first { $0.position == index + 1 && $0.type != nil }
            switch use?.type {
            case .object: return chosen("Any", or: "String")
            case .double: return chosen("Float", or: "Double")
            case .cString, .wideString: return "UnsafePointer<CChar>"
            case .pointer: return "UnsafeRawPointer"
            default: return use?.spelling.hasSuffix("c") == true ? "CChar" : "Int"
            }
        }
    }

    /// What a function passes on for one of its parameters.
    static func argument(_ name: String, of type: String) -> String {
        switch type {
        case "Any": "String(describing: \(name))"
        case "UnsafeRawPointer": "Int(bitPattern: \(name))"
        default: name
        }
    }

    private func chosen(_ usual: String, or other: String) -> String {
        parameterTypes.contains(other) && !parameterTypes.contains(usual) ? other : usual
    }
}

extension Declaration {
    /// Its `///` lines, from the top.
    var documentation: [SourceComment] {
        file.comments(above: range.lowerBound).prefix { $0.isDocumentation && !$0.isBlock }.reversed()
    }
}

extension SourceComment {
    /// Without the third slash.
    fileprivate var words: ByteString { content.slice(from: 1).trimmed }
}
