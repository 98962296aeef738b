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

    init(of member: Declaration) {
        let type: Name? =
            member.type ?? member.initialValue?.firstName.map { $0.chain.last.isInitializer ? $0 : $0.chain.last }
        self =
            type?.spells("LocalizedStringResource") == true
            ? .resource : type?.spells("LocalizedStringKey") == true ? .viewKey : .string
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
        /// Those of the values that the first caller passes, where they are known.
        let argumentTypes: [String?]
        /// Whether that caller must be able to make a `String` of it.
        let needsString: Bool
    }

    let model: KeyDeclaration?
    let spot: InsertionSpot
    let sources: OpenSources

    func declaration(_ request: Request) throws -> (code: CodeBlock, type: KeyValueType) {
        let function = try FormatFunction(text: request.text)
        let modelType: KeyValueType = model.map { KeyValueType(of: sources.statement(of: $0)) } ?? .resource
        if function.parameters.isEmpty, modelType != .viewKey || !request.needsString, let copy = copyOfModel(request) {
            return (copy, modelType)
        }
        let isString: Bool = modelType == .string
        let type: String = isString ? "String" : "LocalizedStringResource"
        let name: String = SwiftSpelling.name(request.name)
        let opening = "\(type)(\(isString ? "localized: " : "")\(SwiftSpelling.literal(request.key))"
        let closing: String =
            (request.table == Table.defaultName ? "" : ", table: \(SwiftSpelling.literal(ByteString(request.table)))")
            + (try bundleArgument())
            + (model?.lookup?.commentRange == nil
                ? "" : request.comment.map { ", comment: \(SwiftSpelling.literal($0))" } ?? "") + ")"
        let parameters: String = function.parameters.enumerated().map {
            "_ \($1.name): \(request.argumentTypes.dropFirst($0).first.flatMap { $0 } ?? $1.type)"
        }.joined(separator: ", ")
        let code: ByteString =
            parameters.isEmpty
            ? "\(spot.accessModifier)static let \(name) = \(opening)\(closing)"
            : """
            \(spot.accessModifier)static func \(name)(\(parameters)) -> \(type) {
            \(spot.indent)\(opening), defaultValue: \(function.literal(with: function.parameters.map(\.name)))\(closing)
            }
            """
        return (CodeBlock(code), isString ? .string : .resource)
    }

    private func bundleArgument() throws -> String {
        guard let model, let range = model.lookup?.bundleRange else { return "" }
        let bundle: Expression = sources[model.file].expression(in: range)
        if let obstacle = spot.obstacle(toCopying: bundle, from: model) {
            throw L10nError.refusal(
                "the bundle of \(model.name) cannot be named in the new declaration: \(obstacle.message)",
                at: obstacle.location)
        }
        return ", bundle: \(bundle.text)"
    }

    private func copyOfModel(_ request: Request) -> CodeBlock? {
        guard let model, let lookup = model.lookup, lookup.form == .whole, let keyRange = lookup.literalRange,
            case let member = sources.statement(of: model), let name = member.name, member.kind == .property,
            member.attributes.isEmpty,
            member.access != .private, lookup.argumentCount ?? 0 == 0,
            lookup.tableRange != nil || lookup.table.name == request.table,
            member.file.comments(in: member.range).isEmpty, spot.obstacle(toCopying: member.whole, from: model) == nil
        else { return nil }
        let fields: [(range: Range<Int>?, value: ByteString)] = [
            (keyRange, request.key), (lookup.tableRange, ByteString(request.table)),
            (lookup.defaultRange, request.text), (lookup.commentRange, request.comment ?? .empty),
        ]
        let splices: [Splice] = fields.compactMap { field in
            field.range.map { Splice($0, SwiftSpelling.literal(field.value)) }
        }
        // Any other literal, such as a second key, belongs to the model alone.
        guard
            member.whole.stringLiterals.allSatisfy({ literal in
                (splices.map(\.range) + [lookup.bundleRange ?? 0..<0]).contains {
                    $0.contains(literal.range.lowerBound)
                }
            })
        else { return nil }
        return CodeBlock(
            of: member.file, in: member.range,
            applying: splices + [Splice(name.range, ByteString(SwiftSpelling.name(request.name)))]
                + spot.accessSplices(for: member))
    }
}

extension InsertionSpot {
    /// Spells out the access that a member has only from its extension.
    func accessSplices(for member: Declaration) -> [Splice] {
        member.modifiers.isDisjoint(with: .access) && !accessModifier.isEmpty
            ? [Splice(at: member.modifiersStart, ByteString(accessModifier))] : []
    }
}
