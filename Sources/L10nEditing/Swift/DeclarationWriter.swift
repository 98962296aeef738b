import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// The type of the value that a declaration gives.
enum KeyValueType {
    case resource
    /// SwiftUI's `LocalizedStringKey`, which only a view can look up.
    case viewKey
    /// Text that is looked up already.
    case string

    var name: String {
        switch self {
        case .resource: "LocalizedStringResource"
        case .viewKey: "LocalizedStringKey"
        case .string: "String"
        }
    }

    init(of member: Declaration) {
        var type = member.type
        if type == nil, let name = member.initialValue?.firstName {
            type = name.chain.last.isInitializer ? name : name.chain.last
        }
        if type?.spells("LocalizedStringResource") == true {
            self = .resource
        } else if type?.spells("LocalizedStringKey") == true {
            self = .viewKey
        } else {
            self = .string
        }
    }
}

/// Spells a new declaration like an existing one.
struct DeclarationWriter {
    struct Request {
        let name: String
        let key: ByteString
        let table: String
        let text: ByteString
        let comment: ByteString?
        /// The values that the first caller passes.
        let arguments: [HardcodedLiteral.Argument]
        /// Whether that caller is not the main actor's, while the declaration would be.
        let isNonisolated: Bool
        /// Whether that caller must be able to make a `String` of it.
        let needsString: Bool
    }

    let model: KeyDeclaration?
    let spot: InsertionSpot
    let sources: OpenSources

    func declaration(_ request: Request) throws -> (code: CodeBlock, type: KeyValueType) {
        let function = try FormatFunction(text: request.text, values: request.arguments.map(\.code))
        let modelType = model.map { KeyValueType(of: sources.statement(of: $0)) } ?? .resource
        if function.parameters.isEmpty, modelType != .viewKey || !request.needsString, let copy = copyOfModel(request) {
            return (copy, modelType)
        }
        let available = model.map { sources.limits.lookups(in: sources.project.sources[$0.file]) } ?? .resource
        let isString = modelType == .string || (modelType == .viewKey && available != .resource)
        let valueType: KeyValueType = isString ? .string : .resource
        let type = valueType.name
        let lookup =
            isString && available == .foundation
            ? try oldLookup(for: request, function: function)
            : "\(type)(\(try lookupArguments(for: request, giving: valueType, function: function)))"
        let start = "\(spot.accessModifier)\(request.isNonisolated ? "nonisolated " : "")static"
        let name = SwiftSpelling.name(request.name)
        guard !function.parameters.isEmpty else { return (CodeBlock("\(start) let \(name) = \(lookup)"), valueType) }

        let parameters = function.parameters.enumerated().map { index, parameter in
            "_ \(parameter.name): \(request.arguments.dropFirst(index).first?.type ?? parameter.type)"
        }
        let code: ByteString = """
            \(start) func \(name)(\(parameters.joined(separator: ", "))) -> \(type) {
            \(spot.indent)\(lookup)
            }
            """
        return (CodeBlock(code), valueType)
    }

    private func oldLookup(for request: Request, function: FormatFunction) throws -> ByteString {
        guard let model else { return .empty }
        let home = LookupWriter.Home(table: request.table, bundle: try bundleOfModel())
        return try LookupWriter(file: model.file, at: model.location, sources: sources)
            .formatted(key: request.key, from: home, values: function.parameters.map { ByteString($0.name) })
    }

    /// The arguments of the lookup, without their parentheses.
    private func lookupArguments(for request: Request, giving type: KeyValueType, function: FormatFunction) throws
        -> String
    {
        let key = SwiftSpelling.literal(request.key)
        var arguments = [type == .string ? "localized: \(key)" : "\(key)"]
        if !function.parameters.isEmpty {
            arguments.append("defaultValue: \(function.literal(with: function.parameters.map(\.name)))")
        }
        if request.table != Table.defaultName {
            arguments.append("table: \(SwiftSpelling.literal(ByteString(request.table)))")
        }
        if let bundle = try bundleOfModel() {
            arguments.append("bundle: \(bundle)")
        }
        if model?.lookup?.commentRange != nil, let comment = request.comment {
            arguments.append("comment: \(SwiftSpelling.literal(comment))")
        }
        return arguments.joined(separator: ", ")
    }

    private func bundleOfModel() throws -> ByteString? {
        guard let model, let range = model.lookup?.bundleRange else { return nil }
        let bundle = sources[model.file].expression(in: range)
        if let obstacle = spot.obstacle(toCopying: bundle, from: model) {
            throw L10nError.refusal(
                "the bundle of \(model.name) cannot be named in the new declaration: \(obstacle.message)",
                at: obstacle.location)
        }
        return bundle.text
    }

    private func copyOfModel(_ request: Request) -> CodeBlock? {
        guard let model, let lookup = model.lookup, let keyRange = lookup.literalRange else { return nil }
        guard lookup.form == .whole, (lookup.argumentCount ?? 0) == 0 else { return nil }
        guard lookup.tableRange != nil || lookup.table.name == request.table else { return nil }
        let member = sources.statement(of: model)
        guard let name = member.name, Self.isPlainProperty(member) else { return nil }
        guard spot.obstacle(toCopying: member.whole, from: model) == nil else { return nil }

        var splices = [Splice(keyRange, SwiftSpelling.literal(request.key))]
        func replace(_ range: Range<Int>?, with value: ByteString) {
            if let range {
                splices.append(Splice(range, SwiftSpelling.literal(value)))
            }
        }
        replace(lookup.tableRange, with: ByteString(request.table))
        replace(lookup.defaultRange, with: request.text)
        replace(lookup.commentRange, with: request.comment ?? .empty)

        // Any other literal, such as a second key, belongs to the model alone.
        var knownRanges = splices.map(\.range)
        if let bundle = lookup.bundleRange {
            knownRanges.append(bundle)
        }
        for literal in member.whole.stringLiterals {
            guard knownRanges.contains(where: { $0.contains(literal.range.lowerBound) }) else { return nil }
        }
        splices.append(Splice(name.range, ByteString(SwiftSpelling.name(request.name))))
        splices += spot.accessSplices(for: member)
        if request.isNonisolated, !member.whole.text.includes("nonisolated ") {
            // The app's own helper would be the main actor's.
            guard lookup.calledWrapper == nil, let start = member.whole.text.find("static ") else { return nil }
            splices.append(Splice(at: member.whole.range.lowerBound + start, "nonisolated "))
        }
        return CodeBlock(of: member.file, in: member.range, applying: splices)
    }

    private static func isPlainProperty(_ member: Declaration) -> Bool {
        member.kind == .property && member.attributes.isEmpty && member.access != .private
            && member.file.comments(in: member.range).isEmpty
    }
}

extension InsertionSpot {
    /// Spells out the access that a member has only from its extension.
    func accessSplices(for member: Declaration) -> [Splice] {
        guard member.modifiers.isDisjoint(with: .access), !accessModifier.isEmpty else { return [] }
        return [Splice(at: member.modifiersStart, ByteString(accessModifier))]
    }
}
