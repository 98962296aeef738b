import L10nModel
import L10nText

/// What becomes of a text that is saved or read in a code page. A program writes `?`, or on a Mac `_`, for each
/// character that the page lacks, and Windows writes the nearest letter where there is one.
enum CodePages {
    /// Those that a Western code page can write.
    private static let westernLanguages: Set<String> = [
        "af", "ca", "da", "de", "en", "es", "et", "eu", "fi", "fil", "fr", "ga", "gl", "id", "is", "it", "ms", "nb",
        "nl",
        "nn", "no", "pt", "sq", "sv", "sw",
    ]
    /// The letters of Windows-1252 beyond Latin-1.
    private static let windowsLetters: Set<Unicode.Scalar> = Set("ŠšŽžŒœŸƒˆ".unicodeScalars)
    private static let latinLetters: Range<UInt32> = 0..<0x250

    static func fitsWestern(_ text: ByteString) -> Bool {
        text.isASCII
            || text.string.unicodeScalars.allSatisfy {
                $0.value < 0x100 || !$0.properties.isAlphabetic || windowsLetters.contains($0)
            }
    }

    /// Whether fillers stand where no writer would put them, as in `Prze?lij` or `???? ???`.
    static func hasLostLetters(_ text: ByteString, source: [ByteString], old: ByteString?) -> Bool {
        for filler in [UInt8.question, .underscore] where text.includes(byte: filler) {
            if let old, isCopy(text, of: old, filledWith: filler) { return true }
            if extraCount(of: filler, in: text, source: source) > 0, !text.hasWords { return true }
        }
        let extra = extraCount(of: .question, in: text, source: source)
        guard extra > 0, isLatin(text) else { return false }
        let sourceAsks = source.contains { $0.includes(byte: .question) }
        return words(of: text).enumerated().contains { place, word in
            // "Really??" and the French "Quoi ??" are no damage.
            let isRun = word.hasPrefix("??") && (place == 0 || !sourceAsks || extra > 2)
            return isRun || zip(word, word.dropFirst()).contains { $0 == "?" && $1.isLetter && !$1.isUppercase }
        }
    }

    /// Whether a filler touches a letter, as in `Usu? plik`, in a language that needs more than a Western code page.
    /// It may as well be meant.
    static func mayHaveLostLetters(_ text: ByteString, in language: Language, source: [ByteString]) -> Bool {
        guard !westernLanguages.contains(language.primary) else { return false }
        return [UInt8.question, .underscore].contains { extraCount(of: $0, in: text, source: source) > 0 }
    }

    /// As `Zaplac` is for `Zapłać`.
    static func hasOnlyLostAccents(_ text: ByteString, of old: ByteString) -> Bool {
        guard fitsWestern(text), !fitsWestern(old) else { return false }
        let new = text.string.unicodeScalars
        let before = old.string.unicodeScalars
        return new.count == before.count && zip(new, before).allSatisfy { $0 == $1 || isBaseLetter($0, of: $1) }
    }

    /// Whether the text is the old one's bytes, read in some page of single bytes: `РџСЂРё` or `Ïðè` for `При`.
    static func isMisread(_ text: ByteString, of old: ByteString) -> Bool {
        guard !text.isASCII, !old.isASCII else { return false }
        let new = text.string.unicodeScalars.map(\.value)
        let before = old.string.unicodeScalars.map(\.value)
        func hasSameASCII(_ other: [UInt32]) -> Bool {
            new.count == other.count && zip(new, other).allSatisfy { $0 == $1 || min($0, $1) >= 0x80 }
        }
        if !isLatin(old), before.count(where: { $0 >= 0x80 }) > 2, new.allSatisfy({ $0 < 0x100 }), hasSameASCII(before)
        {
            return true
        }
        // The same byte always reads as the same character, which a new wording of that length would not do.
        guard hasSameASCII(old.map(UInt32.init)) else { return false }
        let pairs = zip(old, new).filter { $0.0 >= 0x80 }
        let readings = Dictionary(grouping: pairs, by: \.0).values.map { Set($0.map(\.1)) }
        return readings.count + 2 <= pairs.count && readings.allSatisfy { $0.count == 1 }
    }

    private static func isBaseLetter(_ plain: Unicode.Scalar, of accented: Unicode.Scalar) -> Bool {
        if accented == "ı" { return plain == "i" }
        guard let base = plain.properties.name, let name = accented.properties.name else { return false }
        return name.hasPrefix(base + " WITH ")
    }

    private static func isLatin(_ text: ByteString) -> Bool {
        text.string.unicodeScalars.allSatisfy { latinLetters.contains($0.value) || !$0.properties.isAlphabetic }
    }

    /// Without placeholders and addresses, which may have a `?` or a `_` of their own.
    private static func words(of text: ByteString) -> [String] {
        let pieces = Placeholder.shape(of: text).split { $0.isSpace || $0 == .hole }
        return pieces.map { ByteString(Array($0)) }.filter { !$0.isAddress }.map(\.string)
    }

    /// How many more the text has than any of its source texts.
    private static func extraCount(of filler: UInt8, in text: ByteString, source: [ByteString]) -> Int {
        guard text.includes(byte: filler), source.contains(where: \.hasWords) else { return 0 }
        func count(in text: ByteString) -> Int { words(of: text).joined().utf8.count { $0 == filler } }
        return count(in: text) - (source.map { count(in: $0.replacingAll("？", with: "?")) }.max() ?? 0)
    }

    /// Whether the text is the old one but for characters outside ASCII, of which some have become the filler.
    private static func isCopy(_ text: ByteString, of old: ByteString, filledWith filler: UInt8) -> Bool {
        // An emoji may become one filler or two.
        let spellings = [
            (text.string.unicodeScalars.map(\.value), old.string.unicodeScalars.map(\.value)),
            (text.string.utf16.map(UInt32.init), old.string.utf16.map(UInt32.init)),
        ]
        // A translator may well replace another script's question mark by ours.
        let questionMarks: Set<UInt32> = [0xFF1F, 0x61F, 0x37E]
        return spellings.contains { new, old in
            let differences: [(new: UInt32, old: UInt32)] = zip(new, old).filter { $0 != $1 }
            return new.count == old.count && differences.allSatisfy { $0.old >= 0x80 }
                && differences.contains { $0.new == filler && !questionMarks.contains($0.old) }
        }
    }
}
