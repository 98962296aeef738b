import L10nText

/// A way of writing other than the Latin one, which any language may use for a name.
@usableFromInline
package enum Script: UInt16, Sendable {
    case greek, cyrillic, hebrew, arabic, devanagari, thai, kana, han, hangul

    private static let languages: [(scripts: [Script], codes: String)] = [
        (
            [],
            "af ca cs cy da de en eo es et eu fi fil fr ga gl hr hu id is it lt lv ms nb nl nn no pl pt ro sk sl sq sv sw tr vi"
        ),
        ([.greek], "el"), ([.cyrillic], "be bg kk ky mk mn ru sr uk"), ([.hebrew], "he iw yi"),
        ([.arabic], "ar ckb fa ps ug ur"), ([.devanagari], "hi mr ne"), ([.thai], "th"), ([.kana, .han], "ja"),
        ([.han], "zh yue"), ([.hangul, .han], "ko"),
    ]

    private static let scriptsByCode: [String: [Script]] = Dictionary(
        uniqueKeysWithValues: languages.flatMap { row in
            row.codes.split(separator: " ").map { (String($0), row.scripts) }
        })

    package var name: String {
        switch self {
        case .greek: "Greek"
        case .cyrillic: "Cyrillic"
        case .hebrew: "Hebrew"
        case .arabic: "Arabic"
        case .devanagari: "Devanagari"
        case .thai: "Thai"
        case .kana: "Japanese"
        case .han: "Chinese"
        case .hangul: "Korean"
        }
    }

    fileprivate var bit: UInt16 { 1 &<< rawValue }

    /// Nil for a language that we know too little about.
    package static func all(of language: Language) -> [Script]? {
        scriptsByCode[language.primary]
    }

    /// That of the character whose UTF-8 starts with these bytes.
    @inline(__always)
    package init?(lead: UInt8, next: UInt8) {
        switch (lead, next) {
        case (0xCE, 0x91...), (0xCF, ...0x8E): self = .greek
        case (0xD0...0xD3, _): self = .cyrillic
        case (0xD7, 0x90...0xAA): self = .hebrew
        case (0xD8, 0xA1...), (0xD9, 0x81...0x8A): self = .arabic
        case (0xE0, 0xA4): self = .devanagari
        case (0xE0, 0xB8): self = .thai
        case (0xE3, 0x81...0x83): self = .kana
        case (0xE4, 0xB8...), (0xE5...0xE9, _): self = .han
        case (0xEA, 0xB0...), (0xEB...0xED, _): self = .hangul
        default: return nil
        }
    }
}

extension ByteString {
    /// The script of each letter that is not Latin.
    package var scripts: [Script] {
        guard !isASCII else { return [] }
        return indices.compactMap { Script(lead: self[$0], next: self[$0 + 1]) }
    }

    /// Whether it has a letter that is neither Latin nor of one of `scripts`.
    package func hasLetter(outside scripts: [Script]) -> Bool {
        let allowed: UInt16 = scripts.reduce(0) { $0 | $1.bit }
        return ByteView.borrow(self) { bytes in
            (0..<bytes.count).contains { index in
                guard bytes[index] >= 0xCE, let script = Script(lead: bytes[index], next: bytes[index &+ 1]) else {
                    return false
                }
                return script.bit & allowed == 0
            }
        }
    }
}
