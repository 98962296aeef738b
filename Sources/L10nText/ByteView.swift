/// The bytes of a text without reference counting, valid while the text is borrowed. Every access is checked.
@usableFromInline
package struct ByteView {
    @usableFromInline let base: UnsafeRawPointer
    @usableFromInline package let count: Int
    /// The first index from which eight bytes cannot be loaded.
    @usableFromInline let wordLimit: UInt

    @inlinable
    init(_ buffer: UnsafeRawBufferPointer) {
        // An empty buffer may have no address, and then nothing is loaded from this one.
        base = buffer.baseAddress ?? UnsafeRawPointer(("" as StaticString).utf8Start)
        count = buffer.count
        wordLimit = UInt(truncatingIfNeeded: max(0, count &- 7))
    }

    @inlinable @inline(__always)
    package static func borrow<Result>(_ text: ByteString, _ body: (ByteView) -> Result) -> Result {
        text.withBuffer { body(ByteView(UnsafeRawBufferPointer($0))) }
    }

    /// Zero outside the text.
    @inlinable
    package subscript(index: Int) -> UInt8 {
        @inline(__always) get {
            _fastPath(UInt(bitPattern: index) < UInt(bitPattern: count))
                ? base.load(fromByteOffset: index, as: UInt8.self) : 0
        }
    }

    /// Eight bytes from `index`, the first in the lowest bits; zeros stand for bytes outside the text.
    @inlinable @inline(__always)
    package func word(at index: Int) -> UInt64 {
        guard _fastPath(UInt(bitPattern: index) < wordLimit) else {
            return Self.lastWord(of: UnsafeRawBufferPointer(start: base, count: count), at: index)
        }
        return UInt64(littleEndian: base.loadUnaligned(fromByteOffset: index, as: UInt64.self))
    }

    /// Whether the bytes in `range` of `other` stand at `start`.
    @inlinable @inline(__always)
    package func has(_ range: Range<Int>, of other: ByteView, at start: Int) -> Bool {
        let length: Int = range.count
        guard start >= 0, start <= count &- length, range.lowerBound >= 0, range.upperBound <= other.count else {
            return false
        }
        guard length >= 8 else {
            return (word(at: start) ^ other.word(at: range.lowerBound)).prefix(bytes: length) == 0
        }
        func differs(at step: Int) -> Bool {
            base.loadUnaligned(fromByteOffset: start &+ step, as: UInt64.self)
                != other.base.loadUnaligned(fromByteOffset: range.lowerBound &+ step, as: UInt64.self)
        }
        let last: Int = length &- 8
        var step = 0
        while step < last {
            if differs(at: step) { return false }
            step &+= 8
        }
        return !differs(at: last)
    }

    @usableFromInline @inline(never)
    static func lastWord(of buffer: UnsafeRawBufferPointer, at index: Int) -> UInt64 {
        if buffer.count >= 8, buffer.indices.contains(index) {
            let last = UInt64(
                littleEndian: buffer.loadUnaligned(fromByteOffset: buffer.count - 8, as: UInt64.self))
            return last >> UInt64((index + 8 - buffer.count) * 8)
        }
        var word: UInt64 = 0
        var place: Int = min(index &+ 8, buffer.count)
        while place > index {
            place &-= 1
            word = word &<< 8 | UInt64(place >= 0 ? buffer[place] : 0)
        }
        return word
    }
}
