/// UTF-8 text that is compared by its bytes and can share the buffer of the file it came from.
///
/// `String ==` treats composed and decomposed accents as equal, which would merge two distinct keys.
@usableFromInline
package struct ByteString: RandomAccessCollection, Sendable {
    @usableFromInline let storage: [UInt8]
    @usableFromInline var offset: UInt32
    @usableFromInline var length: UInt32

    /// The part of `range` that lies inside `storage`, without a copy.
    @inlinable
    package init(_ storage: [UInt8], _ range: Range<Int>) {
        self.storage = storage
        offset = 0
        length = 0
        move(to: range)
    }

    @inlinable
    package init(_ bytes: [UInt8]) {
        self.init(bytes, 0..<bytes.count)
    }

    package init(_ string: String) {
        var contiguous = string
        self.init(contiguous.withUTF8 { Array($0) })
    }

    /// Stands for `range` of the whole storage, where a new slice would cost reference counting.
    @inlinable
    package mutating func move(to range: Range<Int>) {
        let start = Swift.min(Swift.max(0, range.lowerBound), storage.count)
        let end = Swift.min(Swift.max(start, range.upperBound), storage.count)
        offset = UInt32(truncatingIfNeeded: start)
        length = UInt32(truncatingIfNeeded: end &- start)
    }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { Int(length) }
    @inlinable package var count: Int { Int(length) }
    @inlinable package var isEmpty: Bool { length == 0 }

    /// Zero outside the text, so that a parser can look ahead without checking.
    @inlinable
    package subscript(index: Int) -> UInt8 {
        guard UInt(bitPattern: index) < UInt(length) else { return 0 }
        return storage.withUnsafeBufferPointer { $0[Int(offset) &+ index] }
    }

    @inlinable
    package func slice(_ range: Range<Int>) -> ByteString {
        let inner = range.clamped(to: 0..<endIndex)
        let start = Int(offset) + inner.lowerBound
        let end = Int(offset) + inner.upperBound
        return ByteString(storage, start..<end)
    }

    @inlinable
    package func slice(from start: Int) -> ByteString {
        slice(Swift.min(start, endIndex)..<endIndex)
    }

    @inlinable
    package func withContiguousStorageIfAvailable<Result>(
        _ body: (UnsafeBufferPointer<UInt8>) throws -> Result
    ) rethrows -> Result? {
        try withBuffer(body)
    }

    @inlinable @inline(__always)
    package func withBuffer<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result {
        try storage.withUnsafeBufferPointer { whole in
            let start = whole.baseAddress?.advanced(by: Int(offset))
            return try body(UnsafeBufferPointer(start: start, count: Int(length)))
        }
    }

    package var bytes: [UInt8] {
        if endIndex == storage.count {
            return storage
        }
        return withBuffer { Array($0) }
    }

    /// A copy that does not keep the whole file in memory.
    package var detached: ByteString { ByteString(bytes) }

    package var string: String { withBuffer { String(decoding: $0, as: UTF8.self) } }

    /// The string of a range, without making a slice.
    package func string(_ range: Range<Int>) -> String {
        ByteView.borrow(self) { $0.string(range) }
    }

    /// Eight bytes from `index`, the first in the lowest bits; zeros stand for bytes past the end.
    @inlinable @inline(__always)
    package func word(at index: Int) -> UInt64 {
        guard UInt(bitPattern: index) < UInt(length) else { return 0 }
        // The storage around a slice spares its last word the slow way.
        let word = storage.withUnsafeBytes { ByteView($0).word(at: Int(offset) &+ index) }
        return word.prefix(bytes: endIndex &- index)
    }

    /// Whether `other` stands at `start`.
    @inlinable
    package func has(_ other: ByteString, at start: Int) -> Bool {
        ByteView.borrow(self) { own in
            ByteView.borrow(other) { own.has(0..<$0.count, of: $0, at: start) }
        }
    }

    /// Whether the bytes in `range` spell `word`; makes no slice.
    @inlinable @inline(__always)
    package func spells(_ word: StaticString, in range: Range<Int>) -> Bool {
        range.upperBound &- range.lowerBound == word.utf8CodeUnitCount && spells(word, from: range.lowerBound)
    }

    /// Whether the bytes in `range` are those of the string.
    package func isEqual(to string: String, in range: Range<Int>) -> Bool {
        string.withBytes { other in
            ByteView.borrow(self) {
                range.count == other.count && $0.has(0..<other.count, of: other, at: range.lowerBound)
            }
        }
    }

    @usableFromInline
    func spells(_ word: StaticString, from start: Int) -> Bool {
        word.hasPointerRepresentation
            && (0..<word.utf8CodeUnitCount).allSatisfy { self[start &+ $0] == word.utf8Start[$0] }
    }
}

extension ByteString: QuickHashable, Comparable {
    @inlinable
    package static func == (left: ByteString, right: ByteString) -> Bool {
        left.length == right.length && left.has(right, at: 0)
    }

    @usableFromInline
    package static func < (left: ByteString, right: ByteString) -> Bool {
        ByteView.borrow(left) { ByteView.borrow(right, $0.precedes) }
    }

    @usableFromInline package var hashWord: UInt64 { quickHash.wide }
}

extension [UInt8] {
    /// Appends the text in one copy, where the generic version would go byte by byte.
    @inlinable
    package mutating func append(contentsOf text: ByteString) {
        text.withBuffer { append(contentsOf: $0) }
    }

    @inlinable
    package static func += (bytes: inout [UInt8], text: ByteString) {
        bytes.append(contentsOf: text)
    }

    /// Appends a part of `text` in one copy.
    @inlinable
    package mutating func append(_ text: ByteString, _ range: Range<Int>) {
        text.withBuffer { buffer in
            let part = buffer[range.clamped(to: buffer.indices)]
            append(contentsOf: UnsafeBufferPointer(rebasing: part))
        }
    }
}

extension ByteString: ExpressibleByStringInterpolation, CustomStringConvertible {
    @usableFromInline
    package init(stringLiteral value: String) {
        self.init(value)
    }

    @usableFromInline package var description: String { string }
}
