import L10nModel
import L10nText

/// What becomes of a text that is saved or read in a code page. A program writes `?`, or on a Mac `_`, for each
/// character that the page lacks, and Windows writes the nearest letter where there is one.
enum CodePages {
    /// The languages that a Western code page can write.
    private static let westernLanguages: Set<String> = [
        "af", "ca", "da", "de", "en", "es", "et", "eu", "fi", "fil", "fr", "ga", "gl", "id", "is", "it", "ms", "nb",
        "nl", "nn", "no", "pt", "sq", "sv", "sw",
    ]
    /// The letters of Windows-1252 beyond Latin-1.
    private static let windowsLetters: Set<Unicode.Scalar> = Set("ŠšŽžŒœŸƒˆ".unicodeScalars)
    private static let latinLetters: Range<UInt32> = 0..<0x250

    static func fitsWestern(_ text: ByteString) -> Bool {
        if text.isASCII {
            return true
        }
        return text.string.unicodeScalars.allSatisfy { scalar in
            scalar.value < 0x100 || !scalar.properties.isAlphabetic || windowsLetters.contains(scalar)
        }
    }

    /// Whether fillers stand where no writer would put them, as in `Prze?lij` or `???? ???`.
    static func hasLostLetters(_ text: ByteString, source: [ByteString], old: ByteString?) -> Bool {
        for filler in [UInt8.question, .underscore] where text.includes(byte: filler) {
            if let old, isCopy(text, of: old, filledWith: filler) {
                return true
            }
            if extraCount(of: filler, in: text, source: source) > 0, !text.hasWords {
                return true
            }
        }
        let extra = extraCount(of: .question, in: text, source: source)
        guard extra > 0, isLatin(text) else { return false }
        let sourceAsks = source.contains { $0.includes(byte: .question) }
        return words(of: text).enumerated().contains { place, word in
            // "Really??" and the French "Quoi ??" are no damage.
            let isRun = word.hasPrefix("??") && (place == 0 || !sourceAsks || extra > 2)
            if isRun {
                return true
            }
            return zip(word, word.dropFirst()).contains { character, next in
                character == "?" && next.isLetter && !next.isUppercase
            }
        }
    }

    /// Whether the text has more `?` or `_` than its source, as `Usu? plik` does, in a language that needs more than
    /// a Western code page. They may as well be meant.
    static func mayHaveLostLetters(_ text: ByteString, in language: Language, source: [ByteString]) -> Bool {
        guard !westernLanguages.contains(language.primary) else { return false }
        return [UInt8.question, .underscore].contains { extraCount(of: $0, in: text, source: source) > 0 }
    }

    /// Whether the text is the old one without some accents, as `Zaplac` is for `Zapłać`.
    static func hasOnlyLostAccents(_ text: ByteString, of old: ByteString) -> Bool {
        guard fitsWestern(text), !fitsWestern(old) else { return false }
        let new = text.string.unicodeScalars
        let before = old.string.unicodeScalars
        guard new.count == before.count else { return false }
        return zip(new, before).allSatisfy { $0 == $1 || isBaseLetter($0, of: $1) }
    }

    /// Whether the text is the old one's bytes, read in some page of single bytes: `РџСЂРё` or `Ïðè` for `При`.
    static func isMisread(_ text: ByteString, of old: ByteString) -> Bool {
        guard !text.isASCII, !old.isASCII else { return false }
        let new = text.string.unicodeScalars.map(\.value)
        let before = old.string.unicodeScalars.map(\.value)
        func hasSameASCII(_ other: [UInt32]) -> Bool {
            guard new.count == other.count else { return false }
            return zip(new, other).allSatisfy { $0 == $1 || min($0, $1) >= 0x80 }
        }
        let wasOtherScript = !isLatin(old) && before.count { $0 >= 0x80 } > 2
        if wasOtherScript, new.allSatisfy({ $0 < 0x100 }), hasSameASCII(before) {
            return true
        }
        // The same byte always reads as the same character, which a new wording of that length would not do.
        guard hasSameASCII(old.map(UInt32.init)) else { return false }
        let pairs: [(byte: UInt8, reading: UInt32)] = zip(old, new).filter { byte, _ in byte >= 0x80 }
        let pairsByByte = Dictionary(grouping: pairs, by: \.byte)
        let readings = pairsByByte.values.map { Set($0.map(\.reading)) }
        let hasRepeatedBytes = readings.count + 2 <= pairs.count
        return hasRepeatedBytes && readings.allSatisfy { $0.count == 1 }
    }

    private static func isBaseLetter(_ plain: Unicode.Scalar, of accented: Unicode.Scalar) -> Bool {
        if accented == "ı" {
            return plain == "i"
        }
        guard let base = plain.properties.name, let name = accented.properties.name else { return false }
        return name.hasPrefix(base + " WITH ")
    }

    private static func isLatin(_ text: ByteString) -> Bool {
        text.string.unicodeScalars.allSatisfy { latinLetters.contains($0.value) || !$0.properties.isAlphabetic }
    }

    /// The words, without placeholders and addresses, which may have a `?` or a `_` of their own.
    private static func words(of text: ByteString) -> [String] {
        let pieces = Placeholder.shape(of: text).split { $0.isSpace || $0 == .hole }
        let words = pieces.map { ByteString(Array($0)) }
        return words.filter { !$0.isAddress }.map(\.string)
    }

    /// How many more fillers the text has than any of its source texts.
    private static func extraCount(of filler: UInt8, in text: ByteString, source: [ByteString]) -> Int {
        guard text.includes(byte: filler), source.contains(where: \.hasWords) else { return 0 }
        func count(in text: ByteString) -> Int {
            words(of: text).joined().utf8.count { $0 == filler }
        }
        let sourceCounts = source.map { count(in: $0.replacingAll("？", with: "?")) }
        return count(in: text) - (sourceCounts.max() ?? 0)
    }

    /// Whether the text is the old one but for characters outside ASCII, of which some have become the filler.
    private static func isCopy(_ text: ByteString, of old: ByteString, filledWith filler: UInt8) -> Bool {
        // A translator may well replace another script's question mark by ours.
        let questionMarks: Set<UInt32> = [0xFF1F, 0x61F, 0x37E]
        func isCopy(_ new: [UInt32], of old: [UInt32]) -> Bool {
            guard new.count == old.count else { return false }
            let differences: [(new: UInt32, old: UInt32)] = zip(new, old).filter { $0 != $1 }
            guard differences.allSatisfy({ $0.old >= 0x80 }) else { return false }
            return differences.contains { $0.new == filler && !questionMarks.contains($0.old) }
        }
        let new = text.string
        let before = old.string
        if isCopy(new.unicodeScalars.map(\.value), of: before.unicodeScalars.map(\.value)) {
            return true
        }
        // An emoji may also become two fillers.
        return isCopy(new.utf16.map(UInt32.init), of: before.utf16.map(UInt32.init))
    }
}
