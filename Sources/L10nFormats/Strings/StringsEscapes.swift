import L10nModel
import L10nText

/// The backslash escapes of `.strings` files.
enum StringsEscapes {
    /// Octal escapes from 128 up are read in the NeXTSTEP encoding.
    private static let nextStep: [Unicode.Scalar] = Array(
        """
        \u{A0}ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖÙÚÛÜÝÞµ×÷©¡¢£⁄¥ƒ§¤’“«‹›ﬁﬂ®–†‡·¦¶•‚„”»…‰¬¿\
        ¹ˋ´ˆ˜¯˘˙¨²˚¸³˝˛ˇ—±¼½¾àáâãäåçèéêëìÆíªîïðñŁØŒºòóôõöæùúûıüýłøœßþÿ\u{0}\u{0}
        """.unicodeScalars)
    private static let controls: [Unicode.Scalar: UInt8] = ["a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13]

    /// Nil if a `\U` escape is half of a surrogate pair.
    static func decode(_ body: ByteString) -> ByteString? {
        var decoded: [UInt8] = []
        var index = 0
        func number(radix: UInt32, digits: Int) -> UInt32 {
            var value: UInt32 = 0
            for _ in 0..<digits {
                guard let digit = body[index].hexValue, digit < radix else { break }
                value = value * radix + digit
                index += 1
            }
            return value
        }
        while index < body.count {
            guard body[index] == .backslash else {
                decoded.append(body[index])
                index += 1
                continue
            }
            let byte = body[index + 1]
            index += 2
            if byte == UInt8(ascii: "U") {
                var units = [UInt16(number(radix: 16, digits: 4))]
                if UTF16.isLeadSurrogate(units[0]), body.has("\\U", at: index) {
                    index += 2
                    units.append(UInt16(number(radix: 16, digits: 4)))
                }
                guard let scalar = Unicode.Scalar(utf16: units) else { return nil }
                decoded.append(scalar: scalar.value)
            } else if byte.isDigit, byte < UInt8(ascii: "8") {
                index -= 1
                let code = Int(number(radix: 8, digits: 3) & 0xFF)
                if code < 128 {
                    decoded.append(UInt8(code))
                    continue
                }
                let scalar = nextStep.dropFirst(code - 128).first?.value ?? 0
                decoded.append(scalar: scalar)
            } else {
                decoded.append(controls[Unicode.Scalar(byte)] ?? byte)
            }
        }
        return ByteString(decoded)
    }

    /// The first letter that follows a backslash and makes no escape. Foundation drops that backslash.
    static func unknown(in body: ByteString) -> String? {
        var index = 0
        while let slash = body.find(byte: .backslash, from: index) {
            index = slash + 2
            let next = body[slash + 1]
            let isKnown = controls[Unicode.Scalar(next)] != nil || next.lowercased == UInt8(ascii: "u")
            guard !isKnown, next.isLetter || next >= 0x80 else { continue }
            let character = body.string(slash + 1..<slash + 1 + body.sequenceLength(at: slash + 1))
            if character.first?.isLetter == true {
                return character
            }
        }
        return nil
    }

    static func quoted(_ text: ByteString) -> ByteString {
        var output: [UInt8] = [.quote]
        for byte in text {
            switch byte {
            case .quote, .backslash: output += [.backslash, byte]
            case .newline: output += "\\n".utf8
            case .carriageReturn: output += "\\r".utf8
            case .tab: output += "\\t".utf8
            case 0..<0x10: output += ("\\U000" + String(byte, radix: 16)).utf8
            case 0x10..<0x20: output += ("\\U00" + String(byte, radix: 16)).utf8
            default: output.append(byte)
            }
        }
        return ByteString(output + [.quote])
    }
}
