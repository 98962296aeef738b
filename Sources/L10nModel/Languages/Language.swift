import L10nText

/// A language, however it was spelled: `pt_BR`, `pt-br` and `pt-BR` are one, as are `English` and `en`.
@usableFromInline
package struct Language: QuickHashable, Comparable, Sendable, CustomStringConvertible {
    @usableFromInline
    package typealias Identity = UInt64

    /// The canonical spelling.
    package let code: String
    /// Makes the comparison that rules run for every text a single instruction.
    @usableFromInline package let identity: Identity

    package static let english: Language = Language("en")
    package static let spanish: Language = Language("es")
    /// The folder `Base.lproj`, which is no language of its own.
    package static let base: Language = Language("Base")

    /// translatewiki.net keeps its notes for translators under this code.
    package static let documentation: Language = Language("qqq")

    private static let oldNames: [String: String] = [
        "english": "en", "spanish": "es", "french": "fr", "german": "de", "italian": "it", "japanese": "ja",
        "dutch": "nl", "portuguese": "pt", "swedish": "sv", "danish": "da", "finnish": "fi", "korean": "ko",
        "russian": "ru", "polish": "pl", "norwegian": "no", "czech": "cs", "greek": "el", "hungarian": "hu",
        "turkish": "tr", "catalan": "ca", "romanian": "ro", "slovak": "sk", "ukrainian": "uk", "hebrew": "he",
        "arabic": "ar", "croatian": "hr", "base": "Base",
    ]
    private static let otherCodes: [String: String] = [
        "zh-CN": "zh-Hans", "zh-SG": "zh-Hans", "zh-Hans-CN": "zh-Hans", "zh-TW": "zh-Hant", "zh-Hant-TW": "zh-Hant",
        "zh-Hant-HK": "zh-HK", "no": "nb", "no-NO": "nb", "nb-NO": "nb", "iw": "he", "iw-IL": "he", "in": "id",
        "in-ID": "id", "tl": "fil", "tl-PH": "fil",
    ]
    private static let rightToLeft: Set<String> = [
        "ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "ug", "ur", "yi",
    ]

    package init(_ spelling: String) {
        if spelling.utf8.count <= 3, spelling.utf8.allSatisfy(\.isLowercase) {
            code = spelling
            identity = ByteString(spelling).stableHash
            return
        }
        let lowered = spelling.lowercased()
        let pieces = lowered.utf8.split { $0 == .minus || $0 == .underscore }
        let parts = pieces.enumerated().map { index, bytes in
            let part = String(decoding: bytes, as: UTF8.self)
            if index == 0 || bytes.count > 4 {
                return part
            }
            let isScript = bytes.count == 4
            return isScript ? part.capitalizedFirst : part.uppercased()
        }
        code = Self.oldNames[lowered] ?? parts.joined(separator: "-")
        identity = ByteString(code).stableHash
    }

    /// Nil unless `spelling` has the form of a language code.
    package init?(validating spelling: String) {
        self.init(spelling)
        guard spelling.utf8.allSatisfy({ $0.isAlphanumeric || $0 == .minus || $0 == .underscore }) else { return nil }
        guard (2...3).contains(primary.utf8.count), primary.utf8.allSatisfy(\.isLetter) else { return nil }
        guard code.split(separator: "-").allSatisfy({ $0.count <= 8 }) else { return nil }
    }

    /// Reads a code that a user typed.
    package static func parse(_ spelling: String) throws -> Language {
        guard let language = Language(validating: spelling) else {
            throw L10nError.failure("'\(spelling)' is not a language code; write one such as 'es' or 'pt-BR'")
        }
        return language
    }

    @usableFromInline package var description: String { code }

    /// `pt` for `pt-BR`.
    package var primary: String {
        guard let minus = code.utf8.firstIndex(of: .minus) else { return code }
        return String(decoding: code.utf8[..<minus], as: UTF8.self)
    }

    package var isRightToLeft: Bool { Self.rightToLeft.contains(primary) || code.hasSuffix("-Arab") }

    /// `zh-Hans` for `zh-CN`, and `he` for `iw`.
    package var inApplesSpelling: Language { Self.otherCodes[code].map(Language.init(_:)) ?? self }

    /// Whether this is a regional or script variant of `other`.
    package func isVariant(of other: Language) -> Bool {
        // These two tests spare most languages a new string.
        guard code.utf8.count > other.code.utf8.count, code.utf8.first == other.code.utf8.first else { return false }
        return code.hasPrefix(other.code + "-")
    }

    @inlinable
    package static func == (left: Language, right: Language) -> Bool {
        left.identity == right.identity
    }

    @usableFromInline
    package static func < (left: Language, right: Language) -> Bool {
        left.code.precedes(right.code)
    }

    @inlinable package var hashWord: UInt64 { identity }
}
