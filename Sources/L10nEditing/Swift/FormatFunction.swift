import L10nModel
import L10nText

/// A text with placeholders, as the parameters and interpolated literal of a Swift function.
struct FormatFunction {
    private(set) var parameters: [(name: String, type: String)] = []
    /// The text with a hole for each parameter, in order.
    private var template: ByteString = .empty
    private var specifiers: [String?] = []

    private static let parametersByType: [Placeholder.ValueType: (name: String, type: String)] = [
        .object: ("text", "String"),
        .int64: ("count", "Int"),
        .int32: ("count", "Int32"),
        .double: ("value", "Double"),
    ]

    /// A parameter is named after its value, where that is given and ends in a name.
    init(text: ByteString, values: [ByteString] = []) throws {
        let placeholders = Placeholder.all(in: text).filter { !$0.looksLikeProse }
        let positions = placeholders.enumerated().map { index, placeholder in placeholder.position ?? index + 1 }
        for position in stride(from: 1, through: positions.max() ?? 0, by: 1) {
            guard let index = positions.firstIndex(of: position),
                case .value(let type) = placeholders[index].kind,
                let parameter = Self.parametersByType[type]
            else {
                throw L10nError.refusal(
                    "argument \(position) of \(text.quoted) is absent or has no Swift type; "
                        + "use %@, %lld, %d or %f for each")
            }
            let body = text.slice(placeholders[index].bodyStart..<placeholders[index].range.upperBound).string
            let isImplied = type == .object || ["@", "lld", "d", "lf"].contains(body)
            parameters.append(
                (values.dropFirst(position - 1).first.flatMap(Self.name) ?? parameter.name, parameter.type))
            specifiers.append(isImplied ? nil : "%" + body)
        }
        numberRepeatedNames()

        // Interpolations are passed in the order in which they stand, so a reordered text cannot be the default value.
        let hole = ByteString([.hole])
        if positions == parameters.indices.map({ $0 + 1 }) {
            template = text.applying(placeholders.map { Splice($0.range, hole) }).replacingAll("%%", with: "%")
        } else {
            template = parameters.map { _ in hole }.joined(by: " ")
        }
    }

    /// The `title` of `gift.title` and of `String(gift.title)`.
    private static func name(of value: ByteString) -> String? {
        let inner = value.hasPrefix("String(") ? value.string.dropLast() : value.string[...]
        let name = String(inner.reversed().prefix { $0.isASCII && ($0.isLetter || $0.isNumber) }.reversed())
        let isTelling =
            name.count > 1 && name.first?.isLowercase == true && !["rawValue", "description", "self"].contains(name)
        return isTelling && SwiftSpelling.name(name) == name ? name : nil
    }

    private mutating func numberRepeatedNames() {
        let names = parameters.map(\.name)
        for (index, name) in names.enumerated() where names.count(where: { $0 == name }) > 1 {
            parameters[index].name += "\(index + 1)"
        }
    }

    func literal(with arguments: [String]) -> ByteString {
        let interpolations = zip(arguments, specifiers).map { argument, specifier in
            guard let specifier else { return "\\(\(argument))" }
            return "\\(\(argument), specifier: \"\(specifier)\")"
        }
        var literal: ByteString = "\""
        for (words, interpolation) in zip(template.components(separatedBy: .hole), interpolations + [""]) {
            literal = literal + SwiftSpelling.escaped(words) + ByteString(interpolation)
        }
        return literal + "\""
    }
}
