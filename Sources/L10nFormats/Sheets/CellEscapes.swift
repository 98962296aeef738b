import L10nText

/// `_x000D_`, by which a workbook holds the characters that XML cannot.
enum CellEscapes {
    static func encoded(_ text: ByteString) -> ByteString {
        guard text.includes("_x") || text.includes(byte: .carriageReturn) || !XMLWriter.canHold(text) else {
            return text
        }
        return text.applying(
            text.indices.compactMap { index in
                let byte = text[index]
                if byte == 0xEF, text[index + 1] == 0xBF, text[index + 2] >= 0xBE {
                    return Splice(index..<index + 3, text[index + 2] == 0xBE ? "_xFFFE_" : "_xFFFF_")
                }
                guard (byte < .space && byte != .tab && byte != .newline) || unit(in: text, at: index) != nil else {
                    return nil
                }
                return Splice(
                    index..<index + 1,
                    "_x\(String(String(0x10000 + Int(byte), radix: 16, uppercase: true).dropFirst()))_")
            })
    }

    static func decoded(_ text: ByteString) -> ByteString {
        var splices: [Splice] = []
        var index = 0
        while let start = text.find("_x", from: index) {
            // A character outside the basic plane takes two.
            let units = Array(
                sequence(first: start) { $0 + 7 }.lazy.map { unit(in: text, at: $0) }.prefix { $0 != nil }.compactMap {
                    $0
                })
            index = start + max(1, units.count * 7)
            if !units.isEmpty {
                splices.append(Splice(start..<index, ByteString(String(decoding: units, as: UTF16.self))))
            }
        }
        return splices.isEmpty ? text : text.applying(splices)
    }

    private static func unit(in text: ByteString, at index: Int) -> UInt16? {
        text.has("_x", at: index) && text[index + 6] == .underscore && text[index + 2].isAlphanumeric
            ? UInt16(text.slice(index + 2..<index + 6).string, radix: 16) : nil
    }
}
