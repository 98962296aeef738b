import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Spells a generated member as its generator would, by changing the text of one that it wrote.
final class AccessorWriter {
    let style: AccessorStyle
    private let set: AccessorSet
    private unowned let sources: OpenSources
    private lazy var property: KeyDeclaration? = model(ofKind: .property)
    private lazy var function: KeyDeclaration? = model(ofKind: .function)

    init(_ set: AccessorSet, sources: OpenSources) {
        self.set = set
        self.sources = sources
        style = AccessorStyle(set, sources: sources)
    }

    /// Whether the members' lookup takes values, and so reads each text as a format.
    private(set) lazy var formats: Bool = {
        let callee = call(of: set.declarations[0])?.callee.text
        return sources[set.file].declarations.contains {
            $0.kind == .function && $0.name?.text == callee && $0.parameters.contains(where: \.isVariadic)
        }
    }()

    /// Whether `member(named:)` can write one for a text with or without placeholders.
    func canWrite(takingArguments: Bool) -> Bool {
        if takingArguments {
            return function != nil || (property != nil && formats)
        }
        return property != nil || (function != nil && formats)
    }

    /// The member under another name, key or table.
    func moved(_ declaration: KeyDeclaration, name: String, key: ByteString, table: String) -> CodeBlock? {
        let member = sources.statement(of: declaration)
        guard let lookup = declaration.lookup, let old = member.name, let keyRange = lookup.literalRange else {
            return nil
        }
        var splices = [Splice(keyRange, SwiftSpelling.literal(key))]
        if name != old.text {
            splices.append(Splice(old.range, ByteString(SymbolScheme.declared(name))))
        }
        if table != declaration.tableName {
            guard let tableRange = lookup.tableRange else { return nil }
            splices.append(Splice(tableRange, SwiftSpelling.literal(ByteString(table))))
        }
        return CodeBlock(of: member.file, in: Removal.extent(of: member), applying: splices)
    }

    /// The member with the entry's text, and the parameters that it had.
    func reworded(_ declaration: KeyDeclaration, as entry: Entry, in table: Table) -> CodeBlock {
        let member = sources.statement(of: declaration)
        let splices = textSplices(in: declaration, for: entry, in: table)
        guard let lines = style.documentation(of: entry, in: table) else {
            return CodeBlock(of: member.file, in: Removal.extent(of: member), applying: splices)
        }
        return CodeBlock(of: member.file, in: member.range, applying: splices).below(lines)
    }

    /// Nil if no member shows how the generator would write it.
    func member(named name: String, for entry: Entry, in table: Table) -> CodeBlock? {
        let types = style.parameterTypes(of: entry.source(in: table.sourceLanguage))
        let fitting = types.isEmpty ? property : function
        guard canWrite(takingArguments: !types.isEmpty),
            let model = fitting ?? property ?? function,
            let call = call(of: model),
            let keyRange = model.lookup?.literalRange,
            case let member = sources.statement(of: model),
            let oldName = member.name
        else { return nil }
        let stem = member.parameters.first.map { String($0.name.text.prefix { !$0.isNumber }) } ?? "p"
        let names = types.indices.map { "\(stem)\($0 + 1)" }
        let parameters = zip(names, types).map { "_ \($0): \($1)" }.joined(separator: ", ")
        let arguments = zip(names, types).map(AccessorStyle.argument).joined(separator: ", ")

        var splices = textSplices(in: model, for: entry, in: table)
        splices.append(Splice(keyRange, SwiftSpelling.literal(entry.key)))
        let passed = values(passedBy: model)
        if let first = passed.first, let last = passed.last, !types.isEmpty {
            splices.append(Splice(first.lowerBound..<last.upperBound, ByteString(arguments)))
        } else {
            let end = passed.last?.upperBound ?? keyRange.upperBound
            splices.append(Splice(keyRange.upperBound..<end, types.isEmpty ? "" : ", \(arguments)"))
        }

        let declared = SymbolScheme.declared(name)
        let code: CodeBlock
        if fitting != nil {
            splices.append(Splice(oldName.range, ByteString(declared)))
            if let list = parameterRange(of: member) {
                splices.append(Splice(list, ByteString(parameters)))
            }
            code = CodeBlock(of: member.file, in: member.range, applying: splices)
        } else {
            let start = member.whole.text.slice(0..<(member.whole.text.find("static ") ?? 0)) + "static"
            let lookup = CodeBlock(of: member.file, in: call.expression.range, applying: splices)
            let value = lookup.text(lineEnding: "\n").trimmed
            let indent = sources.indentUnit(ofFile: set.file) ?? "  "
            code = CodeBlock(
                types.isEmpty
                    ? "\(start) let \(declared) = \(value)"
                    : "\(start) func \(declared)(\(parameters)) -> String {\n\(indent)return \(value)\n}")
        }
        return code.below(style.documentation(of: entry, in: table) ?? [])
    }

    private func textSplices(in declaration: KeyDeclaration, for entry: Entry, in table: Table) -> [Splice] {
        var splices: [Splice] = []
        if let range = declaration.lookup?.defaultRange, declaration.lookup?.defaultText != nil {
            let text = AccessorStyle.summary(of: entry.source(in: table.sourceLanguage), in: table)
            splices.append(Splice(range, SwiftSpelling.literal(text)))
        }
        if let range = declaration.lookup?.commentRange, declaration.lookup?.comment != nil {
            splices.append(Splice(range, SwiftSpelling.literal(entry.comment ?? .empty)))
        }
        return splices
    }

    /// The first member of that kind in which nothing but the known parts is particular to its key.
    private func model(ofKind kind: Declaration.Kind) -> KeyDeclaration? {
        set.declarations.first { declaration in
            let member = sources.statement(of: declaration)
            guard member.kind == kind, let lookup = declaration.lookup, call(of: declaration) != nil else {
                return false
            }
            let known = [lookup.literalRange, lookup.tableRange, lookup.defaultRange, lookup.commentRange]
            let parameters = member.parameters
            return member.whole.stringLiterals.allSatisfy { known.contains($0.range) }
                && (kind == .function) == !parameters.isEmpty
                && values(passedBy: declaration).count == parameters.count
                && parameters.allSatisfy { $0.label.isEmpty && $0.name.text.last?.isNumber == true }
        }
    }

    private func call(of declaration: KeyDeclaration) -> Call? {
        declaration.lookup?.literalRange.flatMap { sources[set.file].expression(in: $0).enclosingArgument?.call }
    }

    /// The values that follow the key, or else those of a format around the lookup.
    private func values(passedBy declaration: KeyDeclaration) -> [Range<Int>] {
        let arguments = call(of: declaration)?.arguments ?? []
        let following = arguments.drop { $0.value.range != declaration.lookup?.literalRange }.dropFirst()
        let own = following.prefix { $0.labelName == nil }.map(\.value.range)
        return own.isEmpty ? declaration.lookup?.argumentRanges ?? [] : own
    }

    private func parameterRange(of member: Declaration) -> Range<Int>? {
        let text = member.file.text
        guard let last = member.parameters.last,
            let open = text.find(byte: .openParen, from: member.name?.range.upperBound ?? 0),
            let close = text.find(byte: .closeParen, from: last.name.range.upperBound)
        else { return nil }
        return open + 1..<close
    }
}
