import L10nText

/// The way from a localization down to one of its texts; empty for the plain text.
package struct VariantPath: Hashable, Sendable, CustomStringConvertible {
    package struct Step: Hashable, Sendable {
        /// `plural`, `device`, `width`, `substitutions`, `stringSet`, or an axis that a later Xcode adds.
        package let axis: String
        package let name: String

        package init(_ axis: String, _ name: String) {
            self.axis = axis
            self.name = name
        }

        package static func plural(_ category: String) -> Step {
            Step("plural", category)
        }
        package static func substitution(_ name: String) -> Step {
            Step("substitutions", name)
        }
        package static func phrase(_ index: Int) -> Step {
            Step("stringSet", String(index))
        }

        package var isPlural: Bool { axis == "plural" }
        package var isSubstitution: Bool { axis == "substitutions" }
        package var isPhrase: Bool { axis == "stringSet" }

        fileprivate var spelling: String {
            if name.contains(".") {
                return "\(axis).@\(name)@"
            }
            return "\(axis).\(name)"
        }
    }

    package let steps: [Step]

    package static var plain: VariantPath { VariantPath([]) }

    package init(_ steps: [Step]) {
        self.steps = steps
    }

    /// Reads a `description`. A name with a dot stands between two `@`.
    package init?(id: String) {
        var steps: [Step] = []
        let text = ByteString(id)
        var index = 0
        while index < text.count {
            guard let dot = text.find(byte: .dot, from: index) else { return nil }
            let end: Int
            let name: ByteString
            if text[dot + 1] == .at {
                end = text.find("@.", from: dot + 2).map { $0 + 1 } ?? text.count
                guard end > dot + 3 else { return nil }
                name = text.slice(dot + 2..<end - 1)
            } else {
                end = text.find(byte: .dot, from: dot + 1) ?? text.count
                guard end > dot + 1 else { return nil }
                name = text.slice(dot + 1..<end)
            }
            steps.append(Step(text.slice(index..<dot).string, name.string))
            index = end + 1
        }
        guard !steps.isEmpty else { return nil }
        self.steps = steps
    }

    /// Reads a `description`, or a bare category such as `one` for `plural.one`.
    package init?(shortID id: String) {
        let isCategory = PluralRules.allCategories.contains(id)
        self.init(id: isCategory ? "plural." + id : id)
    }

    /// The path as in Xcode's XLIFF ids: `device.iphone.plural.one`.
    package var description: String { steps.map(\.spelling).joined(separator: ".") }

    package var isPlain: Bool { steps.isEmpty }

    package var parent: VariantPath { VariantPath(Array(steps.dropLast())) }

    package var pluralCategory: String? {
        guard let last = steps.last, last.isPlural else { return nil }
        return last.name
    }

    package var isPhrase: Bool { steps.last?.isPhrase ?? false }

    /// The path of the substitution that this is a case of.
    package var substitution: VariantPath? {
        guard let index = steps.lastIndex(where: \.isSubstitution) else { return nil }
        return VariantPath(Array(steps[...index]))
    }

    package func appending(_ step: Step) -> VariantPath {
        VariantPath(steps + [step])
    }

    /// " (plural.one)" for a message, or nothing.
    package var suffix: String { isPlain ? "" : " (\(self))" }
}
