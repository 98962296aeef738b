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

    /// `#NAME?`, `#¿NOMBRE?`, `#NV`, `#Н/Д`, `######`, or LibreOffice's `Err:502`.
    static func isError(_ value: ByteString, source: [ByteString]) -> Bool {
        guard value.count <= 2 * lengthLimit, value.includes(byte: .pound) || value.includes(":5") else { return false }
        let text = value.trimmed.string
        guard text.first == "#" else {
            let parts = text.split(separator: ":")
            return parts.count == 2 && (500...599).contains(Int(parts[1]) ?? 0) && !parts[0].contains(where: \.isNumber)
                && !source.contains { $0.includes(ByteString(String(parts[1]))) }
        }
        let name = text.dropFirst()
        let isHashtag = source.contains { $0.includes(byte: .pound) }
        if !name.isEmpty, name.allSatisfy({ $0 == "#" }) { return !isHashtag }
        guard name.contains(where: \.isLetter), name.first != " ",
            !name.contains(where: { $0.isLowercase || $0 == "%" })
        else { return false }
        let hasErrorMark = name.last == "?" || name.last == "!" || name.contains("/")
        return hasErrorMark || (!isHashtag && name.contains(where: \.isUppercase))
    }

    /// Whether a cell that held `old` may have become `text` with nobody typing.
    static func mayBeConverted(_ text: ByteString, from old: ByteString) -> Bool {
        guard text.string.count <= lengthLimit else { return false }
        if truthValues.contains(text.string) { return truthValues.contains(old.trimmed.string.uppercased()) }
        guard text.contains(where: \.isDigit), !differsOnlyInSeparators(text, from: old) else { return false }
        // `1/2` may come back as `2-Jan` or `1月2日`.
        if !old.hasWords, old.contains(where: \.isDigit), !old.includes(byte: .percent) || isNumeric(text) {
            return true
        }
        return (isNumeric(text) || isShortDate(text)) && (!old.contains(where: \.isSpace) || mayBeDateOrTime(old))
    }

    /// As `1,5 %` does from `1.5%`. Either is a sound text.
    private static func differsOnlyInSeparators(_ text: ByteString, from old: ByteString) -> Bool {
        func plain(_ text: ByteString) -> [Character] {
            text.string.filter { !$0.isWhitespace }.map { $0 == "," ? "." : $0 }
        }
        return plain(text) == plain(old)
    }

    /// Numbers, with no words but months and short ones such as `PM` or `de`.
    private static func mayBeDateOrTime(_ text: ByteString) -> Bool {
        let words = text.string.lowercased().split { !$0.isLetter }
        return text.contains(where: \.isDigit)
            && words.allSatisfy { $0.count <= 2 || months.contains(where: $0.hasPrefix) }
    }

    /// Whether it is spelled as only a spreadsheet would spell it for this source: with a year, seconds or an exponent
    /// that the source lacks, or as the count of days that stands for a date.
    static func isSurelyConverted(_ text: ByteString, source: ByteString) -> Bool {
        guard text != source else { return false }
        if isShortDate(text) || isFormula(text) && source[0] != .equals { return true }
        if truthValues.contains(text.string), source.string.uppercased() == text.string { return true }
        // A formula gives these for an empty cell or a failed test.
        if text == "0" || truthValues.contains(text.string), source.words.count > 1 { return true }
        guard isNumeric(text) else { return false }
        if isNumeric(source), !source.hasWords, !source.includes(byte: .colon) {
            let hasOtherDigits = text.filter(\.isDigit) != source.filter(\.isDigit)
            if hasOtherDigits || (text[0] == .minus && source[0] == .openParen) { return true }
        }
        let own = numbers(in: text)
        let isDayCount =
            own.count == 1 && own[0].count == 5 && own[0][0] == UInt8(ascii: "4")
            && numbers(in: source).joined(by: "") != own[0]
        let hasMoreParts = own.count >= 3 && own.count > numbers(in: source).count && own.joined().count <= 14
        let isDateOrTime = text.contains { "/:-".utf8.contains($0) } || text.count { $0 == .dot } == 2
        return isDayCount || (hasMoreParts && isDateOrTime) || (text.includes("E+") && !source.includes("E+"))
    }

    /// `=GOOGLETRANSLATE(A1)`, whose value was not saved.
    private static func isFormula(_ text: ByteString) -> Bool {
        let name = text.dropFirst().prefix { $0.isUppercase || $0 == .dot }
        return text[0] == .equals && name.count >= 2 && text[name.count + 1] == .openParen
    }

    /// `7`, `50,00 %`, `5,00 €`, `1.00E+05`, `05/05/26` or `10:00:00 a. m.`.
    static func isNumeric(_ text: ByteString) -> Bool {
        let letters = text.string.filter(\.isLetter).lowercased()
        return text.contains(where: \.isDigit) && text.string.count <= lengthLimit
            && ["", "e", "am", "pm"].contains(letters)
    }

    /// `5-May`, `05. Mai` or `May-26`.
    private static func isShortDate(_ value: ByteString) -> Bool {
        let text = value.string
        let parts = text.split { "-. ".contains($0) }
        let names = parts.filter { $0.allSatisfy(\.isLetter) }
        let numbers = parts.filter { $0.allSatisfy(\.isNumber) && $0.count <= 2 }
        guard names.count == 1, (1...2).contains(numbers.count), parts.count == numbers.count + 1 else { return false }
        return months.contains { names[0].lowercased().hasPrefix($0) } && names[0].count <= 5
            && (text.contains("-") || text.first == "0")
    }

    private static func numbers(in text: ByteString) -> [ByteString] {
        text.split { !$0.isDigit }.map { ByteString(Array($0)) }
    }
}
