/// The replacement of a range of bytes.
package struct Splice: Hashable, Sendable {
    package let range: Range<Int>
    package let text: ByteString

    package init(_ range: Range<Int>, _ text: ByteString) {
        self.range = range
        self.text = text
    }

    package init(at offset: Int, _ text: ByteString) {
        self.init(offset..<offset, text)
    }

    /// The splices sorted by place. Insertions at one offset keep their order.
    package static func ordered(_ splices: [Splice]) -> [Splice] {
        splices.ordered { ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound) }
    }
}

extension ByteString {
    /// The text after the splices. Overlapping deletions merge.
    package func applying(_ splices: [Splice]) -> ByteString {
        var result: [UInt8] = []
        result.reserveCapacity(count)
        var done = 0
        for splice in Splice.ordered(splices) {
            if splice.range.lowerBound > done {
                result.append(contentsOf: slice(done..<splice.range.lowerBound))
            }
            result.append(contentsOf: splice.text)
            done = Swift.max(done, splice.range.upperBound)
        }
        result.append(contentsOf: slice(from: done))
        return ByteString(result)
    }
}
