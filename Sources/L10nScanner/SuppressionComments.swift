import L10nModel
import L10nText

/// Reads `// l10n:disable:next rule - reason` and its kin, as SwiftLint spells them.
enum SuppressionComments {
    /// Each command is the text after `l10n:`.
    static func suppressions(from commands: [(text: ByteString, line: Int)]) -> [Suppression] {
        var found: [Suppression] = []
        var disabledSince: [String: Int] = [:]
        var exceptions: [String] = []
        for (text, line) in commands {
            let words = text.string.split { $0.isWhitespace || $0 == "," }.prefix { $0 != "-" && $0 != "--" }
                .map(String.init)
            let offsets = ["disable:previous": -1, "disable:this": 0, "disable:next": 1]
            for rule in words.count > 1 ? Array(words.dropFirst()) : ["all"] {
                if let offset = words.first.flatMap({ offsets[$0] }) {
                    found.append(Suppression(rule: rule, lines: line + offset...line + offset))
                } else if words.first == "disable" {
                    if rule == "all", !exceptions.isEmpty, let start = disabledSince.removeValue(forKey: rule) {
                        found.append(Suppression(rule: rule, lines: start...line, exceptions: exceptions))
                        exceptions = []
                    }
                    disabledSince[rule] = disabledSince[rule] ?? line
                } else if words.first == "enable" {
                    for (open, start) in disabledSince where open == rule || rule == "all" || open == "all" {
                        found.append(Suppression(rule: open, lines: start...line, exceptions: exceptions))
                        disabledSince[open] = open == rule || rule == "all" ? nil : line
                    }
                    exceptions = disabledSince["all"] == nil ? [] : exceptions + [rule]
                }
            }
        }
        return found
            + disabledSince.map { Suppression(rule: $0.key, lines: $0.value...Int.max, exceptions: exceptions) }
    }
}
