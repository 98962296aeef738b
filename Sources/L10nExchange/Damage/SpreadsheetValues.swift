import L10nModel
import L10nText

/// What a spreadsheet program makes of a text that it takes for a formula, a number or a date, in any of its languages.
enum SpreadsheetValues {
    private static let truthValues: Set<String> = [
        "TRUE", "FALSE", "VERDADERO", "VERDADEIRO", "VERO", "FALSO", "WAHR", "FALSCH", "VRAI", "FAUX", "WAAR", "ONWAAR",
        "SANT", "FALSKT", "SAND", "FALSK", "SANN", "USANN", "TOSI", "EPÄTOSI", "PRAWDA", "FAŁSZ", "PRAVDA", "NEPRAVDA",
        "IGAZ", "HAMIS", "DOĞRU", "YANLIŞ", "ИСТИНА", "ЛОЖЬ",
    ]
    /// The starts of the months' names in the languages that spell them out in a short date.
    private static let months: [String] = """
        jan ene gen sty oca tam feb fév fev lut şub mar mär mrz mrt apr abr avr kwi nis may mai mag mei maj jun jui giu \
        cze haz jul lug lip tem aug ago aoû sie ağu sep set wrz eyl oct okt out ott paź eki nov lis kas dec dic dez déc \
        des gru ara янв фев мар апр май мая июн июл авг сен окт ноя дек
        """.split(separator: " ").map(String.init)
    /// No value is longer, in characters.
    private static let lengthLimit: Int = 32

    /// Whether it is `#NAME?`, `#¿NOMBRE?`, `#NV`, `#Н/Д`, `######`, or LibreOffice's `Err:502`.
    static func isError(_ value: ByteString, source: [ByteString]) -> Bool {
        guard value.count <= 2 * lengthLimit, value.includes(byte: .pound) || value.includes(":5") else { return false }
        let text = value.trimmed.string
        guard text.first == "#" else { return isErrorCode(text, source: source) }
        let name = text.dropFirst()
        let isHashtag = source.contains { $0.includes(byte: .pound) }
        if !name.isEmpty, name.allSatisfy({ $0 == "#" }) {
            return !isHashtag
        }
        guard name.contains(where: \.isLetter),
            name.first != " ",
            !name.contains(where: { $0.isLowercase || $0 == "%" })
        else { return false }
        let hasErrorMark = name.last == "?" || name.last == "!" || name.contains("/")
        return hasErrorMark || (!isHashtag && name.contains(where: \.isUppercase))
    }

    /// Whether it is a word and a number from 500 to 599, as in `Err:502`, which the source lacks.
    private static func isErrorCode(_ text: String, source: [ByteString]) -> Bool {
        let parts = text.split(separator: ":")
        guard parts.count == 2, !parts[0].contains(where: \.isNumber) else { return false }
        guard let code = Int(parts[1]), (500...599).contains(code) else { return false }
        let digits = ByteString(String(parts[1]))
        return !source.contains { $0.includes(digits) }
    }

    /// Whether a cell that held `old` may have become `text` with nobody typing.
    static func mayBeConverted(_ text: ByteString, from old: ByteString) -> Bool {
        guard text.string.count <= lengthLimit else { return false }
        if truthValues.contains(text.string) {
            return truthValues.contains(old.trimmed.string.uppercased())
        }
        guard text.contains(where: \.isDigit), !differsOnlyInSeparators(text, from: old) else { return false }
        // `1/2` may come back as `2-Jan` or `1月2日`.
        let wasNumber = !old.hasWords && old.contains(where: \.isDigit)
        if wasNumber, !old.includes(byte: .percent) || isNumeric(text) {
            return true
        }
        guard isNumeric(text) || isShortDate(text) else { return false }
        return !old.contains(where: \.isSpace) || mayBeDateOrTime(old)
    }

