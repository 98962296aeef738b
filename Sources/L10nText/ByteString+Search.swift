extension ByteString {
    package static let empty: ByteString = ByteString([UInt8]())

    package static func + (left: ByteString, right: ByteString) -> ByteString {
        var joined = left.bytes
        joined.append(contentsOf: right)
        return ByteString(joined)
    }

    package func hasPrefix(_ prefix: ByteString) -> Bool {
        has(prefix, at: 0)
    }

    package func hasSuffix(_ suffix: ByteString) -> Bool {
        has(suffix, at: count - suffix.count)
    }

    package func includes(_ needle: ByteString) -> Bool {
        find(needle) != nil
    }

    @inlinable
    package func includes(byte: UInt8) -> Bool {
        find(byte: byte) != nil
    }

    @inlinable
    package func find(byte: UInt8, from start: Int = 0) -> Int? {
        ByteView.borrow(self) { $0.find(byte: byte, from: start) }
    }

    package func find(_ needle: ByteString, from start: Int = 0) -> Int? {
        guard !needle.isEmpty else { return start <= count ? start : nil }
        return ByteView.borrow(self) { own in
            ByteView.borrow(needle) { own.find($0, from: start) }
        }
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

    /// The longest stretches in which every byte passes.
    @inlinable
    package func runs(of isPart: (UInt8) -> Bool) -> [ByteString] {
        var runs: [ByteString] = []
        var start = 0
        while start < count {
            var end = start
            while end < count, isPart(self[end]) {
                end &+= 1
            }
            if end > start {
                runs.append(slice(start..<end))
            }
            start = end &+ 1
        }
        return runs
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
        var start = 0
        var end = count
        while self[start].isSpace {
            start &+= 1
        }
        while end > start, self[end &- 1].isSpace {
            end &-= 1
        }
        guard start < end else { return .empty }
        return slice(start..<end)
    }

    @inlinable package var isASCII: Bool {
        var index = 0
        while index < count, word(at: index).nonASCIIBytes == 0 {
            index &+= 8
        }
        return index >= count
    }

    /// FNV-1a. Exported files carry it, so it must never change.
    package var stableHash: UInt64 {
        reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    }
}

extension Sequence<ByteString> {
    package func joined(by separator: ByteString) -> ByteString {
        var bytes: [UInt8] = []
        for (index, text) in enumerated() {
            if index > 0 {
                bytes += separator
            }
            bytes += text
        }
        return ByteString(bytes)
    }
}

/// A literal picks these, since making a `ByteString` of it would cost more than most searches.
extension ByteString {
    package func has(_ word: String, at start: Int) -> Bool {
        isEqual(to: word, in: start..<start + word.utf8.count)
    }

    package func hasPrefix(_ prefix: String) -> Bool {
        has(prefix, at: 0)
    }

    package func hasSuffix(_ suffix: String) -> Bool {
        has(suffix, at: count - suffix.utf8.count)
    }

    package func includes(_ needle: String) -> Bool {
        needle.isEmpty || needle.withBytes { other in ByteView.borrow(self) { $0.find(other, from: 0) != nil } }
    }
}
