import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// The splices that put a key in the place of a hard-coded text, so that the code around it keeps its meaning.
struct LiteralReplacement {
    private let literal: HardcodedLiteral
    private let function: FormatFunction
    private let writer: LookupWriter
    /// The other arms of a ternary that a view takes.
    private let otherArms: [Expression]
    private let replaced: Set<Expression>

    /// `text` is the key's source text. `replaced` are other literals that get a symbol in the same edit.
    init(of literal: HardcodedLiteral, text: ByteString, sources: OpenSources, besides replaced: Set<Expression> = [])
        throws
    {
        guard literal.arguments.allSatisfy({ $0.ownSpecifier == nil }) else {
            throw L10nError.refusal(
                "an interpolation here has a format of its own; add the key without --from", at: literal.location)
        }
        self.replaced = replaced
        writer = LookupWriter(file: literal.file, at: literal.location, sources: sources)
        (self.literal, function) = (literal, try FormatFunction(text: text))
        otherArms = literal.view?.key?.alternatives.filter { $0 != literal.expression } ?? []
        guard function.parameters.count == literal.arguments.count else {
            throw refusal(
                "the literal has \(literal.arguments.count.counted("interpolation")), but its text takes \(function.parameters.count.counted("argument"))"
                    + (literal.arguments.isEmpty ? #"; write its values into it, as in "\(count) left""# : "")
            )
        }
        for (argument, parameter) in zip(literal.arguments, function.parameters) {
            guard let specifier = argument.specifier,
                let own = Interpolations.specifiersByType[parameter.type],
                Placeholder.type(ofSpecifier: specifier.slice(from: 1).string)
                    != Placeholder.type(ofSpecifier: own.slice(from: 1).string)
            else { continue }
            throw refusal("\(argument.code.quoted) is passed as \(specifier), so the text needs that in its place")
        }
        if let view = literal.view,
            !otherArms.isEmpty,
            view.table != nil || view.bundle != nil || view.lookup.commentRange != nil
        {
            throw refusal(
                "the arms of this condition share a table, a bundle or a comment; give each a view of its own first")
        }
    }

    /// Inside `LocalizedStringKey(…)`, an arm is a string too.
    var needsString: Bool {
        literal.view.map { $0.conversion != nil && !otherArms.isEmpty } ?? (literal.localizedType == nil)
    }

    /// `root` is the type that holds the project's keys.
    func splices(forSymbol symbol: String, type: KeyValueType, root: String) throws -> [Splice] {
        let value =
            ByteString(symbol)
            + (literal.arguments.isEmpty ? "" : "(\(literal.arguments.map(\.code.string).joined(separator: ", ")))")
        guard type != .viewKey || !needsString else {
            throw refusal("a String is needed here, and \(symbol) is a LocalizedStringKey; add the key without --from")
        }
        guard
            literal.localizedType.map({
                $0 == (type == .viewKey ? "LocalizedStringKey" : type == .resource ? "LocalizedStringResource" : "")
            }) ?? true
        else {
            throw refusal(
                "a \(literal.localizedType ?? "") is needed here, and \(symbol) is none; make that a LocalizedStringResource first"
            )
        }
        guard type != .string || !rendersMarkdown else {
            throw refusal(
                "the view shows this text as Markdown, which it would not do with a String; add the key without --from")
        }
        guard !literal.isReadAtBuildTime else {
            throw refusal(
                "Xcode reads an App Intent's texts as it builds, and needs a literal; run `l10n extract` for it")
        }
        if !needsString, let view = literal.view, let adapter = try writer.adapter(for: type, at: view) {
            guard otherArms.allSatisfy(replaced.contains) else {
                throw refusal(
                    "the other arm of this condition would have another type; give each a view of its own first")
            }
            return [Splice(replacedRange, adapter.opening + value + adapter.closing)]
        }
        return [Splice(replacedRange, needsString && type != .string ? "String(localized: \(value))" : value)]
            + (try armSplices(beside: needsString ? .string : type, root: root))
    }

    /// For a project with no key type, where the key stands in the code as a literal.
    func splices(forKey key: ByteString, table: String, isInPackage: Bool) throws -> [Splice] {
        guard literal.localizedType == nil || (literal.arguments.isEmpty && table == Table.defaultName && !isInPackage)
        else {
            throw refusal(
                "a \(literal.localizedType ?? "") cannot name a table or a default value here; make it a String, and run the command again"
            )
        }
        let home = LookupWriter.Home(table: table, isInPackage: isInPackage)
        let spelling = SwiftSpelling.literal(key)
        if literal.arguments.isEmpty,
            wholeTextArguments != nil || (!needsString && table == Table.defaultName && !isInPackage)
        {
            return [Splice(replacedRange, spelling + (try writer.options(home, "tableName")))]
        }
        let values = literal.arguments.map(\.code)
        let isPlain = needsString || (otherArms.isEmpty && !rendersMarkdown)
        if isPlain, !values.isEmpty, writer.usesFormats(from: home) {
            try literal.requirePlainArguments()
            return [Splice(replacedRange, try writer.formatted(key: key, from: home, values: values))]
                + (try armSplices(beside: .string, root: nil))
        }
        let wrapping: LookupWriter.Wrapping
        if let view = literal.view, !needsString {
            // A Text takes no default value.
            wrapping = try writer.title(
                of: view, from: home, literal: literal.expression, isMarkdown: rendersMarkdown,
                isMixed: !otherArms.isEmpty,
                mayBeText: values.isEmpty)
        } else {
            wrapping = try writer.string(from: home, isInterpolated: !values.isEmpty)
        }
        let fallback: ByteString =
            values.isEmpty ? "" : ", defaultValue: \(function.literal(with: values.map(\.string)))"
        return [Splice(replacedRange, wrapping.opening + spelling + fallback + wrapping.closing)]
            + (try armSplices(beside: wrapping.type, root: nil))
    }

    private var rendersMarkdown: Bool { !needsString && literal.text.looksLikeMarkdown }

    /// All that a `Text` is given, since it takes no other argument beside a resource.
    private var wholeTextArguments: Expression? {
        literal.view?.call.flatMap { $0.callee.spells("Text") && otherArms.isEmpty ? $0.argumentList : nil }
    }

    private var replacedRange: Range<Int> {
        (wholeTextArguments ?? (otherArms.isEmpty ? literal.view?.conversion?.expression : nil) ?? literal.expression)
            .range
    }

    /// The arms of a ternary share one type. Beside a `String`, a literal would no longer be looked up.
    private func armSplices(beside type: KeyValueType, root: String?) throws -> [Splice] {
        try otherArms.filter { !replaced.contains($0) }.flatMap { arm -> [Splice] in
            let isConverted = literal.view?.conversion != nil
            guard let other = arm.stringLiteral else {
                if isConverted || arm.firstName?.text == root ?? (type == .resource ? "LocalizedStringResource" : "") {
                    return []
                }
                throw refusal(
                    "the other arm of this condition may have another type; give each arm a view of its own first")
            }
            let keepsItsKey =
                isConverted ? !other.isInterpolated : type == .viewKey || !literal.untypedArms.contains(arm)
            guard keepsItsKey, type != .string || isConverted || !other.value.looksLikeMarkdown else {
                throw refusal(
                    "the other arm of this condition would no longer be looked up as it is; give each arm a view of its own first"
                )
            }
            guard type == .string, !isConverted else { return [] }
            return try writer.string(from: LookupWriter.Home(), isInterpolated: other.isInterpolated).splices(
                around: arm)
        }
    }

    private func refusal(_ message: String) -> L10nError {
        .refusal(message, at: literal.location)
    }
}

extension ByteString {
    var looksLikeMarkdown: Bool {
        includes("](")
            || [UInt8.star, .backtick, UInt8(ascii: "~"), .underscore].contains { mark in count { $0 == mark } >= 2 }
    }
}
