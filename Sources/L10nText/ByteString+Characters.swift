extension ByteString {
    /// Letters of any script, counted up to `limit`.
    package func letterCount(upTo limit: Int) -> Int {
        var letters = 0
        for byte in self where byte.isLetter {
            letters += 1
            if letters >= limit {
                return limit
            }
        }
        guard contains(where: { $0 >= 0x80 && $0 != .hole }) else { return letters }
        return Swift.min(limit, string.unicodeScalars.count(where: \.properties.isAlphabetic))
    }

    /// The length of the well-formed UTF-8 sequence at `index`, or 0.
    @inlinable
    package func sequenceLength(at index: Int) -> Int {
        word(at: index).sequenceLength
    }

    package var firstInvalidUTF8: Int? {
        ByteView.borrow(self) { bytes in
            var index = 0
            while index < bytes.count {
                let word = bytes.word(at: index)
                guard word.nonASCIIBytes != 0 else {
                    index &+= 8
                    continue
                }
                let startsSequence = word & 0x80 != 0
                let length = startsSequence ? word.sequenceLength : word.nonASCIIBytes.firstMarkedByte
                if length == 0 {
                    return index
                }
                index &+= length
            }
            return nil
        }
    }

    /// The text in lower case, with its holes kept.
    package var lowercased: ByteString {
        guard !isASCII else { return lowercasedInASCII }
        let parts = components(separatedBy: .hole).map { $0.string.lowercased().utf8 }
        return ByteString(Array(parts.joined(separator: [.hole])))
    }

    /// With only the letters A to Z in lower case.
    package var lowercasedInASCII: ByteString {
        guard contains(where: \.isUppercase) else { return self }
        var lowered = bytes
        for index in lowered.indices {
            lowered[index] = lowered[index].lowercased
        }
        return ByteString(lowered)
    }

    package var withHolesShown: ByteString {
        guard includes(byte: .hole) else { return self }
        return replacingAll(ByteString([.hole]), with: "\\(…)")
    }

    /// The text in single quotes, for a message.
    package var quoted: String { "'\(withHolesShown)'" }
}
