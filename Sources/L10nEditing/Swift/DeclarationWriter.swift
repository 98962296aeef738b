import L10nModel
import L10nText
import L10nUsage

/// Spells a new declaration like an existing one. Its lines end in LF, and are indented with a tab for each level.
struct DeclarationWriter {
    private let file: SourceFile?
    private let model: Declaration?
    private let modelText: ByteString

    init(project: Project, model: Declaration?) {
        self.model = model
        file = model.map { project.sources[$0.file] }
        modelText =
            model.flatMap { project.sources[$0.file].text?.slice(project.sources[$0.file].members[$0.member].range) }
            ?? .empty
    }

    /// False where the project declares its keys as strings that are already looked up.
    var makesResources: Bool {
        model == nil || modelText.includes("LocalizedStringResource") || modelText.includes("LocalizedStringKey")
    }

    /// `argumentTypes` are those of the values that the first caller passes, where they are known.
    func declaration(
        name: String, key: ByteString, table: String, text: ByteString, comment: ByteString?, argumentTypes: [String?]
    ) throws -> ByteString {
        let placeholders: [Placeholder] = Placeholder.all(in: text).filter { !$0.looksLikeProse }
        if placeholders.isEmpty,
            let copy = copyOfModel(name: name, key: key, table: table, text: text, comment: comment)
        {
            return copy
        }
        let access: String =
            modelText.hasPrefix("public ") ? "public " : modelText.hasPrefix("package ") ? "package " : ""
        let type: String = makesResources ? "LocalizedStringResource" : "String"
        let opening: String = "\(type)(\(makesResources ? "" : "localized: ")\(SwiftSyntax.literal(key))"
        let bundle: String =
            model?.lookup?.bundleRange.flatMap { file?.text?.slice($0) }.map { ", bundle: \($0)" } ?? ""
        let closing: String =
            (table == Table.defaultName ? "" : ", table: \(SwiftSyntax.literal(ByteString(table)))") + bundle + ")"
        guard !placeholders.isEmpty else {
            return "\(access)static let \(SwiftSyntax.name(name)) = \(opening)\(closing)"
        }
        let function = try FormatFunction(text: text)
        let parameters: String = function.parameters.enumerated().map {
            "_ \($1.name): \(argumentTypes.dropFirst($0).first.flatMap { $0 } ?? $1.type)"
        }.joined(separator: ", ")
        return """
            \(access)static func \(SwiftSyntax.name(name))(\(parameters)) -> \(type) {
            \t\(opening), defaultValue: \(function.literal(with: function.parameters.map(\.name)))\(closing)
            }
            """
    }

    private func copyOfModel(name: String, key: ByteString, table: String, text: ByteString, comment: ByteString?)
        -> ByteString?
    {
        guard let model, let file, let source = file.text, let lookup = model.lookup, lookup.form == .whole,
            let keyRange = lookup.literalRange,
            case let member = file.members[model.member], !member.isFunction, !modelText.hasPrefix("@"),
            !modelText.includes("private "),
            file.lookups.count(where: { $0.member == model.member }) == 1,
            lookup.tableRange != nil || lookup.table.name == table
        else { return nil }
        let fields: [(Range<Int>?, ByteString)] = [
            (keyRange, key), (lookup.tableRange, ByteString(table)), (lookup.defaultRange, text),
            (lookup.commentRange, comment ?? .empty),
        ]
        let splices: [Splice] = fields.compactMap { range, value in range.map { Splice($0, SwiftSyntax.literal(value)) }
        }
        return source.excerpt(
            member.range, applying: splices + [Splice(member.nameRange, ByteString(SwiftSyntax.name(name)))])
    }
}

/// A text with placeholders, as the parameters and interpolated literal of a Swift function.
struct FormatFunction {
    private(set) var parameters: [(name: String, type: String)] = []
    /// The text with a hole for each parameter, in order.
    private var template: ByteString = .empty
    private var specifiers: [String?] = []

    init(text: ByteString) throws {
        let placeholders: [Placeholder] = Placeholder.all(in: text).filter { !$0.looksLikeProse }
        let positions: [Int] = placeholders.enumerated().map { $1.position ?? $0 + 1 }
        let types: [Placeholder.ValueType: (name: String, type: String)] = [
            .object: ("text", "String"), .int64: ("count", "Int"), .int32: ("count", "Int32"),
            .double: ("value", "Double"),
        ]
        for position in 0..<(positions.max() ?? 0) {
            guard let index = positions.firstIndex(of: position + 1), case .value(let kind) = placeholders[index].kind,
                let parameter = types[kind]
            else {
                throw L10nError.refusal(
                    "argument \(position + 1) of \(text.quoted) is absent or has no Swift type; use %@, %lld, %d or %f for each"
                )
            }
            let body: String = text.slice(placeholders[index].bodyStart..<placeholders[index].range.upperBound).string
            parameters.append(parameter)
            specifiers.append(["@", "lld", "d", "lf"].contains(body) || kind == .object ? nil : "%" + body)
        }
        let names: [String] = parameters.map(\.name)
        for (index, name) in names.enumerated() where names.count(where: { $0 == name }) > 1 {
            parameters[index].name += "\(index + 1)"
        }
        // Interpolations are passed in the order in which they stand, so a reordered text cannot be the default value.
        let isInOrder: Bool = positions == Array(parameters.indices.map { $0 + 1 })
        template =
            isInOrder
            ? text.applying(placeholders.map { Splice($0.range, ByteString([.hole])) }).replacingAll("%%", with: "%")
            : ByteString(Array(parameters.map { _ in [UInt8.hole] }.joined(separator: [.space])))
    }

    func literal(with arguments: [String]) -> ByteString {
        let holes: [String] = zip(arguments, specifiers).map { "\\(\($0)\($1.map { ", specifier: \"\($0)\"" } ?? ""))" }
        return zip(template.components(separatedBy: .hole), holes + [""]).reduce("\"") {
            $0 + SwiftSyntax.escaped($1.0) + ByteString($1.1)
        } + "\""
    }
}

extension ByteString {
    /// The text of `range` with `splices` applied, without its first line's indentation and with LF line ends.
    func excerpt(_ range: Range<Int>, applying splices: [Splice]) -> ByteString {
        let shifted: [Splice] = splices.map {
            Splice($0.range.lowerBound - range.lowerBound..<$0.range.upperBound - range.lowerBound, $0.text)
        }
        return slice(range).applying(shifted).replacingAll("\r\n", with: "\n").replacingAll(
            "\n" + indentation(at: range.lowerBound), with: "\n")
    }
}
