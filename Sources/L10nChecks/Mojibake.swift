import L10nText

/// UTF-8 that was once read in another encoding.
package enum Mojibake {
    /// For each encoding, the byte that a character stands for.
    private static let encodings: [(name: String, bytes: HashIndex<UInt8>)] = [
        ("Latin-1", table("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ", besides: 0x80...0xFF)),
        (
            "Mac Roman",
            table(
                """
                ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
                ¿¡¬√ƒ≈∆«»…\u{A0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{F8FF}
                """)
        ),
    ]

    /// The `same` bytes also stand for the characters of their own value.
    private static func table(_ upperHalf: String, besides same: ClosedRange<UInt8>? = nil) -> HashIndex<UInt8> {
        var table = HashIndex<UInt8>(capacity: 256)
        for byte in same.map(Array.init) ?? [] {
            table.add(byte, under: UInt64(byte))
        }
        for (character, byte) in zip(upperHalf.unicodeScalars, UInt8(0x80)...0xFF) {
            table.add(byte, under: UInt64(character.value))
        }
        return table
    }

    /// What is wrong with a text, worded to follow its name.
    package static func fault(in text: ByteString) -> String? {
        if text.includes("\u{FFFD}") {
            return "holds U+FFFD, the mark of a character that was lost; retype it"
        }
        guard let (splice, encoding) = runs(in: text).first else { return nil }
        return "has \(text.slice(splice.range).quoted), which is \(splice.text.quoted) read as \(encoding); retype it"
    }

    static func mended(_ text: ByteString) -> ByteString {
        text.applying(runs(in: text).map(\.splice))
    }

    /// The garbled runs, in the first encoding that explains any.
    private static func runs(in text: ByteString) -> [(splice: Splice, encoding: String)] {
        let scalars = Array(text.string.unicodeScalars)
        lazy var offsets = scalars.reduce(into: [0]) { offsets, scalar in
            offsets.append(offsets[offsets.count - 1] + UTF8.width(scalar))
        }
        for encoding in encodings {
            let bytes = ByteString(
                scalars.map {
                    $0.isASCII ? UInt8($0.value) : encoding.bytes.lastValue(under: UInt64($0.value)) ?? .question
                })
            var found: [(splice: Splice, encoding: String)] = []
            var start = 0
            while start < bytes.count {
                guard let end = garbledRunEnd(in: bytes, at: start, scalars: scalars) else {
                    start += 1
                    continue
                }
                let splice = Splice(offsets[start]..<offsets[end], bytes.slice(start..<end))
                found.append((splice, encoding.name))
                start = end
            }
            if !found.isEmpty {
                return found
            }
        }
        return []
    }

    /// Real words can spell one valid sequence by chance, as `É…` does, so a lone one must be a common character.
    private static func garbledRunEnd(in bytes: ByteString, at start: Int, scalars: [Unicode.Scalar]) -> Int? {
        var end = start
        var sequences = 0
        while bytes.sequenceLength(at: end) > 1 {
            end += bytes.sequenceLength(at: end)
            sequences += 1
        }
        guard sequences > 0 else { return nil }
        if sequences >= 2 {
            return end
        }
        let previous = bytes[start - 1]
        let second = bytes[start + 1]
        let endsCapitals =
            previous.isUppercase && !bytes[end].isLetter && "’”…»\u{A0}®™".unicodeScalars.contains(scalars[start + 1])
        let isCommon =
            switch bytes[start] {
            // Latin letters and signs.
            case 0xC2: second >= 0xA0 && !endsCapitals
            case 0xC3: !endsCapitals
            case 0xC4, 0xC5: previous.isLowercase
            // Punctuation, symbols and emoji.
            case 0xE2: second < 0xA0
            case 0xEF: second >= 0xBB
            case 0xF0: second == 0x9F
            default: false
            }
        guard isCommon else { return nil }
        return end
    }
}
