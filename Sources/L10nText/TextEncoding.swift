#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A file's Unicode encoding and byte order mark, kept so that an edit can write them back.
package enum TextEncoding: CaseIterable, Sendable {
    // UTF-32 comes first because its little-endian mark begins with UTF-16's.
    case utf32LittleEndian, utf32BigEndian, utf16LittleEndian, utf16BigEndian, utf8WithMark, utf8

    package init(markOf bytes: [UInt8]) {
        self = Self.allCases.first { bytes.starts(with: $0.form.mark) } ?? .utf8
    }

    private var form: (mark: [UInt8], encoding: String.Encoding) {
        switch self {
        case .utf32LittleEndian: ([0xFF, 0xFE, 0, 0], .utf32LittleEndian)
        case .utf32BigEndian: ([0, 0, 0xFE, 0xFF], .utf32BigEndian)
        case .utf16LittleEndian: ([0xFF, 0xFE], .utf16LittleEndian)
        case .utf16BigEndian: ([0xFE, 0xFF], .utf16BigEndian)
        case .utf8WithMark: ([0xEF, 0xBB, 0xBF], .utf8)
        case .utf8: ([], .utf8)
        }
    }

    /// The text as UTF-8 without its mark. UTF-8 input is shared, and left for the parser to validate.
    package static func text(of bytes: [UInt8]) throws -> ByteString {
        let (mark, encoding) = TextEncoding(markOf: bytes).form
        guard encoding != .utf8 else { return ByteString(bytes, mark.count..<bytes.count) }
        guard bytes.count.isMultiple(of: mark.count),
            let text = String(bytes: bytes[mark.count...], encoding: encoding)
        else {
            throw SyntaxError("the text is not valid UTF-\(mark.count * 8); restore the file, or save it as UTF-8")
        }
        return ByteString(text)
    }

    package func encode(_ text: ByteString) -> [UInt8] {
        guard form.encoding != .utf8 else { return form.mark + text.bytes }
        let encoded = text.string.data(using: form.encoding) ?? Data()
        return form.mark + Array(encoded)
    }
}
