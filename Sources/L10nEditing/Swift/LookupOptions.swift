import L10nSyntax
import L10nText

/// Where Apple's lookups take a table and a bundle.
enum LookupOptions {
    enum Option {
        case table, bundle
    }

    /// The label of the table's argument, by callee. Any other callee, such as `Button`, takes neither.
    private static let tableLabels: [String: String] = [
        "Text": "tableName", "NSLocalizedString": "tableName", "String": "table", "AttributedString": "table",
        "NSAttributedString": "table",
        "LocalizedStringResource": "table",
    ]

    /// The splice that adds the option to a call; nil for a call that does not take it.
    static func splice(adding value: ByteString, as option: Option, to call: Call) -> Splice? {
        let callee = call.callee.isInitializer ? call.callee.qualifier : call.callee
        guard let callee, let tableLabel = tableLabels[callee.text] else { return nil }
        guard call.firstLabel?.spells("stringLiteral") != true else { return nil }
        var label = tableLabel
        var earlierLabels = ["defaultValue", "options"]
        if option == .bundle {
            label = "bundle"
            earlierLabels.append(tableLabel)
        }
        let previous = call.arguments.last { earlierLabels.contains($0.label) } ?? call.arguments.first
        return previous?.splice(addingAfter: "\(label): \(value)")
    }

    /// Whether a `String` can take each interpolation of a literal, as it cannot an image or a running timer.
    static func takesOnlyValues(_ literal: Expression) -> Bool {
        let interpolations = literal.stringLiteral?.interpolations ?? []
        return interpolations.allSatisfy { hole in
            guard hole.arguments.first?.labelName == nil else { return false }
            guard !["Text", "Image"].contains(hole.expression.firstName?.text ?? "") else { return false }
            return hole.arguments.dropFirst().allSatisfy { ["specifier", "format"].contains($0.label) }
        }
    }
}

extension Argument {
    /// Adds the next argument, on a line of its own if this one has one.
    func splice(addingAfter next: ByteString) -> Splice {
        let text = value.file.text
        let start = (labelName?.range ?? value.range).lowerBound
        let gap = text.startsLine(at: start) ? text.lineEnding + text.indentation(at: start) : " "
        return Splice(at: value.range.upperBound, "," + gap + next)
    }
}
