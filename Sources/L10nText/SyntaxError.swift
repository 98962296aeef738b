/// A fault in the bytes of a file whose name the parser does not know.
package struct SyntaxError: Error, Equatable, Sendable {
    package let message: String
    package let position: Position

    package init(_ message: String, at position: Position = .start) {
        self.message = message
        self.position = position
    }

    /// Explains a Git conflict marker at `offset`, if one stands there.
    package static func conflictMarker(in text: ByteString, at offset: Int) -> SyntaxError? {
        let markers: [ByteString] = ["<<<<<<<", "=======", ">>>>>>>", "|||||||"]
        guard markers.contains(where: { text.has($0, at: offset) }), text.lineStart(at: offset) == offset else {
            return nil
        }
        return SyntaxError("a Git conflict marker is left in the file; finish the merge", at: text.position(at: offset))
    }
}

extension SyntaxError {
    package static func invalidUTF8(in text: ByteString, at offset: Int) -> SyntaxError {
        SyntaxError(
            "byte 0x\(String(text[offset], radix: 16, uppercase: true)) is not UTF-8, so the file is probably "
                + "Latin-1 or Mac Roman; save it as UTF-8", at: text.position(at: offset))
    }

    /// "'x'", "U+00A0" or "the end of the file", for a message about what stands at `offset`.
    package static func describeCharacter(in text: ByteString, at offset: Int) -> String {
        guard offset < text.count, let scalar = text.slice(offset..<offset + 4).string.unicodeScalars.first else {
            return "the end of the file"
        }
        let hex = String(scalar.value, radix: 16, uppercase: true)
        let code = "U+" + String(repeating: "0", count: max(0, 4 - hex.count)) + hex
        if scalar.value == 0 {
            return code + " (if the file is UTF-16 without a byte order mark, save it as UTF-8)"
        }
        if scalar.properties.isWhitespace || scalar.value < 0x20 || scalar.value == 0xFEFF {
            return code
        }
        if scalar.isASCII {
            return "'\(scalar)'"
        }
        return "'\(scalar)' (\(code))"
    }
}
