import L10nModel

/// A file's Unicode encoding and byte order mark, kept so that an edit can write them back.
package enum TextEncoding: CaseIterable, Sendable {
    // UTF-32 comes first because its little-endian mark begins with UTF-16's.
    case utf32LittleEndian, utf32BigEndian, utf16LittleEndian, utf16BigEndian, utf8WithMark, utf8

    package init(detecting bytes: [UInt8]) { self = Self.allCases.first { bytes.starts(with: $0.mark) } ?? .utf8 }

    private var mark: [UInt8] {
        switch self {
        case .utf32LittleEndian: [0xFF, 0xFE, 0, 0]
        case .utf32BigEndian: [0, 0, 0xFE, 0xFF]
        case .utf16LittleEndian: [0xFF, 0xFE]
        case .utf16BigEndian: [0xFE, 0xFF]
        case .utf8WithMark: [0xEF, 0xBB, 0xBF]
        case .utf8: []
        }
    }

    private var unitSize: Int { mark.count == 2 || mark.count == 4 ? mark.count : 1 }

    private var isBigEndian: Bool { self == .utf16BigEndian || self == .utf32BigEndian }

    /// The text as UTF-8 without its mark. UTF-8 input is shared, and left for the parser to validate.
    package func decode(_ bytes: [UInt8]) throws -> ByteString {
        let size: Int = unitSize
        guard size > 1 else {
            if bytes.count >= 4, (bytes[0] == 0 && bytes[1] != 0) || (bytes[0] != 0 && bytes[1] == 0) {
                throw SyntaxError(
                    "the file looks like UTF-16 without a byte order mark, which Apple's tools reject; save it as UTF-8"
                )
            }
            return ByteString(bytes, mark.count..<bytes.count)
        }
        var text: [UInt8] = []
        text.reserveCapacity(bytes.count / size)
        var high: UInt32?
        var index: Int = size
        while index + size <= bytes.count {
            var value: UInt32 = 0
            for step in 0..<size { value = value << 8 | UInt32(bytes[index + (isBigEndian ? step : size - 1 - step)]) }
            if let first = high {
                guard UTF16Pair.isLow(value) else { break }
                text.append(scalar: UTF16Pair.scalar(high: first, low: value))
                high = nil
            } else if size == 2, UTF16Pair.isHigh(value) {
                high = value
            } else {
                guard Unicode.Scalar(value) != nil else { break }
                text.append(scalar: value)
            }
            index += size
        }
        guard index == bytes.count, high == nil else {
            throw SyntaxError(
                "the text is not valid UTF-\(size * 8) here; restore the file, or save it as UTF-8",
                at: ByteString(text).position(at: text.count))
        }
        return ByteString(text)
    }

    package func encode(_ text: ByteString) -> [UInt8] {
        let size: Int = unitSize
        guard size > 1 else { return self == .utf8 ? text.bytes : mark + text }
        let units: [UInt32] = size == 2 ? text.string.utf16.map(UInt32.init) : text.string.unicodeScalars.map(\.value)
        var bytes: [UInt8] = mark
        for unit in units {
            for step in 0..<size {
                bytes.append(UInt8(truncatingIfNeeded: unit >> (8 * (isBigEndian ? size - 1 - step : step))))
            }
        }
        return bytes
    }

    static func invalidUTF8(in text: ByteString, at offset: Int) -> SyntaxError {
        SyntaxError(
            "byte 0x\(String(text[offset], radix: 16, uppercase: true)) is not UTF-8, so the file is probably "
                + "Latin-1 or Mac Roman; save it as UTF-8", at: text.position(at: offset))
    }

    /// "'x'", "U+00A0" or "the end of the file", for a message about what stands at `offset`.
    static func describeCharacter(in text: ByteString, at offset: Int) -> String {
        guard offset < text.count, let scalar = text.slice(offset..<offset + 4).string.unicodeScalars.first else {
            return "the end of the file"
        }
        let hex: String = String(scalar.value, radix: 16, uppercase: true)
        let code: String = "U+" + String(repeating: "0", count: max(0, 4 - hex.count)) + hex
        if scalar.properties.isWhitespace || scalar.value < 0x20 || scalar.value == 0xFEFF { return code }
        return scalar.isASCII ? "'\(scalar)'" : "'\(scalar)' (\(code))"
    }
}

enum UTF16Pair {
    static func isHigh(_ unit: UInt32) -> Bool { (0xD800...0xDBFF).contains(unit) }

    static func isLow(_ unit: UInt32) -> Bool { (0xDC00...0xDFFF).contains(unit) }

    static func scalar(high: UInt32, low: UInt32) -> UInt32 { 0x10000 + (high & 0x3FF) << 10 + low & 0x3FF }
}
