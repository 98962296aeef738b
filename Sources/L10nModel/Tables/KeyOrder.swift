import L10nText

/// Xcode's order for the members of a catalog: localized, numeric and case-insensitive, without ICU.
package struct KeyOrder: Comparable, Sendable {
    /// Four passes over the key, with a zero between them: letters, accents, case, code points.
    private let weights: [UInt32]

    private static let signs: [Unicode.Scalar: UInt32] = ranks(
        "\t\n\u{B}\u{C}\r _-‐–—,、;:!¡?¿.。·'‹›\"«»()[]{}「」§¶@*/\\&#%‰†‡•`^°©®←→↑↓+±÷×<=>¬|~")
    private static let currencies: [Unicode.Scalar: UInt32] = ranks("¤¢$£¥€")
    private static let decompositions: [UInt32: [Unicode.Scalar]] = {
        var table: [UInt32: [Unicode.Scalar]] = [:]
        for row in decompositionData.split(whereSeparator: \.isWhitespace) {
            let values = row.split(separator: ":").compactMap { UInt32($0, radix: 16) }
            if let first = values.first {
                table[first] = values.dropFirst().compactMap(Unicode.Scalar.init)
            }
        }
        return table
    }()

    /// The text in lower case and without accents.
    package static func folded(_ text: String) -> String {
        guard !text.utf8.allSatisfy({ $0 < 0x80 }) else { return text.lowercased() }
        let scalars = text.lowercased().unicodeScalars.flatMap { decompositions[$0.value] ?? [$0] }
        let unaccented = scalars.filter { !(0x300...0x36F).contains($0.value) }
        return String(String.UnicodeScalarView(unaccented))
    }

    private enum Class: UInt32 {
        case sign = 1, symbol, currency, number, letter

        func weight(_ rank: UInt32) -> UInt32 {
            rawValue << 24 | rank
        }
    }

    package init(_ key: ByteString) {
        let original = Array(key.string.unicodeScalars)
        let scalars =
            key.isASCII ? original : original.flatMap { Self.decompositions[$0.value] ?? [$0] }
        var letters: [UInt32] = []
        var accents: [UInt32] = []
        var cases: [UInt32] = []
        var index = 0
        while index < scalars.count {
            var scalar = scalars[index]
            if ("0"..."9").contains(scalar) {
                let run = scalars[index...].prefix { ("0"..."9").contains($0) }
                let digits = run.drop { $0 == "0" }.map(\.value)
                letters.append(Class.number.weight(UInt32(min(digits.count, 0xFFFF))))
                letters += digits
                accents.append(1)
                cases.append(1)
                index += run.count
                continue
            }
            index += 1
            if !scalar.isASCII, scalar.properties.generalCategory == .nonspacingMark {
                if !scalar.properties.isVariationSelector {
                    accents.append(scalar.value)
                }
                continue
            }
            let straight = Self.straightQuote(for: scalar)
            scalar = straight ?? scalar
            guard let weight = Self.weight(of: scalar) else { continue }
            letters.append(weight)
            accents.append(straight == nil ? 1 : 2)
            cases.append(scalar.properties.isUppercase ? 2 : 1)
        }
        weights = letters + [0] + accents + [0] + cases + [0] + original.map(\.value)
    }

    package static func < (left: KeyOrder, right: KeyOrder) -> Bool {
        left.weights.lexicographicallyPrecedes(right.weights)
    }

    package static func sorted<Element>(_ elements: [Element], by key: (Element) -> ByteString) -> [Element] {
        guard elements.count > 1 else { return elements }
        let keyed = elements.map { (order: KeyOrder(key($0)), element: $0) }
        return keyed.ordered { $0.order < $1.order }.map(\.element)
    }

    private static func ranks(_ order: String) -> [Unicode.Scalar: UInt32] {
        Dictionary(zip(order.unicodeScalars, UInt32(0)...)) { first, _ in first }
    }

    private static func straightQuote(for scalar: Unicode.Scalar) -> Unicode.Scalar? {
        switch scalar {
        case "‘", "’", "‚": "'"
        case "“", "”", "„": "\""
        default: nil
        }
    }

    /// Nil for a scalar that the order ignores.
    private static func weight(of scalar: Unicode.Scalar) -> UInt32? {
        if scalar.isASCII, UInt8(scalar.value).isLetter {
            return Class.letter.weight(scalar.value | 0x20)
        }
        if let rank = signs[scalar] {
            return Class.sign.weight(rank)
        }
        switch scalar.properties.generalCategory {
        case .format, .control:
            return nil
        case .currencySymbol:
            return Class.currency.weight(currencies[scalar] ?? scalar.value)
        case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
            .finalPunctuation, .otherPunctuation, .mathSymbol, .modifierSymbol, .otherSymbol:
            return Class.symbol.weight(scalar.value)
        default:
            let lowercase = scalar.properties.lowercaseMapping.unicodeScalars.first ?? scalar
            return Class.letter.weight(lowercase.value)
        }
    }
}
