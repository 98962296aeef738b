import L10nModel
import L10nText

/// The words after a command's name, checked against its options.
struct Arguments {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: [String], for command: Command) throws {
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            guard word.hasPrefix("-"), word != "-" else {
                operands.append(word)
                continue
            }
            let parts = Self.split(word)
            let option = try Self.option(named: parts.name, of: command)
            guard let placeholder = option.placeholder else {
                guard parts.value == nil else { throw L10nError.failure("\(option.name) takes no value") }
                values[option.name] = []
                continue
            }
            var value = parts.value
            // Another option in its place means that the value was forgotten.
            if value == nil, !command.options.contains(where: { $0.name == rest.first }) {
                value = rest.popFirst()
            }
            guard let value else {
                throw L10nError.failure("\(option.name) needs a value: \(option.name) \(placeholder)")
            }
            try add(value, to: option)
        }
        if has(.help) {
            return
        }
        try settleKeyPatterns(for: command)
        guard operands.count >= command.operandCount.lowerBound else {
            throw L10nError.failure("too few arguments; usage: \(command.usage)")
        }
        guard operands.count <= command.operandCount.upperBound else {
            let example = command.examples.first.map { ", as in `\($0)`" } ?? ""
            throw L10nError.failure("too many arguments; usage: \(command.usage)\(example)")
        }
    }

    /// A glob means the same as an operand and after `--match`. No path has a `*`, since the shell expands those.
    private mutating func settleKeyPatterns(for command: Command) throws {
        guard command.options.contains(where: { $0.name == Option.match.name }) else { return }
        guard command.takesPaths else {
            operands += values.removeValue(forKey: Option.match.name) ?? []
            return
        }
        let isGlob = { (operand: String) in operand.contains("*") }
        for pattern in operands.filter(isGlob) {
            try add(pattern, to: .match)
        }
        operands.removeAll(where: isGlob)
    }

    private static func option(named name: String, of command: Command) throws -> Option {
        if let option = command.options.first(where: { $0.name == name || $0.short == name }) {
            return option
        }
        var advice = Suggestion.hint(for: name, among: command.options.map(\.name))
        if advice.isEmpty {
            advice = "; `l10n \(command.name) --help` lists them"
        }
        throw L10nError.failure("`l10n \(command.name)` has no option '\(name)'\(advice)")
    }

    /// Splits a word at its first `=`. It goes by bytes, since a combining mark after it would hide it from `String`.
    static func split(_ word: String) -> (name: String, value: String?) {
        let text = ByteString(word)
        guard let equals = text.find(byte: .equals) else { return (word, nil) }
        return (text.slice(0..<equals).string, text.slice(from: equals + 1).string)
    }

    func has(_ option: Option) -> Bool {
        values[option.name] != nil
    }

    /// The option's value, or the default of a choice that was not given.
    subscript(option: Option) -> String? { values[option.name]?.first ?? option.choices.first }

    func list(_ option: Option) -> [String]? {
        values[option.name]
    }

    private mutating func add(_ value: String, to option: Option) throws {
        switch option.value {
        case .list:
            let items = value.split { $0 == "," || $0.isWhitespace }.map(String.init)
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
                let hint = Suggestion.hint(for: value, among: option.choices)
                throw L10nError.failure(
                    "\(option.name) must be one of \(option.choices.joined(separator: ", "))\(hint)")
            }
        }
    }
}
