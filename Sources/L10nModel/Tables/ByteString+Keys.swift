import L10nText

/// What a key or a text looks like.
extension ByteString {
    /// Whether it has no white space, and a `.` or `_` between letters or digits. A URL is text, though it has both.
    package var isIdentifier: Bool {
        if contains(where: \.isSpace) {
            return false
        }
        if includes(byte: .slash), includes("://") {
            return false
        }
        return indices.contains { index in
            guard self[index] == .dot || self[index] == .underscore else { return false }
            return self[index - 1].isAlphanumeric && self[index + 1].isAlphanumeric
        }
    }

    /// Whether it is an identifier, but for the placeholders that an interpolation adds, as in `cart.items %lld`.
    package var isName: Bool { withoutPlaceholders.isIdentifier }

    /// Also without the spaces and hyphens that this leaves at its ends.
    package var withoutPlaceholders: ByteString {
        guard includes(byte: .percent) || includes(byte: .hole) else { return self }
        let rest = withHolesForPlaceholders.filter { $0 != .hole }
        func isFiller(_ byte: UInt8) -> Bool {
            byte == .space || byte == .minus
        }
        return ByteString(Array(rest.drop(while: isFiller).reversed().drop(while: isFiller).reversed()))
    }

    /// Whether it is a URL or its scheme, an email address, or a domain.
    package var isAddress: Bool {
        guard !includes(byte: .space) else { return false }
        if includes("://") || hasPrefix("mailto:") || hasPrefix("tel:") || hasPrefix("www.") {
            return true
        }
        guard includes(byte: .dot) else { return false }
        let isEmail = includes(byte: .at) && !includes("%@")
        // As in `shop.to/sale`, and in `.shop.social` after a user's name.
        let hasPath = find(byte: .slash).map { self[$0 - 3] == .dot || self[$0 - 4] == .dot } ?? false
        let isDomainEnd = self[0] == .dot && self[1].isLowercase && find(byte: .dot, from: 1) != nil
        let isLowercase = !contains(where: \.isUppercase)
        return isEmail || (isLowercase && (hasPath || isDomainEnd))
            || [".com", ".org", ".net", ".io"].contains { hasSuffix($0) }
    }

    /// A name of several words, as `cart.total` and `cartTotal` are.
    package var isCompoundName: Bool {
        isIdentifier || (dropFirst().contains(where: \.isUppercase) && contains(where: \.isLowercase))
    }

    package var isFileName: Bool {
        !includes(byte: .space)
            && [".txt", ".json", ".csv", ".pdf", ".zip", ".png", ".jpg", ".xml"].contains(where: hasSuffix)
    }

    /// Whether a reader would see a letter once placeholders are set aside.
    package var hasWords: Bool {
        guard includes(byte: .percent) else { return letterCount(upTo: 1) > 0 }
        return Placeholder.shape(of: self).letterCount(upTo: 1) > 0
    }

    /// Its words, without placeholders. In a script without spaces, each character counts as one.
    package var words: [String] {
        let text = withHolesForPlaceholders.replacingAll(ByteString([.hole]), with: " ").string
        let runs = text.split { !$0.isLetter && !$0.isNumber }
        return runs.flatMap { word in
            let hasNoSpaces = word.unicodeScalars.contains { (0x3040..<0xA000).contains($0.value) }
            if hasNoSpaces {
                return word.map(String.init)
            }
            return [String(word)]
        }
    }

    /// The words of a name or a text, in lower case, and only those that a key can spell.
    package var nameWords: [String] {
        let starts = indices.filter { self[$0].isUppercase && (self[$0 - 1].isLowercase || self[$0 + 1].isLowercase) }
        let spaced = applying(starts.map { Splice(at: $0, " ") }).string.lowercased()
        return spaced.split { !$0.isLetter && !$0.isNumber }.filter { $0.allSatisfy(\.isASCII) }.map(String.init)
    }

    private var withHolesForPlaceholders: ByteString {
        if includes(byte: .percent) {
            return Placeholder.shape(of: self)
        }
        return self
    }

    /// The words as translators are paid: what stands between spaces and has a letter, placeholders aside.
    package var wordCount: Int {
        let shape = withHolesForPlaceholders
        guard !shape.contains(where: { (0xE3...0xE9).contains($0) }) else { return words.count }
        var count = 0
        var isCounted = false
        for byte in shape {
            let isLetter = byte.isLetter || (0xC3...0xE1).contains(byte) || (0xEA...0xED).contains(byte)
            if isLetter, !isCounted {
                count += 1
            }
            isCounted = !byte.isSpace && (isCounted || isLetter)
        }
        return count
    }

    /// A hash of the letters and digits alone, in lower case: equal for a key and any symbol generated from it.
    /// Zero when there are none.
    package var foldedHash: UInt64 { foldedHash(of: indices) }

    /// Equal to that of a slice, without making one.
    package func foldedHash(of range: Range<Int>) -> UInt64 {
        var hash: UInt64 = 0
        var allBits: UInt8 = 0
        ByteView.borrow(self) { bytes in
            for index in range {
                let byte = bytes[index]
                allBits |= byte
                // A digit has the bit of lower case already.
                hash = byte.isAlphanumeric ? (hash ^ UInt64(byte | 0x20)) &* 0x100_0000_01b3 : hash
            }
        }
        guard allBits >= 0x80 else { return hash }
        return string(range).lowercased().unicodeScalars.reduce(0) { hash, scalar in
            guard scalar.properties.isAlphabetic || scalar.properties.numericType != nil else { return hash }
            return (hash ^ UInt64(scalar.value)) &* 0x100_0000_01b3
        }
    }

    /// The name that Xcode 26 is seen to generate for a key: `cartRowTotal` for `CART_ROW_TOTAL`.
    package var xcodeSymbol: String {
        guard !isASCII || includes(byte: .percent) || includes(byte: .dollar) else { return plainXcodeSymbol }
        let shape = ByteString(Placeholder.shape(of: self).filter { $0 != .hole })
        let text = shape.string.filter { $0 != "'" && $0 != "’" }
        var symbol = ""
        for piece in text.split(whereSeparator: { !$0.isLetter && !$0.isNumber }) {
            let word = piece.prefix(while: \.isUppercase).lowercased() + piece.drop(while: \.isUppercase)
            symbol += symbol.isEmpty ? word : word.capitalizedFirst
        }
        return symbol
    }

    /// `xcodeSymbol` by bytes, which is far quicker, for ASCII without placeholders.
    private var plainXcodeSymbol: String {
        var symbol: [UInt8] = []
        symbol.reserveCapacity(count)
        var startsWord = true
        var isInCapitals = true
        for byte in self where byte != .apostrophe {
            guard byte.isAlphanumeric else {
                startsWord = true
                isInCapitals = true
                continue
            }
            isInCapitals = isInCapitals && byte.isUppercase
            if startsWord, !symbol.isEmpty {
                symbol.append(byte.uppercased)
            } else {
                symbol.append(isInCapitals ? byte.lowercased : byte)
            }
            startsWord = false
        }
        return String(decoding: symbol, as: UTF8.self)
    }
}

extension UInt8 {
    fileprivate var uppercased: UInt8 { isLowercase ? self - 0x20 : self }
}
