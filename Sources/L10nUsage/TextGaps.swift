import L10nModel
import L10nText

/// A key that code asks for in vain.
package struct MissingKey: Sendable {
    package let key: ByteString
    package let location: Location
    package let file: Int
    /// Nil for an enum case or a string constant.
    package let lookup: Lookup?
    package let declaration: Int?
    /// The tables that the code would read.
    package let candidates: [Int]
    /// Other tables that have the key.
    package let holders: [Int]
    /// False when it is reported as hard-coded text instead, or its key is not known in full.
    package internal(set) var isUndefined: Bool = true
}

/// Sorts literals that no table holds into undefined keys and hard-coded text, so that each is reported once.
struct TextGaps {
    private(set) var missingKeys: [MissingKey]
    private(set) var hardcodedTexts: [(text: ByteString, location: Location)] = []

    init(_ project: Project, index: KeyIndex, declared: KeyTypes, missing: [MissingKey]) {
        missingKeys = missing
        let hasKeyStyle: Bool = declared.followsConvention || Self.keysAreNames(in: project, declared: declared)
        for (number, gap) in missing.enumerated() where gap.declaration == nil {
            guard let lookup = gap.lookup else { continue }
            let isText: Bool = lookup.isView && !Self.looksLikeKey(lookup.key)
            let isHardcoded: Bool =
                isText && gap.holders.isEmpty && (hasKeyStyle || lookup.form != .whole || !Self.isProse(lookup.key))
            if isHardcoded, Self.isProse(lookup.key), !project.sources[gap.file].isGenerated {
                hardcodedTexts.append((lookup.key, gap.location))
            }
            missingKeys[number].isUndefined = !isHardcoded && lookup.form == .whole
        }
        for file in project.sources where !file.isTest && !file.isGenerated {
            for shown in file.displayedTexts
            where index.entries(for: shown.text).isEmpty && Self.isProse(shown.text) && !Self.looksLikeKey(shown.text) {
                hardcodedTexts.append((shown.text, file.location(shown.position)))
            }
        }
    }

    /// Whether most keys are names for texts rather than the texts themselves.
    private static func keysAreNames(in project: Project, declared: KeyTypes) -> Bool {
        let ids: [EntryID] = project.entryIDs.filter { project.tables[$0.table].role == .code }
        return Share.half.isExceeded(
            by: ids.count { declared.declares($0) || looksLikeKey(project[$0].key) }, of: ids.count)
    }

    /// `cart.title`, also with placeholders after it, but not a sentence's last word or an address.
    private static func looksLikeKey(_ text: ByteString) -> Bool {
        let shape: ByteString = ByteString(Placeholder.shape(of: text).filter { $0 != .hole }).trimmed
        return shape.isIdentifier && !shape.includes(byte: .slash) && !isAddress(shape)
            && shape.letterCount(upTo: 2) == 2
    }

    /// An address, or a lone letter beside a value as in `\(speed)x`, reads the same in every language.
    private static func isProse(_ text: ByteString) -> Bool {
        !isAddress(text) && (text.letterCount(upTo: 2) == 2 || text.contains { $0 >= 0xE0 && $0 != .hole })
    }

    private static func isAddress(_ text: ByteString) -> Bool {
        guard !text.includes(byte: .space), text.includes(byte: .dot) else { return false }
        return text.includes("://") || text.includes(byte: .at) || text.hasPrefix("www.")
            || [".com", ".org", ".net", ".io"].contains(where: text.hasSuffix)
    }
}
