/// UTF-8 text that is compared by its bytes and can share the buffer of the file it came from.
///
/// `String ==` treats composed and decomposed accents as equal, which would merge two distinct keys.
@usableFromInline
package struct ByteString: RandomAccessCollection, Sendable {
    @usableFromInline let storage: [UInt8]
    @usableFromInline let offset: UInt32
    @usableFromInline let length: UInt32

    /// The part of `range` that lies inside `storage`, without a copy.
    @inlinable
    package init(_ storage: [UInt8], _ range: Range<Int>) {
        let clamped: Range<Int> = range.clamped(to: 0..<storage.count)
        self.storage = storage
        self.offset = UInt32(truncatingIfNeeded: clamped.lowerBound)
        self.length = UInt32(truncatingIfNeeded: clamped.count)
    }

    @inlinable
    package init(_ bytes: [UInt8]) { self.init(bytes, 0..<bytes.count) }

    package init(_ string: String) { self.init(Array(string.utf8)) }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { Int(length) }
    @inlinable package var count: Int { Int(length) }
    @inlinable package var isEmpty: Bool { length == 0 }

    /// Zero outside the text, so that a parser can look ahead without checking.
    @inlinable
    package subscript(index: Int) -> UInt8 {
        UInt(bitPattern: index) < UInt(length) ? storage[Int(offset) &+ index] : 0
    }

    @inlinable
    package func slice(_ range: Range<Int>) -> ByteString {
        let inner: Range<Int> = range.clamped(to: 0..<endIndex)
        return ByteString(storage, Int(offset) + inner.lowerBound..<Int(offset) + inner.upperBound)
    }

    @inlinable
    package func slice(from start: Int) -> ByteString { slice(Swift.min(start, endIndex)..<endIndex) }

    @inlinable
    package func withContiguousStorageIfAvailable<Result>(
        _ body: (UnsafeBufferPointer<UInt8>) throws -> Result
    ) rethrows -> Result? {
        try withBuffer(body)
    }

    @inlinable
    package func withBuffer<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result {
        try storage.withUnsafeBufferPointer { whole in
            try body(UnsafeBufferPointer(rebasing: whole[Int(offset)..<Int(offset) + Int(length)]))
        }
    }

    package var bytes: [UInt8] { endIndex == storage.count ? storage : withBuffer { Array($0) } }

    /// A copy that does not keep the whole file in memory.
    package var detached: ByteString { ByteString(bytes) }

    package var string: String { withBuffer { String(decoding: $0, as: UTF8.self) } }

    /// Eight bytes from `index`, the first in the lowest bits; zeros stand for bytes past the end.
    @inlinable
    package func word(at index: Int) -> UInt64 {
        guard index >= 0, index < endIndex, Int(offset) &+ index &+ 8 <= storage.count else {
            return lastWord(at: index)
        }
        return storage.withUnsafeBytes {
            UInt64(littleEndian: $0.loadUnaligned(fromByteOffset: Int(offset) &+ index, as: UInt64.self))
        }.prefix(bytes: endIndex &- index)
    }

    @usableFromInline
    func lastWord(at index: Int) -> UInt64 {
        var word: UInt64 = 0
        var step: Int = Swift.min(8, endIndex &- index)
        while step > 0 {
            step &-= 1
            word = word &<< 8 | UInt64(self[index &+ step])
        }
        return word
    }

    /// Whether `other` stands at `start`.
    @inlinable
    package func has(_ other: ByteString, at start: Int) -> Bool {
        guard start >= 0, start &+ other.endIndex <= endIndex else { return false }
        return withBuffer { own in
            other.withBuffer { theirs in
                let left: UnsafeRawBufferPointer = UnsafeRawBufferPointer(own)
                let right: UnsafeRawBufferPointer = UnsafeRawBufferPointer(theirs)
                var index: Int = 0
                while index &+ 8 <= right.count,
                    left.loadUnaligned(fromByteOffset: start &+ index, as: UInt64.self)
                        == right.loadUnaligned(fromByteOffset: index, as: UInt64.self)
                {
                    index &+= 8
                }
                while index < right.count, left[start &+ index] == right[index] { index &+= 1 }
                return index == right.count
            }
        }
    }

    /// Whether the bytes in `range` spell `word`; makes no slice.
    @inlinable
    package func spells(_ word: StaticString, in range: Range<Int>) -> Bool {
        guard range.count == word.utf8CodeUnitCount, word.hasPointerRepresentation else { return false }
        for step in 0..<range.count where self[range.lowerBound &+ step] != word.utf8Start[step] { return false }
        return true
    }
}

extension ByteString: Hashable, Comparable {
    @inlinable
    package static func == (left: ByteString, right: ByteString) -> Bool {
        left.length == right.length && left.has(right, at: 0)
    }

    @usableFromInline
    package static func < (left: ByteString, right: ByteString) -> Bool {
        left.withBuffer { first in right.withBuffer { first.lexicographicallyPrecedes($0) } }
    }

    @usableFromInline
    package func hash(into hasher: inout Hasher) {
        hasher.combine(quickHash.wide)
    }
}

extension [UInt8] {
    /// The generic version would go byte by byte.
    @inlinable
    package mutating func append(contentsOf text: ByteString) { text.withBuffer { append(contentsOf: $0) } }

    @inlinable
    package static func += (bytes: inout [UInt8], text: ByteString) { bytes.append(contentsOf: text) }

    /// Appends a part of `text` in one copy.
    @inlinable
    package mutating func append(_ text: ByteString, _ range: Range<Int>) {
        text.withBuffer { append(contentsOf: UnsafeBufferPointer(rebasing: $0[range.clamped(to: $0.indices)])) }
    }
}

extension ByteString: ExpressibleByStringInterpolation, CustomStringConvertible {
    @usableFromInline
    package init(stringLiteral value: String) { self.init(value) }

    @usableFromInline package var description: String { string }
}
