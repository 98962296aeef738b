extension UInt8 {
    @inlinable package static var tab: UInt8 { 0x09 }
    @inlinable package static var newline: UInt8 { 0x0A }
    @inlinable package static var carriageReturn: UInt8 { 0x0D }
    @inlinable package static var space: UInt8 { 0x20 }
    @inlinable package static var exclamation: UInt8 { 0x21 }
    @inlinable package static var quote: UInt8 { 0x22 }
    @inlinable package static var pound: UInt8 { 0x23 }
    @inlinable package static var dollar: UInt8 { 0x24 }
    @inlinable package static var percent: UInt8 { 0x25 }
    @inlinable package static var ampersand: UInt8 { 0x26 }
    @inlinable package static var apostrophe: UInt8 { 0x27 }
    @inlinable package static var openParen: UInt8 { 0x28 }
    @inlinable package static var closeParen: UInt8 { 0x29 }
    @inlinable package static var star: UInt8 { 0x2A }
    @inlinable package static var plus: UInt8 { 0x2B }
    @inlinable package static var comma: UInt8 { 0x2C }
    @inlinable package static var minus: UInt8 { 0x2D }
    @inlinable package static var dot: UInt8 { 0x2E }
    @inlinable package static var slash: UInt8 { 0x2F }
    @inlinable package static var colon: UInt8 { 0x3A }
    @inlinable package static var semicolon: UInt8 { 0x3B }
    @inlinable package static var lessThan: UInt8 { 0x3C }
    @inlinable package static var equals: UInt8 { 0x3D }
    @inlinable package static var greaterThan: UInt8 { 0x3E }
    @inlinable package static var question: UInt8 { 0x3F }
    @inlinable package static var at: UInt8 { 0x40 }
    @inlinable package static var openBracket: UInt8 { 0x5B }
    @inlinable package static var backslash: UInt8 { 0x5C }
    @inlinable package static var closeBracket: UInt8 { 0x5D }
    @inlinable package static var underscore: UInt8 { 0x5F }
    @inlinable package static var backtick: UInt8 { 0x60 }
    @inlinable package static var openBrace: UInt8 { 0x7B }
    @inlinable package static var closeBrace: UInt8 { 0x7D }

    /// Stands for an interpolation or another unknown part in scanned text. UTF-8 never contains it.
    @inlinable package static var hole: UInt8 { 0xFF }

    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isUppercase: Bool { self &- 0x41 < 26 }
    @inlinable package var isLowercase: Bool { self &- 0x61 < 26 }
    @inlinable package var isLetter: Bool { (self | 0x20).isLowercase }
    @inlinable package var isAlphanumeric: Bool { isLetter || isDigit }
    /// Whether it can stand in a name in source code.
    @inlinable package var isNamePart: Bool { isAlphanumeric || self == .underscore || self == .dollar || self >= 0x80 }
    @inlinable package var isBlank: Bool { self == .space || self == .tab }
    @inlinable package var isLineBreak: Bool { self == .newline || self == .carriageReturn }
    @inlinable package var isSpace: Bool { self == .space || self &- 0x09 < 5 }
    @inlinable package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

    @inlinable package var hexValue: UInt32? {
        if isDigit {
            return UInt32(self &- 0x30)
        }
        let letter = (self | 0x20) &- 0x61
        guard letter < 6 else { return nil }
        return UInt32(letter &+ 10)
    }
}

/// Tests on eight bytes at once. A result marks bytes by their top bit; only the first mark is exact.
extension UInt64 {
    @inlinable
    package func bytes(equalTo byte: UInt8) -> UInt64 {
        (self ^ (UInt64(byte) &* 0x0101_0101_0101_0101)).bytes(below: 1)
    }

    @inlinable
    package func bytes(below limit: UInt8) -> UInt64 {
        (self &- UInt64(limit) &* 0x0101_0101_0101_0101) & ~self & 0x8080_8080_8080_8080
    }

    @inlinable package var nonASCIIBytes: UInt64 { self & 0x8080_8080_8080_8080 }

    /// The first `count` bytes, with zeros for the rest.
    @inlinable
    package func prefix(bytes count: Int) -> UInt64 {
        if count >= 8 {
            return self
        }
        let bitCount = UInt64(truncatingIfNeeded: count &* 8)
        return self & (1 &<< bitCount &- 1)
    }

    /// From 0 to 7, or 8 when nothing is marked.
    @inlinable package var firstMarkedByte: Int { trailingZeroBitCount &>> 3 }

    @inlinable package var leadingSpaces: Int { (self ^ 0x2020_2020_2020_2020).firstMarkedByte }

    /// The length of the well-formed UTF-8 sequence that the bytes start with, or 0.
    @inlinable package var sequenceLength: Int {
        let lead = UInt8(truncatingIfNeeded: self)
        let second = UInt8(truncatingIfNeeded: self &>> 8)
        if lead < 0x80 {
            return 1
        }
        guard lead >= 0xC2, lead <= 0xF4, second & 0xC0 == 0x80 else { return 0 }
        if lead < 0xE0 {
            return 2
        }
        guard self &>> 16 & 0xC0 == 0x80 else { return 0 }
        if lead < 0xF0 {
            let isOverlong = lead == 0xE0 && second < 0xA0
            let isSurrogate = lead == 0xED && second > 0x9F
            return isOverlong || isSurrogate ? 0 : 3
        }
        guard self &>> 24 & 0xC0 == 0x80 else { return 0 }
        let isOverlong = lead == 0xF0 && second < 0x90
        let isPastUnicode = lead == 0xF4 && second > 0x8F
        return isOverlong || isPastUnicode ? 0 : 4
    }
}

extension [UInt8] {
    /// Appends U+FFFD for a value that is no Unicode scalar.
    package mutating func append(scalar value: UInt32) {
        UTF8.encode(Unicode.Scalar(value) ?? "\u{FFFD}") { append($0) }
    }
}

extension Unicode.Scalar {
    /// The scalar that `units` start with; nil for half a surrogate pair.
    package init?(utf16 units: [UInt16]) {
        var input = units.makeIterator()
        var codec = UTF16()
        guard case .scalarValue(let scalar) = codec.decode(&input) else { return nil }
        self = scalar
    }
}
