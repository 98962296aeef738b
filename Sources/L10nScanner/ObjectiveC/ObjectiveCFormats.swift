import L10nModel
import L10nText

/// What a message such as `stringWithFormat:` passes to the text that a lookup gives.
enum ObjectiveCFormats {
    private static let selectors: Set<ByteString> = [
        "stringWithFormat:", "localizedStringWithFormat:", "initWithFormat:", "appendFormat:",
        "stringByAppendingFormat:",
    ]
    private static let integers: Set<ByteString> = ["int", "long", "unsigned", "NSInteger", "NSUInteger"]
    private static let fractions: Set<ByteString> = ["double", "float", "CGFloat"]

    static func note(useOf text: Range<Int>, in lookup: inout Lookup, file: ObjectiveCFile) {
        guard file.isMark(.colon, at: text.lowerBound - 1), file.spelling(text.lowerBound - 2).hasSuffix("Format"),
            let message = file.parent(text.lowerBound).flatMap(file.message(openedAt:)),
            selectors.contains(message.name),
            message[1] == text
        else { return }
        // A last `nil` is a habit from other lists, and a macro's own values are not in sight.
        let isOpen =
            message.values.last.map { file.isNil($0) || file.spelling($0.upperBound - 1) == "__VA_ARGS__" } == true
        // Each branch of an `#if` may have values of its own.
        guard !isOpen, !file.text.slice(file.range(of: message.whole)).includes("\n#") else { return }
        let types = message.values.map { type(of: $0, in: file) }
        lookup.argumentCount = types.count
        lookup.argumentTypes = types.contains { $0 != nil } ? types : []
    }

    /// Only a literal or a cast tells it.
    private static func type(of value: Range<Int>, in file: ObjectiveCFile) -> Placeholder.ValueType? {
        guard let first = value.first else { return nil }
        let parts = file.outermost(in: value)
        if file.spelling(first).first == .at, parts.count <= 2 {
            return .object
        }
        if file.kind(first) == .number, parts.count == 1, file.spelling(first) != "0" {
            return file.spelling(first).includes(byte: .dot) ? .double : .int64
        }
        let hasOperator = parts.dropFirst().contains {
            file.kind($0) != .name && file.partner($0) == nil && !file.isMark(.dot, at: $0)
        }
        guard file.isMark(.openParen, at: first), parts.count > 1, !hasOperator, let cast = file.contents(of: first),
            !cast.isEmpty
        else { return nil }
        let words = cast.map(file.spelling)
        return words.allSatisfy(integers.contains) ? .int64 : words.allSatisfy(fractions.contains) ? .double : nil
    }
}
