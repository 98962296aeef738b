import L10nModel

/// Literals that UIKit, AppKit or SwiftUI show without looking them up.
extension SwiftScanner {
    mutating func recognizeDisplayedArguments(_ labels: [String], at callee: Int) {
        for (place, argument) in tokens.arguments(callee + 1).enumerated()
        where (place == 0 || argument.label != nil) && labels.contains(tokens.label(of: argument)) {
            recordDisplayedText(in: argument.value)
        }
    }

    mutating func recognizeDisplayedAssignment(_ property: DisplayedProperty, at name: Int) {
        let value: Range<Int> = name + 2..<max(name + 2, tokens.statementEnd(from: name))
        guard value.contains(where: { tokens[$0].kind == .string }), property == .always || isOnView(name) else {
            return
        }
        recordDisplayedText(in: value)
    }

    /// Records the first literal with words in each value that the expression can have.
    mutating func recordDisplayedText(in range: Range<Int>) {
        guard !context.isInPreview, range.contains(where: { tokens[$0].kind == .string }) else { return }
        for option in alternatives(in: range) {
            let literals: [Range<Int>] = tokens.split(option, at: .plus).map(withoutDressing).filter(tokens.isString)
            guard let string = literals.first(where: { tokens.stringValue($0.lowerBound).hasWords })?.lowerBound else {
                continue
            }
            let holes: [Interpolation] = interpolations(of: string)
            file.displayedTexts.append(
                DisplayedText(
                    text: tokens.stringValue(string), position: tokens.position(string), range: tokens[string].range,
                    interpolations: holes))
        }
    }

    private func alternatives(in range: Range<Int>) -> [Range<Int>] {
        let isArray: Bool =
            tokens[range.lowerBound].kind == .openBracket && tokens.after(range.lowerBound) == range.upperBound
        return isArray
            ? tokens.split(tokens.inside(range.lowerBound), at: .comma)
            : branches(of: range).flatMap { tokens.split($0, at: .coalesce) }
    }

    /// The literal in `String(format: "…", n)`, `NSAttributedString(string: "…")` or `"…".uppercased()`.
    private func withoutDressing(_ range: Range<Int>) -> Range<Int> {
        let first: Int = range.lowerBound
        if tokens[first].kind == .string {
            let member: Int = tokens.after(first) + 1
            let changesCase: Bool =
                ["uppercased", "lowercased", "capitalized"].contains(tokens.name(member))
                && member + 3 >= range.upperBound
            return changesCase ? first..<member - 1 : range
        }
        let isFormat: Bool = tokens.spells(first, "String") && tokens.spells(first + 2, "format")
        guard isFormat || (tokens.spells(first, "NSAttributedString") && tokens.spells(first + 2, "string")) else {
            return range
        }
        return tokens.arguments(first + 1).first?.value ?? range
    }

    private mutating func isOnView(_ property: Int) -> Bool {
        let receiver: Int = tokens[property - 2].kind == .postfix ? property - 3 : property - 2
        guard tokens[property - 1].kind == .dot, tokens[receiver].keyword != .selfValue else {
            // A view controller's own `title`.
            guard tokens.spells(property, "title"), let scope = context.scope.map({ file.scopes[$0] }) else {
                return false
            }
            return (scope.inherited + [scope.name]).contains { $0.hasSuffix("ViewController") }
                && !declaresLocally(property)
        }
        let name: String = tokens.name(receiver).lowercased()
        if name == "configuration", tokens[receiver - 1].kind == .dot {
            return tokens.name(receiver - 2).lowercased().hasSuffix("button")
        }
        if KnownAPIs.viewNameEndings.contains(where: name.hasSuffix) {
            return !name.hasSuffix("review") && !tokens.spells(property, "body")
        }
        guard tokens[receiver - 1].kind != .dot, let keyword = binding(of: receiver) else { return false }
        return (keyword..<tokens.statementEnd(from: keyword)).prefix(8).contains {
            KnownAPIs.contentMakers.contains(tokens.name($0))
        }
    }

    private func declaresLocally(_ name: Int) -> Bool {
        guard tokens[name - 1].kind != .dot, let start = context.member?.range.lowerBound, start < name else {
            return false
        }
        return (max(start, name - 2_000)..<name).contains {
            (tokens[$0].keyword == .let || tokens[$0].keyword == .var) && tokens[$0 + 1].hash == tokens[name].hash
        }
    }
}
