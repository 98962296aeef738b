import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// The member that a key gets in one module: of a type that its uses take, and showing what they showed.
struct AdoptedMember {
    let type: KeyValueType
    /// The file whose imports it needs.
    private(set) var origin: Int?
    private let parameters: [(name: String, type: String)]
    private let lookup: ByteString

    /// `key` is the one that the entry will have.
    init(key: ByteString, uses: [LiteralUse], in module: KeyModules.Module, sources: OpenSources) throws {
        let project = sources.project
        let first = uses[0]
        let table = project.tables[first.id.table]
        let entry = project[first.id]
        let isRenamed = key != entry.key
        let defaultText = first.call.lookup.defaultText
        let hasValues = first.argumentCount > 0
        let kinds = uses.map(\.kind)

        let copied = uses.first {
            $0.canBeCopied(sources: sources) && ($0.kind == .call || module.lookups != .resource)
        }
        if let copied, let whole = copied.whole {
            type = .string
            parameters = []
            origin = copied.call.file
            lookup = try Self.copy(whole, of: copied, key: key, isRenamed: isRenamed)
            return
        }
        let pattern = first.call.lookup.hasInterpolatedDefault ? defaultText ?? entry.key : entry.key
        let function = hasValues ? try FormatFunction(text: pattern, values: first.valueTexts) : nil
        parameters = function?.parameters ?? []
        let names = parameters.map(\.name)

        let fitsViewKey =
            !isRenamed && table.name == Table.defaultName
            && uses.allSatisfy { $0.bundle == .main || $0.kind == .viewKey }
            && kinds.allSatisfy { $0 == .view || $0 == .viewKey }
        if fitsViewKey, kinds.contains(.viewKey) || module.lookups != .resource {
            type = .viewKey
            lookup = "LocalizedStringKey(" + (function?.literal(with: names) ?? SwiftSpelling.literal(key)) + ")"
            return
        }
        type = module.lookups == .resource ? .resource : .string

        // Where a language lacks the key, the app shows the default value, or else the key.
        let text = entry[table.sourceLanguage]?.fullText ?? pattern
        let fallbackText = defaultText ?? (isRenamed ? text : nil)
        var fallback = fallbackText.map(SwiftSpelling.literal)
        if let function {
            let own = try? FormatFunction(text: defaultText ?? text)
            fallback = (own?.parameters.map(\.type) == parameters.map(\.type) ? own ?? function : function).literal(
                with: names)
        }
        let location = sources.location(first.call.lookup.position, inFile: first.call.file)
        let home = LookupWriter.Home(table: table.name, isInPackage: first.bundle == .module)
        let writer = LookupWriter(file: first.call.file, at: location, sources: sources)
        guard module.lookups != .foundation else {
            lookup = try writer.formatted(
                key: key, from: home, values: names.map { ByteString($0) },
                fallback: fallbackText)
            return
        }
        lookup = try writer.lookup(
            of: key, giving: type, from: home, fallback: fallback,
            comment: uses.lazy.compactMap(\.call.lookup.comment).first)
    }

    /// A call that shows its key for want of a translation must go on showing that text.
    private static func copy(_ whole: Expression, of use: LiteralUse, key: ByteString, isRenamed: Bool) throws
        -> ByteString
    {
        var spelling = SwiftSpelling.literal(key)
        var splices: [Splice] = []
        if isRenamed, use.call.lookup.defaultRange == nil {
            guard use.call.lookup.calledWrapper == nil, let call = whole.call else {
                throw L10nError.refusal(
                    "\(use.call.lookup.calledWrapper ?? "its lookup") shows the key where a language lacks it; "
                        + "give it a name with `l10n rename` first")
            }
            if use.kind == .localized {
                spelling = spelling + ", defaultValue: " + use.literal.text
            } else if let previous = call.arguments.last(where: { $0.label != "comment" }) {
                splices.append(Splice(at: previous.value.range.upperBound, ", value: " + use.literal.text))
            }
        }
        let code = CodeBlock(of: whole.file, in: whole.range, applying: [Splice(use.literal.range, spelling)] + splices)
        return code.text(lineEnding: "\n").trimmed
    }

    var imports: [String] { type == .viewKey ? ["SwiftUI"] : [] }

    /// Only a resource is stored: a `String` must follow the language, and a `LocalizedStringKey` is not `Sendable`.
    func code(named name: String, modifiers: String, indent: ByteString) -> CodeBlock {
        let start = "\(modifiers)static"
        let declared = SwiftSpelling.name(name)
        let list = parameters.map { "_ \($0.name): \($0.type)" }.joined(separator: ", ")
        if !parameters.isEmpty {
            return CodeBlock(lookup).wrapped(in: "\(start) func \(declared)(\(list)) -> \(type.name)", indent: indent)
        }
        if type == .resource {
            return CodeBlock("\(start) let \(declared) = " + lookup)
        }
        guard lookup.includes(byte: .newline) else {
            return CodeBlock("\(start) var \(declared): \(type.name) { " + lookup + " }")
        }
        return CodeBlock(lookup).wrapped(in: "\(start) var \(declared): \(type.name)", indent: indent)
    }
}
