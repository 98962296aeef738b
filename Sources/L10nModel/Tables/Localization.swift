import L10nText

@usableFromInline
package enum TextState: String, Sendable {
    case new
    case translated
    case needsReview = "needs_review"
    case machineTranslated = "machine_translated"
    /// `stale`, or a state that a later Xcode adds. The text ships, so it counts as translated.
    case other = "stale"

    package var awaitsReview: Bool { self == .needsReview || self == .machineTranslated }
}

/// One text of one language.
@usableFromInline
package struct TextUnit: Sendable {
    package var path: VariantPath
    package var text: ByteString
    package var position: Position
    package var state: TextState

    package init(
        _ text: ByteString, state: TextState = .translated, path: VariantPath = .plain, position: Position = .start
    ) {
        self.path = path
        self.text = text
        self.state = state
        self.position = position
    }
}

/// An argument that picks among cases, referred to as `%#@name@`.
package struct Substitution: Equatable, Sendable {
    /// Ends in the substitution's own step.
    package let path: VariantPath
    package var argument: Int?
    /// Such as `lld`, without the percent sign.
    package var specifier: String?

    package init(path: VariantPath, argument: Int?, specifier: String?) {
        self.path = path
        self.argument = argument
        self.specifier = specifier
    }

    package var name: String { path.steps.last?.name ?? "" }
}

/// The texts of one key in one language. As a collection it holds the plain text first, then the variants.
@usableFromInline
package struct Localization: RandomAccessCollection, Sendable {
    package let language: Language
    /// Kept inline, since most localizations hold nothing else.
    package private(set) var plain: TextUnit?
    package private(set) var variants: [TextUnit] = []
    package var substitutions: [Substitution] = []
    /// The index of its file in the table.
    package let file: Int32

    package init(_ language: Language, file: Int = 0, plain: TextUnit? = nil) {
        self.language = language
        self.file = Int32(clamping: file)
        self.plain = plain
    }

    @usableFromInline package var startIndex: Int { plain == nil ? 0 : -1 }
    @usableFromInline package var endIndex: Int { variants.count }

    @usableFromInline
    package subscript(index: Int) -> TextUnit {
        if index < 0, let plain {
            return plain
        }
        return variants[index]
    }

    package subscript(path: VariantPath) -> TextUnit? {
        if path.isPlain {
            return plain
        }
        return variants.first { $0.path == path }
    }

    /// Adds a unit whose path is known to be new.
    package mutating func append(_ unit: TextUnit) {
        if unit.path.isPlain {
            plain = unit
        } else {
            variants.append(unit)
        }
    }

    /// Adds the unit, or replaces the one at its path.
    package mutating func set(_ unit: TextUnit) {
        if let index = variants.firstIndex(where: { $0.path == unit.path }) {
            variants[index] = unit
        } else {
            append(unit)
        }
    }

    package func relabelled(_ language: Language, file: Int) -> Localization {
        var copy = Localization(language, file: file, plain: plain)
        copy.variants = variants
        copy.substitutions = substitutions
        return copy
    }

    /// A copy with each text changed.
    package func mapText(_ transform: (TextUnit) -> ByteString) -> Localization {
        var copy = self
        if let plain {
            copy.plain?.text = transform(plain)
        }
        for index in variants.indices {
            copy.variants[index].text = transform(variants[index])
        }
        return copy
    }

    package var hasPlurals: Bool { variants.contains { $0.path.pluralCategory != nil } }

    package var hasText: Bool { contains { !$0.text.isEmpty } }

    /// The texts that the app looks up, without the cases that substitutions put into them.
    package var topLevelUnits: [TextUnit] { filter { $0.path.substitution == nil } }

    /// The substitution that `%#@name@` means in the text at `path`.
    package func substitution(named name: String, from path: VariantPath) -> Substitution? {
        substitutions.last { $0.name == name && path.steps.starts(with: $0.path.steps.dropLast()) }
    }

    /// The text that stands for `path` here: the same path, else its `other` case, else the plain text.
    /// Nil for a case of a substitution that this localization lacks.
    package func counterpart(of path: VariantPath) -> TextUnit? {
        if let exact = self[path] {
            return exact
        }
        if let substitution = path.substitution {
            return self[path.parent.appending(.plural("other"))]
                ?? variants.last { $0.path.substitution == substitution }
        }
        func closeness(_ unit: TextUnit) -> Int {
            unit.path.steps.reduce(0) { score, step in
                if path.steps.contains(step) {
                    return score + 2
                }
                return step.name == "other" ? score : score - 3
            }
        }
        return topLevelUnits.max { closeness($0) < closeness($1) }
    }

    /// Like `hasSameText`, but blind to the positions that Xcode adds to an extracted text's placeholders.
    package func hasSameWording(as other: Localization) -> Bool {
        guard count == other.count else { return false }
        return allSatisfy { unit in
            guard let theirs = other[unit.path] else { return false }
            return Placeholder.numbering(theirs.text) == Placeholder.numbering(unit.text)
        }
    }

    /// Whether the two hold the same texts, whatever their states.
    package func hasSameText(as other: Localization) -> Bool {
        count == other.count && allSatisfy { other[$0.path]?.text == $0.text }
    }
}
