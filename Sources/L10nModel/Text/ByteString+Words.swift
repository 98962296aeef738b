extension ByteString {
    /// No white space, and a `.` or `_` between letters or digits. A URL is text, though it has both.
    package var isIdentifier: Bool {
        guard !contains(where: \.isSpace), !includes(byte: .slash) || !includes("://") else { return false }
        return indices.contains { index in
            (self[index] == .dot || self[index] == .underscore)
                && self[index - 1].isAlphanumeric && self[index + 1].isAlphanumeric
        }
    }

    /// Whether a reader would see a letter once placeholders are set aside.
    package var hasWords: Bool {
        guard includes(byte: .percent) else { return letterCount(upTo: 1) > 0 }
        return Placeholder.shape(of: self).letterCount(upTo: 1) > 0
    }

    /// Letters of any script, counted up to `limit`.
    package func letterCount(upTo limit: Int) -> Int {
        var letters: Int = 0
        for byte in self where byte.isLetter {
            letters += 1
            if letters >= limit { return limit }
        }
        guard contains(where: { $0 >= 0x80 && $0 != .hole }) else { return letters }
        return Swift.min(limit, string.unicodeScalars.count(where: \.properties.isAlphabetic))
    }

    /// A hash of the letters and digits alone, in lower case: equal for a key and any symbol generated from it.
    /// Zero when there are none.
    package var foldedHash: UInt64 {
        var hash: UInt64 = 0
        if isASCII {
            for byte in self where byte.isAlphanumeric { hash = (hash ^ UInt64(byte.lowercased)) &* 0x100_0000_01b3 }
        } else {
            for scalar in string.lowercased().unicodeScalars
            where scalar.properties.isAlphabetic || scalar.properties.numericType != nil {
                hash = (hash ^ UInt64(scalar.value)) &* 0x100_0000_01b3
            }
        }
        return hash
    }

    /// The length of the well-formed UTF-8 sequence at `index`, or 0.
    @inlinable
    package func sequenceLength(at index: Int) -> Int { word(at: index).sequenceLength }

    package var firstInvalidUTF8: Int? {
        guard !isASCII else { return nil }
        var index: Int = 0
        while index < count {
            let length: Int = sequenceLength(at: index)
            if length == 0 { return index }
            index += length
        }
        return nil
    }

    package var withHolesShown: ByteString {
        includes(byte: .hole) ? replacingAll(ByteString([.hole]), with: "\\(…)") : self
    }

    /// The text in single quotes, for a message.
    package var quoted: String { "'\(withHolesShown)'" }
}
