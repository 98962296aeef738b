import L10nText

/// `_x000D_`, by which a workbook holds the characters that XML cannot.
enum CellEscapes {
    private static let length = 7

    static func encoded(_ text: ByteString) -> ByteString {
        guard text.includes("_x") || text.includes(byte: .carriageReturn) || !XMLWriter.canHold(text) else {
            return text
        }
        return text.applying(text.indices.compactMap { escaping(in: text, at: $0) })
    }

    private static func escaping(in text: ByteString, at index: Int) -> Splice? {
        let byte = text[index]
        if byte == 0xEF, text[index + 1] == 0xBF, text[index + 2] >= 0xBE {
            return Splice(index..<index + 3, text[index + 2] == 0xBE ? "_xFFFE_" : "_xFFFF_")
        }
        let isControl = byte < .space && byte != .tab && byte != .newline
        guard isControl || unit(in: text, at: index) != nil else { return nil }
        let fourDigits = String(0x10000 + Int(byte), radix: 16, uppercase: true).dropFirst()
        return Splice(index..<index + 1, "_x\(fourDigits)_")
    }

    static func decoded(_ text: ByteString) -> ByteString {
        var splices: [Splice] = []
        var index = 0
        while let start = text.find("_x", from: index) {
            // A character outside the basic plane takes two.
            var units: [UInt16] = []
            while let unit = unit(in: text, at: start + units.count * length) {
                units.append(unit)
            }
            index = start + max(1, units.count * length)
            if !units.isEmpty {
                splices.append(Splice(start..<index, ByteString(String(decoding: units, as: UTF16.self))))
            }
        }
        if splices.isEmpty {
            return text
        }
        return text.applying(splices)
    }

    private static func unit(in text: ByteString, at index: Int) -> UInt16? {
        guard text.has("_x", at: index), text[index + 6] == .underscore, text[index + 2].isAlphanumeric else {
            return nil
        }
        return UInt16(text.slice(index + 2..<index + 6).string, radix: 16)
    }
}
