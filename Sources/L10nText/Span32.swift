/// A range of bytes, in half the room of `Range<Int>`.
@usableFromInline
package struct Span32: Sendable {
    @usableFromInline let start: UInt32
    @usableFromInline let length: UInt32

    @inlinable
    package init(_ range: Range<Int>) {
        start = UInt32(truncatingIfNeeded: range.lowerBound)
        length = UInt32(truncatingIfNeeded: range.count)
    }

    @inlinable package var range: Range<Int> { Int(start)..<Int(start) + Int(length) }
}
