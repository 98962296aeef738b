import L10nText

/// What a key or a text looks like.
extension ByteString {
    /// No white space, and a `.` or `_` between letters or digits. A URL is text, though it has both.
    package var isIdentifier: Bool {
        guard !contains(where: \.isSpace), !includes(byte: .slash) || !includes("://") else { return false }
        return indices.contains { index in
            (self[index] == .dot || self[index] == .underscore)
                && self[index - 1].isAlphanumeric && self[index + 1].isAlphanumeric
        }
    }

    /// A URL or its scheme, an email address, or a domain.
    package var isAddress: Bool {
        guard !includes(byte: .space) else { return false }
        return includes("://") || ["mailto:", "tel:", "www."].contains(where: hasPrefix)
            || (includes(byte: .dot)
                && (includes(byte: .at) && !includes("%@")
                    || [".com", ".org", ".net", ".io"].contains(where: hasSuffix)))
    }

    /// Whether a reader would see a letter once placeholders are set aside.
    package var hasWords: Bool {
        guard includes(byte: .percent) else { return letterCount(upTo: 1) > 0 }
        return Placeholder.shape(of: self).letterCount(upTo: 1) > 0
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

    /// The name that Xcode 26 is seen to generate for a key: `cartRowTotal` for `CART_ROW_TOTAL`.
    package var xcodeSymbol: String {
        let text: String = ByteString(Placeholder.shape(of: self).filter { $0 != .hole }).string.filter {
            $0 != "'" && $0 != "’"
        }
        return text.split { !$0.isLetter && !$0.isNumber }.enumerated().map { index, piece in
            let word: String = piece.prefix(while: \.isUppercase).lowercased() + piece.drop(while: \.isUppercase)
            return index == 0 ? word : word.capitalizedFirst
        }.joined()
    }
}