    /// Whether the two differ as `1,5 %` does from `1.5%`. Either is a sound text.
    private static func differsOnlyInSeparators(_ text: ByteString, from old: ByteString) -> Bool {
        func plain(_ text: ByteString) -> [Character] {
            text.string.filter { !$0.isWhitespace }.map { $0 == "," ? "." : $0 }
        }
        return plain(text) == plain(old)
    }

    /// Whether it has numbers, and no words but months and short ones such as `PM` or `de`.
    private static func mayBeDateOrTime(_ text: ByteString) -> Bool {
        guard text.contains(where: \.isDigit) else { return false }
        let words = text.string.lowercased().split { !$0.isLetter }
        return words.allSatisfy { $0.count <= 2 || months.contains(where: $0.hasPrefix) }
    }

    /// Whether it is spelled as only a spreadsheet would spell it for this source: with a year, seconds or an exponent
    /// that the source lacks, or as the count of days that stands for a date.
    static func isSurelyConverted(_ text: ByteString, source: ByteString) -> Bool {
        guard text != source else { return false }
        if isShortDate(text) {
            return true
        }
        if isFormula(text), source[0] != .equals {
            return true
        }
        let isTruthValue = truthValues.contains(text.string)
        if isTruthValue, source.string.uppercased() == text.string {
            return true
        }
        // A formula gives these for an empty cell or a failed test.
        if text == "0" || isTruthValue, source.words.count > 1 {
            return true
        }
        guard isNumeric(text) else { return false }
        if isNumeric(source), !source.hasWords, !source.includes(byte: .colon) {
            let hasOtherDigits = text.filter(\.isDigit) != source.filter(\.isDigit)
            let wasBracketedNegative = text[0] == .minus && source[0] == .openParen
            if hasOtherDigits || wasBracketedNegative {
                return true
            }
        }
        let own = numbers(in: text)
        let sourceNumbers = numbers(in: source)
        let isDayCount = own.count == 1 && own[0].count == 5 && own[0][0] == UInt8(ascii: "4")
        if isDayCount, sourceNumbers.joined(by: "") != own[0] {
            return true
        }
        let hasMoreParts = own.count >= 3 && own.count > sourceNumbers.count && own.joined().count <= 14
        let hasDateSeparator = text.contains { "/:-".utf8.contains($0) }
        let hasTwoDots = text.count { $0 == .dot } == 2
        if hasMoreParts, hasDateSeparator || hasTwoDots {
            return true
        }
        return text.includes("E+") && !source.includes("E+")
    }

    /// Whether it is a formula whose value was not saved, such as `=GOOGLETRANSLATE(A1)`.
    private static func isFormula(_ text: ByteString) -> Bool {
        let name = text.dropFirst().prefix { $0.isUppercase || $0 == .dot }
        return text[0] == .equals && name.count >= 2 && text[name.count + 1] == .openParen
    }

    /// Whether it is like `7`, `50,00 %`, `5,00 €`, `1.00E+05`, `05/05/26` or `10:00:00 a. m.`.
    static func isNumeric(_ text: ByteString) -> Bool {
        guard text.contains(where: \.isDigit), text.string.count <= lengthLimit else { return false }
        let letters = text.string.filter(\.isLetter).lowercased()
        return ["", "e", "am", "pm"].contains(letters)
    }

    /// Whether it is like `5-May`, `05. Mai` or `May-26`.
    private static func isShortDate(_ value: ByteString) -> Bool {
        let text = value.string
        let parts = text.split { "-. ".contains($0) }
        let names = parts.filter { $0.allSatisfy(\.isLetter) }
        let numbers = parts.filter { $0.allSatisfy(\.isNumber) && $0.count <= 2 }
        guard names.count == 1, (1...2).contains(numbers.count), parts.count == numbers.count + 1 else { return false }
        let name = names[0]
        guard name.count <= 5, months.contains(where: name.lowercased().hasPrefix) else { return false }
        return text.contains("-") || text.first == "0"
    }

    private static func numbers(in text: ByteString) -> [ByteString] {
        text.split { !$0.isDigit }.map { ByteString(Array($0)) }
    }
}
