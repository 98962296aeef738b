import L10nSyntax
import L10nText

/// Where Apple's lookups take a table and a bundle.
enum LookupOptions {
    enum Option {
        case table, bundle
    }

    /// By callee. Any other, such as `Button`, takes neither.
    private static let tableLabels: [String: String] = [
        "Text": "tableName", "NSLocalizedString": "tableName", "String": "table", "AttributedString": "table",
        "NSAttributedString": "table",
        "LocalizedStringResource": "table",
    ]

    /// Nil for a call that does not take it.
    static func splice(adding value: ByteString, as option: Option, to call: Call) -> Splice? {
        guard
            let tableLabel = tableLabels[(call.callee.isInitializer ? call.callee.qualifier : call.callee)?.text ?? ""],
            call.firstLabel?.spells("stringLiteral") != true
        else { return nil }
        let earlier: [String] = ["defaultValue", "options"] + (option == .bundle ? [tableLabel] : [])
        let last: Argument? = call.arguments.last { earlier.contains($0.label) } ?? call.arguments.first
        return last?.splice(addingAfter: "\(option == .table ? tableLabel : "bundle"): \(value)")
    }

    /// Whether a `String` can take each interpolation of a literal, as it cannot an image or a running timer.
    static func takesOnlyValues(_ literal: Expression) -> Bool {
        literal.stringLiteral?.interpolations.allSatisfy { hole in
            hole.arguments.dropFirst().allSatisfy { ["specifier", "format"].contains($0.label) }
                && hole.arguments.first?.labelName == nil
                && !["Text", "Image"].contains(hole.expression.firstName?.text ?? "")
        } ?? true
    }
}

extension Argument {
    /// One that has a line to itself gets a neighbour that has one too.
    func splice(addingAfter next: ByteString) -> Splice {
        let (text, start): (ByteString, Int) = (value.file.text, (labelName?.range ?? value.range).lowerBound)
        return Splice(
            at: value.range.upperBound,
            "," + (text.startsLine(at: start) ? text.lineEnding + text.indentation(at: start) : " ") + next)
    }
}
