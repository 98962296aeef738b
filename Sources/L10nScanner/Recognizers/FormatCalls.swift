import L10nModel
import L10nSyntax

/// `String(format:)` and `localizedStringWithFormat`, which show what arguments a text is given.
package enum FormatCalls {
    /// Tells the lookup what becomes of `text`, its result.
    static func note(useOf text: Expression, in lookup: inout Lookup, context: DeclarationContext) {
        guard let call = call(takingFirst: text), isFormat(call) else {
            lookup.isShownUnformatted = DisplayedTexts.shows(text, in: context)
            if lookup.isShownUnformatted {
                lookup.argumentCount = 0
            }
            return
        }
        let values = call.arguments.dropFirst().filter { $0.label != "locale" }
        lookup.isFormattedWithoutLocale = call.callee.spells("String") && call.argument("locale") == nil
        guard !call.hasGenericArguments, values.allSatisfy({ $0.labelName == nil }) else { return }
        note(arguments: values.map(\.value), in: &lookup)
    }

    package static func note(arguments: [Expression], in lookup: inout Lookup) {
        lookup.argumentCount = arguments.count
        lookup.argumentRanges = arguments.map(\.range)
    }

    /// `text` with the calls around it that only fill in its placeholders or turn it into a string.
    static func outermost(around text: Expression) -> Expression {
        guard let call = call(takingFirst: text), isFormat(call) || call.firstLabel?.spells("localized") == true else {
            return text
        }
        return outermost(around: call.expression)
    }

    package static func isFormat(_ call: Call) -> Bool {
        call.callee.spells("localizedStringWithFormat")
            || (call.callee.spells("String") && call.firstLabel?.spells("format") == true)
    }

    private static func call(takingFirst value: Expression) -> Call? {
        value.enclosingArgument.flatMap { $0.isFirst ? $0.call : nil }
    }
}
