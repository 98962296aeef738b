import Foundation
import L10nText

/// A seeded app whose live and dead keys are known. Its Swift can be spelled plainly, or with comments, line breaks,
/// strings and `#if` that change nothing about it.
struct RandomApp {
    /// Each as `section.element`, in the feature `cart`.
    private(set) var live: [String] = ["row.total"]
    private(set) var dead: [String] = ["row.promo"]
    private(set) var liveCases = ["one", "two"]
    private(set) var deadCases: [String] = []
    /// In a template, `·` is a gap inside a statement, `¶` one between members, `§` one between statements, and
    /// `«…»` a part that may stand under a condition which always holds.
    private var templates: [String: String] = [:]

    init(seed: Int) {
        var dice = Dice(seed: seed)
        for name in ["row.tax", "row.class", "head.title", "head.note", "foot.help"] where dice.below(4) > 0 {
            if dice.below(2) == 0 { live.append(name) } else { dead.append(name) }
        }
        for name in ["three", "four"] {
            if dice.below(2) == 0 { liveCases.append(name) } else { deadCases.append(name) }
        }
        var uses: [String] = []
        let sections = ["row", "head", "foot"].map { section in
            let members = (live + dead).filter { $0.hasPrefix(section) }.shuffled(using: &dice).map { key in
                let (name, shape) = (String(key.dropFirst(section.count + 1)), dice.below(3))
                let value = "LocalizedStringResource(·\"cart.\(key)\"·, ·table: \"Cart\"·)"
                if live.contains(key) {
                    uses.append(
                        "§\n«_ = Text(·L10nKey·.Cart·.\(section.capitalized)·.\(name)\(shape == 2 ? "()" : "")·)»\n")
                }
                let type = "LocalizedStringResource"
                let head = ["let `\(name)` = ·", "var `\(name)`: \(type) { ·", "func `\(name)`() -> \(type) { return "]
                return "¶\n«static \(head[shape])\(value)\(shape == 0 ? "" : "· }")»\n"
            }
            return members.isEmpty ? "" : "enum \(section.capitalized) {\n\(members.joined())¶\n}\n"
        }
        let cases = (liveCases + deadCases).shuffled(using: &dice).map { "\($0) = ·\"old.list.\($0)\"" }
        templates = [
            "L10nKey.swift": "enum L10nKey {}\n",
            Sandbox.keys: "extension L10nKey {\nenum Cart {\n\(sections.joined())}\n}\n",
            "OldKey.swift": """
            enum OldKey: String {
            case \(cases.joined(separator: dice.pick(["·, ·", "\ncase ", "; case "])))
            ¶
            var text: String { NSLocalizedString(·rawValue·, comment: "") }
            }

            """,
            Sandbox.view: """
            func showCart(label: Label) {
            \(uses.joined())\(liveCases.map { "_ = OldKey·.\($0)·.text\n" }.joined())§
            «label.text = ·"Thank you"»
            §
            _ = Text(·"Pay now"·)
            }

            """,
        ]
    }

    func sandbox(noise seed: Int?) throws -> Sandbox {
        var dice = Dice(seed: seed ?? 0)
        var files = Dictionary(
            uniqueKeysWithValues: templates.sorted { $0.key < $1.key }.map {
                ($0.key, seed == nil ? $0.value.filter { !"·¶§«»".contains($0) } : Self.noisy($0.value, dice: &dice))
            })
        files[Sandbox.cart] = catalog((live + dead).sorted().map { ("cart.\($0)", done) })
        files["Localizable.xcstrings"] = catalog((liveCases + deadCases).sorted().map { ("old.list.\($0)", done) })
        return try Sandbox(files)
    }

    private static func noisy(_ template: String, dice: inout Dice) -> String {
        var closers: [String] = []
        let comments = ["", "", "// a, b }", "/* \" ( */", "// MARK: - Rows, all", "/* one,\n two */"]
        let text = template.map { character -> String in
            let string = "\"https://example.com/\(dice.below(1 << 30)), \\(\"}\") /*\""
            switch character {
            case "·": return dice.pick(["", "", "", "\n", " /* a, b) */\n", " // see https://example.com, \"x\" }\n"])
            case "¶": return dice.pick(comments + ["static func help\(dice.below(1 << 30))() { print(\(string)) }"])
            case "§": return dice.pick(comments + ["print(\(string))"])
            case "«":
                let opener = dice.pick(["", "", "", "#if !NEVER // on, always\n", "#if NEVER\n#else\n"])
                let rest = opener.hasPrefix("#if !") ? dice.pick(["", "\n#else", "\n#elseif os(macOS)"]) : ""
                closers.append(opener.isEmpty ? dice.pick(["", ";", " // why, not"]) : rest + "\n#endif")
                return opener
            case "»": return closers.removeLast()
            default: return String(character)
            }
        }.joined()
        return dice.below(4) == 0 ? text.replacingOccurrences(of: "\n", with: "\r\n") : text
    }
}
