import L10nModel
import L10nText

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
            $0 + SwiftSpelling.escaped($1.0) + ByteString($1.1)
        } + "\""
    }
}
