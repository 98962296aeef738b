import L10nText

/// What a localization holds, so that a rule can pass over the many texts that cannot concern it.
@usableFromInline
package struct TextTraits: OptionSet, Sendable {
    @usableFromInline package let rawValue: UInt8

    @inlinable
    package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    @inlinable
    package static var percentSign: TextTraits { TextTraits(rawValue: 1) }
    /// A character that could be a misread first byte of UTF-8, before another that is not ASCII.
    @inlinable
    package static var encodingHint: TextTraits { TextTraits(rawValue: 2) }
    @inlinable
    package static var awaitsReview: TextTraits { TextTraits(rawValue: 4) }
    /// No text at all, an empty one, or one in the state `new`.
    @inlinable
    package static var unfinished: TextTraits { TextTraits(rawValue: 8) }
    @inlinable
    package static var variants: TextTraits { TextTraits(rawValue: 16) }
    /// A closing bracket or brace, as in a link or a token.
    @inlinable
    package static var brackets: TextTraits { TextTraits(rawValue: 64) }
    /// A backslash or an ampersand.
    @inlinable
    package static var escapes: TextTraits { TextTraits(rawValue: 128) }
    @inlinable package static var nonASCII: TextTraits { TextTraits(rawValue: 32) }

    @inline(__always)
    init(of text: ByteString, in range: Range<Int>, state: TextState) {
        self = ByteView.borrow(text) { TextTraits(of: $0, in: range) }
        if state.awaitsReview {
            insert(.awaitsReview)
        }
        if state == .new || range.isEmpty {
            insert(.unfinished)
        }
    }

    @inline(__always)
    private init(of bytes: ByteView, in range: Range<Int>) {
        var percent: UInt64 = 0
        var high: UInt64 = 0
        var brackets: UInt64 = 0
        var escapes: UInt64 = 0
        var index = range.lowerBound
        while index < range.upperBound {
            let word = bytes.word(at: index).prefix(bytes: range.upperBound &- index)
            percent |= word.bytes(equalTo: .percent)
            brackets |= (word | 0x2020_2020_2020_2020).bytes(equalTo: .closeBrace)
            escapes |= word.bytes(equalTo: .backslash) | word.bytes(equalTo: .ampersand)
            high |= word.nonASCIIBytes
            index &+= 8
        }
        self.init(rawValue: 0)
        if percent != 0 {
            insert(.percentSign)
        }
        if brackets != 0 {
            insert(.brackets)
        }
        if escapes != 0 {
            insert(.escapes)
        }
        if high != 0 {
            insert(Self.hasEncodingHint(bytes, in: range) ? [.nonASCII, .encodingHint] : .nonASCII)
        }
    }

    private static func hasEncodingHint(_ bytes: ByteView, in range: Range<Int>) -> Bool {
        var index = range.lowerBound
        while index < range.upperBound {
            let word = bytes.word(at: index).prefix(bytes: range.upperBound &- index)
            let leads =
                (word | 0x0101_0101_0101_0101).bytes(equalTo: 0xC3) | word.bytes(equalTo: 0xE2)
                | word.bytes(equalTo: 0xEF)
            guard leads != 0 else {
                index &+= 8
                continue
            }
            index &+= leads.firstMarkedByte
            let isHint =
                switch bytes[index] {
                case 0xEF: bytes[index + 1] >= 0xA3 && bytes[index + 1] != 0xBC
                case 0xE2: bytes[index + 3] >= 0x80
                default: bytes[index + 2] >= 0x80
                }
            if isHint {
                return true
            }
            index &+= 1
        }
        return false
    }
}
