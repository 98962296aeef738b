import L10nModel
import L10nText

/// The splices that give a lookup in Objective-C another key or another table.
enum ObjectiveCEdits {
    /// `range` is a literal, or the `nil` of a table. A plain C string stays one.
    static func splice(replacing range: Range<Int>, by text: ByteString, in file: SourceFile) -> Splice {
        let isPlain = file.text?[range.lowerBound] == .quote
        return Splice(range, (isPlain ? "" : "@") + quoted(text))
    }

    static func splices(naming table: String, in lookup: Lookup, file: SourceFile) throws -> [Splice] {
        if let range = lookup.tableRange {
            return [splice(replacing: range, by: ByteString(table), in: file)]
        }
        let macro: ByteString = "NSLocalizedString"
        let nameEnd = lookup.callee.offset + macro.count
        guard let text = file.text, text.has(macro, at: lookup.callee.offset), !text[nameEnd].isNamePart,
            let comment = lookup.commentRange
        else {
            let reason =
                lookup.calledWrapper.map { "\($0) chooses the table" }
                ?? "this call cannot name a table for this key alone"
            throw L10nError.refusal(
                "\(reason); use NSLocalizedStringFromTable here", at: file.location(lookup.position))
        }
        return [
            Splice(at: nameEnd, "FromTable"), Splice(at: comment.lowerBound, "@" + quoted(ByteString(table)) + ", "),
        ]
    }

    private static func quoted(_ text: ByteString) -> ByteString {
        let escapes: [UInt8: ByteString] = [
            .quote: "\\\"", .backslash: "\\\\", .newline: "\\n", .carriageReturn: "\\r", .tab: "\\t",
        ]
        let escaped = text.flatMap { escapes[$0] ?? ByteString([$0]) }
        return "\"" + ByteString(escaped) + "\""
    }
}
