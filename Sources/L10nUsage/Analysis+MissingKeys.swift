import L10nModel
import L10nText

/// Sorts literals that no table holds into undefined keys and hard-coded text, so that each is reported once.
extension Analysis {
    mutating func classifyMissingKeys() {
        let hasKeyStyle: Bool = usage.followsConvention || keysAreNames
        for number in usage.missingKeys.indices {
            let missing: Usage.MissingKey = usage.missingKeys[number]
            guard missing.declaration == nil, let lookup = missing.lookup else { continue }
            let isText: Bool = lookup.isView && !Self.looksLikeKey(lookup.key)
            let isHardcoded: Bool =
                isText && missing.holders.isEmpty && (hasKeyStyle || lookup.form != .whole || !Self.isProse(lookup.key))
            if isHardcoded, Self.isProse(lookup.key), !project.sources[missing.file].isGenerated {
                usage.hardcodedTexts.append((lookup.key, missing.location))
            }
            usage.missingKeys[number].isUndefined = !isHardcoded && lookup.form == .whole
        }
        for file in project.sources where !file.isTest && !file.isGenerated {
            for shown in file.displayedTexts
            where index.entries(for: shown.text).isEmpty && Self.isProse(shown.text) && !Self.looksLikeKey(shown.text) {
                usage.hardcodedTexts.append((shown.text, file.location(shown.position)))
            }
        }
    }

    /// Whether most keys are names for texts rather than the texts themselves.
    private var keysAreNames: Bool {
        var balance = 0
        for (table, keys) in zip(project.tables, usage.keys) where table.role == .code {
            for (entry, key) in zip(table.entries, keys) {
                balance += !key.declarations.isEmpty || Self.looksLikeKey(entry.key) ? 1 : -1
            }
        }
        return balance > 0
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
