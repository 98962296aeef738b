import L10nModel
import L10nText

/// The words after a command's name, checked against its options.
struct Arguments {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: [String], for command: Command) throws {
        var rest: ArraySlice<String> = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            guard word.hasPrefix("-"), word != "-" else {
                operands.append(word)
                continue
            }
            let parts: (name: String, value: String?) = Self.split(word)
            guard let option = command.options.first(where: { $0.name == parts.name || $0.short == parts.name }) else {
                let hint: String = Suggestion.hint(for: parts.name, among: command.options.map(\.name))
                throw L10nError.failure(
                    "`l10n \(command.name)` has no option '\(parts.name)'"
                        + (hint.isEmpty ? "; `l10n \(command.name) --help` lists them" : hint))
            }
            guard let placeholder = option.placeholder else {
                guard parts.value == nil else { throw L10nError.failure("\(option.name) takes no value") }
                values[option.name] = []
                continue
            }
            // Another option in its place means that the value was forgotten.
            guard
                let value = parts.value ?? (command.options.contains { $0.name == rest.first } ? nil : rest.popFirst())
            else {
                throw L10nError.failure("\(option.name) needs a value: \(option.name) \(placeholder)")
            }
            try add(value, to: option)
        }
        guard has(.help) || command.operandCount.contains(operands.count) else {
            throw L10nError.failure(
                "too \(operands.count < command.operandCount.lowerBound ? "few" : "many") arguments; usage: \(command.usage)"
            )
        }
    }

    /// At the first `=`, by bytes, since a combining mark after it would hide it from `String`.
    static func split(_ word: String) -> (name: String, value: String?) {
        let text = ByteString(word)
        guard let equals = text.find(byte: .equals) else { return (word, nil) }
        return (text.slice(0..<equals).string, text.slice(from: equals + 1).string)
    }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    /// For a choice, its default if it was not given.
    subscript(option: Option) -> String? { values[option.name]?.first ?? option.choices.first }

    func list(_ option: Option) -> [String]? { values[option.name] }

    private mutating func add(_ value: String, to option: Option) throws {
        switch option.value {
        case .list:
            let items: [String] = value.split { $0 == "," || $0.isWhitespace }.map(String.init)
            guard !items.isEmpty else {
                throw L10nError.failure("\(option.name) is empty; give it a value, or leave it out")
            }
            values[option.name, default: []] += items
        case .repeatedText:
            values[option.name, default: []].append(value)
        default:
            guard values.updateValue([value], forKey: option.name) == nil else {
                throw L10nError.failure("\(option.name) is given twice; keep one")
            }
            if case .path = option.value, value.isEmpty {
                throw L10nError.failure("\(option.name) is empty; give it a path")
            }
            guard option.choices.isEmpty || option.choices.contains(value) else {
                throw L10nError.failure(
                    "\(option.name) must be one of \(option.choices.joined(separator: ", "))\(Suggestion.hint(for: value, among: option.choices))"
                )
            }
        }
    }
}
