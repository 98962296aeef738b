import L10nText

/// UTF-8 that was once read in another encoding.
package enum Mojibake {
    /// For each encoding, the byte that a character stands for.
    private static let encodings: [(name: String, bytes: [Unicode.Scalar: UInt8])] = [
        (
            "Latin-1",
            table("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ").merging(
                (0x80...0xFF).map { (Unicode.Scalar($0), $0) }
            ) { first, _ in first }
        ),
        (
            "Mac Roman",
            table(
                """
                ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
                ¿¡¬√ƒ≈∆«»…\u{A0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{F8FF}
                """)
        ),
    ]

    private static func table(_ upperHalf: String) -> [Unicode.Scalar: UInt8] {
        Dictionary(zip(upperHalf.unicodeScalars, UInt8(0x80)...0xFF)) { first, _ in first }
    }

    /// It follows the name of the text.
    package static func fault(in text: ByteString) -> String? {
        if text.includes("\u{FFFD}") { return "holds U+FFFD, the mark of a character that was lost; retype it" }
        return runs(in: text).first.map {
            "has \(text.slice($0.splice.range).quoted), which is \($0.splice.text.quoted) read as \($0.encoding); retype it"
        }
    }

    static func mended(_ text: ByteString) -> ByteString { text.applying(runs(in: text).map(\.splice)) }

    /// Those of the first encoding that explains any.
    private static func runs(in text: ByteString) -> [(splice: Splice, encoding: String)] {
        let scalars = Array(text.string.unicodeScalars)
        lazy var offsets = scalars.reduce(into: [0]) { $0.append($0[$0.count - 1] + UTF8.width($1)) }
        for encoding in encodings {
            let bytes = ByteString(scalars.map { $0.isASCII ? UInt8($0.value) : encoding.bytes[$0] ?? .question })
            var found: [(splice: Splice, encoding: String)] = []
            var start = 0
            while start < bytes.count {
                let end = garbledRunEnd(in: bytes, at: start, scalars: scalars)
                if let end {
                    found.append((Splice(offsets[start]..<offsets[end], bytes.slice(start..<end)), encoding.name))
                }
                start = end ?? start + 1
            }
            if !found.isEmpty { return found }
        }
        return []
    }

    /// Real words can spell one valid sequence by chance, as `É…` does, so a lone one must be a common character.
    private static func garbledRunEnd(in bytes: ByteString, at start: Int, scalars: [Unicode.Scalar]) -> Int? {
        var end = start
        var sequences = 0
        while bytes.sequenceLength(at: end) > 1 {
            end = end + bytes.sequenceLength(at: end)
            sequences = sequences + 1
        }
        guard sequences > 0 else { return nil }
        let lead = bytes[start]
        let endsCapitals =
            bytes[start - 1].isUppercase && !bytes[end].isLetter
            && "’”…»\u{A0}®™".unicodeScalars.contains(scalars[start + 1])
        let isLatin =
            ((lead == 0xC3 || (lead == 0xC2 && bytes[start + 1] >= 0xA0)) && !endsCapitals)
            || ((lead == 0xC4 || lead == 0xC5) && bytes[start - 1].isLowercase)
        let isSymbol =
            (lead == 0xE2 && bytes[start + 1] < 0xA0) || (lead == 0xF0 && bytes[start + 1] == 0x9F)
            || (lead == 0xEF && bytes[start + 1] >= 0xBB)
        return isLatin || isSymbol || sequences >= 2 ? end : nil
    }
}
