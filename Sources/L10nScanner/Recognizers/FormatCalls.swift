import L10nSyntax

/// `String(format:)` and `localizedStringWithFormat`, which show how many arguments a text is given.
enum FormatCalls {
    /// Nil unless `text` is the format of such a call, and its arguments can be counted.
    static func argumentCount(passedWith text: Expression) -> Int? {
        guard let call = call(takingFirst: text), isFormat(call), !call.hasGenericArguments else { return nil }
        let values: [Argument] = call.arguments.dropFirst().filter { $0.label != "locale" }
        return values.allSatisfy { $0.labelName == nil } ? values.count : nil
    }

    /// `text` with the calls around it that only fill in its placeholders or turn it into a string.
    static func outermost(around text: Expression) -> Expression {
        guard let call = call(takingFirst: text), isFormat(call) || call.firstLabel?.spells("localized") == true else {
            return text
        }
        return outermost(around: call.expression)
    }

    static func isFormat(_ call: Call) -> Bool {
        call.callee.spells("localizedStringWithFormat")
            || (call.callee.spells("String") && call.firstLabel?.spells("format") == true)
    }

    private static func call(takingFirst value: Expression) -> Call? {
        value.enclosingArgument.flatMap { $0.isFirst ? $0.call : nil }
    }
}
