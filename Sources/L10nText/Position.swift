/// A line and column, small enough to keep for every text.
@usableFromInline
package struct Position: QuickHashable, Sendable {
    @usableFromInline package let line: Int32
    @usableFromInline package let column: Int32

    @inlinable package var hashWord: UInt64 { UInt64(truncatingIfNeeded: Int64(line) &<< 32 ^ Int64(column)) }

    package static var start: Position { Position(line: 1, column: 1) }

    @inlinable
    package init(line: Int, column: Int) {
        self.line = Int32(clamping: line)
        self.column = Int32(clamping: column)
    }
}
