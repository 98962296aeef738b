extension ByteString {
    package static let empty: ByteString = ByteString([UInt8]())

    package static func + (left: ByteString, right: ByteString) -> ByteString {
        var joined: [UInt8] = left.bytes
        joined.append(contentsOf: right)
        return ByteString(joined)
    }

    package func hasPrefix(_ prefix: ByteString) -> Bool { has(prefix, at: 0) }

    package func hasSuffix(_ suffix: ByteString) -> Bool { has(suffix, at: count - suffix.count) }

    package func includes(_ needle: ByteString) -> Bool { find(needle) != nil }

    @inlinable
    package func includes(byte: UInt8) -> Bool { find(byte: byte) != nil }

    @inlinable
    package func find(byte: UInt8, from start: Int = 0) -> Int? {
        var index: Int = start
        while index < endIndex {
            let hits: UInt64 = word(at: index).bytes(equalTo: byte)
            if hits != 0 {
                let found: Int = index &+ hits.firstMarkedByte
                return found < endIndex ? found : nil
            }
            index &+= 8
        }
        return nil
    }

    package func find(_ needle: ByteString, from start: Int = 0) -> Int? {
        guard !needle.isEmpty else { return start <= count ? start : nil }
        var index: Int = start
        while let candidate = find(byte: needle[0], from: index) {
            if has(needle, at: candidate) { return candidate }
            index = candidate + 1
        }
        return nil
    }

    package func components(separatedBy separator: UInt8) -> [ByteString] {
        var parts: [ByteString] = []
        var start = 0
        while let end = find(byte: separator, from: start) {
            parts.append(slice(start..<end))
            start = end + 1
        }
        parts.append(slice(from: start))
        return parts
    }

    package func replacingAll(_ old: ByteString, with new: ByteString) -> ByteString {
        guard !old.isEmpty, includes(old) else { return self }
        var result: [UInt8] = []
        var start = 0
        while let found = find(old, from: start) {
            result.append(contentsOf: slice(start..<found))
            result.append(contentsOf: new)
            start = found + old.count
        }
        result.append(contentsOf: slice(from: start))
        return ByteString(result)
    }

    package var trimmed: ByteString {
        guard let first = firstIndex(where: { !$0.isSpace }), let last = lastIndex(where: { !$0.isSpace }) else {
            return .empty
        }
        return slice(first..<last + 1)
    }

    @inlinable package var isASCII: Bool {
        var index = 0
        while index < endIndex {
            if word(at: index).nonASCIIBytes != 0 { return false }
            index &+= 8
        }
        return true
    }

    /// FNV-1a. Exported files carry it, so it must never change.
    package var stableHash: UInt64 {
        reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    }
}
