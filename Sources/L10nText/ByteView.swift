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
            guard _fastPath(UInt(bitPattern: index) < UInt(bitPattern: count)) else { return 0 }
            return base.load(fromByteOffset: index, as: UInt8.self)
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
        let length = range.count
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
        let last = length &- 8
        var step = 0
        while step < last {
            if differs(at: step) {
                return false
            }
            step &+= 8
        }
        return !differs(at: last)
    }

    @inlinable
    package func find(byte: UInt8, from start: Int) -> Int? {
        var index = max(0, start)
        while index < count {
            let hits = word(at: index).bytes(equalTo: byte)
            if hits != 0 {
                let found = index &+ hits.firstMarkedByte
                return found < count ? found : nil
            }
            index &+= 8
        }
        return nil
    }

    /// Whether this text comes first in the order of the bytes.
    func precedes(_ other: ByteView) -> Bool {
        var index = 0
        while index < min(count, other.count) {
            let own = word(at: index)
            let theirs = other.word(at: index)
            if own != theirs {
                return own.byteSwapped < theirs.byteSwapped
            }
            index &+= 8
        }
        return count < other.count
    }

    @inlinable package var isASCII: Bool {
        var index = 0
        while index < count, word(at: index).nonASCIIBytes == 0 {
            index &+= 8
        }
        return index >= count
    }

    func string(_ range: Range<Int>) -> String {
        let whole = UnsafeRawBufferPointer(start: base, count: count)
        let part = UnsafeRawBufferPointer(rebasing: whole[range.clamped(to: 0..<count)])
        return String(decoding: part, as: UTF8.self)
    }

    /// The offset of the needle. It compares in full only where both of its ends fit.
    func find(_ needle: ByteView, from start: Int) -> Int? {
        let ones: UInt64 = 0x0101_0101_0101_0101
        let first = UInt64(needle[0]) &* ones
        let last = UInt64(needle[needle.count &- 1]) &* ones
        var index = max(0, start)
        while index <= count &- needle.count {
            let firstDifferences = word(at: index) ^ first
            let lastDifferences = word(at: index &+ needle.count &- 1) ^ last
            let hits = (firstDifferences | lastDifferences).bytes(below: 1)
            index &+= hits.firstMarkedByte
            guard hits != 0 else { continue }
            if has(0..<needle.count, of: needle, at: index) {
                return index
            }
            index &+= 1
        }
        return nil
    }

    @usableFromInline @inline(never)
    static func lastWord(of buffer: UnsafeRawBufferPointer, at index: Int) -> UInt64 {
        guard buffer.indices.contains(index) else {
            let startsBefore = index < 0 && index > -8
            guard startsBefore, !buffer.isEmpty else { return 0 }
            return ByteView(buffer).word(at: 0) &<< UInt64(-index &* 8)
        }
        if buffer.count >= 8 {
            let last = UInt64(
                littleEndian: buffer.loadUnaligned(fromByteOffset: buffer.count - 8, as: UInt64.self))
            return last >> UInt64((index + 8 - buffer.count) * 8)
        }
        // Two or three loads that may overlap cover what is left.
        let length = UInt64(truncatingIfNeeded: buffer.count &- index)
        guard length >= 4 else {
            let middle = length &>> 1
            return UInt64(buffer[index]) | UInt64(buffer[index &+ Int(middle)]) &<< (middle &* 8)
                | UInt64(buffer[buffer.count &- 1]) &<< ((length &- 1) &* 8)
        }
        let low = UInt32(littleEndian: buffer.loadUnaligned(fromByteOffset: index, as: UInt32.self))
        let high = UInt32(littleEndian: buffer.loadUnaligned(fromByteOffset: buffer.count &- 4, as: UInt32.self))
        return UInt64(low) | UInt64(high) &<< ((length &- 4) &* 8)
    }
}

extension String {
    /// Borrows the string's bytes, which is several times faster than `utf8`.
    func withBytes<Result>(_ body: (ByteView) -> Result) -> Result {
        var contiguous = self
        return contiguous.withUTF8 { body(ByteView(UnsafeRawBufferPointer($0))) }
    }
}
