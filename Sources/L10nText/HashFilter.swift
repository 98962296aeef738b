/// A set of hashes that may answer yes wrongly, but never no. It spares most misses a dictionary lookup.
@usableFromInline
package struct HashFilter: Sendable {
    @usableFromInline var bits: [UInt64]

    @usableFromInline
    package init(capacity: Int) {
        var words = 1
        while words * 4 < capacity {
            words *= 2
        }
        bits = Array(repeating: 0, count: words)
    }

    @inlinable
    package init(capacity: Int, of hashes: some Sequence<UInt32>) {
        self.init(capacity: capacity)
        bits.withUnsafeMutableBufferPointer { words in
            for hash in hashes {
                words[Int(hash &>> 6) & (words.count &- 1)] |= Self.mask(of: hash)
            }
        }
    }

    package init(of names: some Collection<String>) {
        self.init(capacity: names.count * 4 + 256, of: names.map(\.quickHash.narrow))
    }

    @inlinable
    package mutating func insert(_ hash: UInt32) {
        let word = Int(hash &>> 6) & (bits.count &- 1)
        bits[word] |= Self.mask(of: hash)
    }

    @inlinable
    package func mayContain(_ hash: UInt32) -> Bool {
        let word = Int(hash &>> 6) & (bits.count &- 1)
        return Self.mask(of: hash) & ~bits[word] == 0 || Filters.passEverything
    }

    /// Three bits of one word give far fewer wrong answers than one, for the same load.
    @inlinable
    static func mask(of hash: UInt32) -> UInt64 {
        1 &<< UInt64(hash) | 1 &<< UInt64(hash &>> 20) | 1 &<< UInt64(hash &>> 26)
    }
}

/// A fast hash of bytes taken eight at a time, for use within one run.
@usableFromInline
package struct QuickHash {
    @usableFromInline var state: UInt64 = 0x243F_6A88_85A3_08D3

    @inlinable
    package init() {}

    @inlinable
    package mutating func mix(_ word: UInt64) {
        let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        state = product.high ^ product.low
    }

    @inlinable package var wide: UInt64 { state }

    @inlinable package var narrow: UInt32 { UInt32(truncatingIfNeeded: state ^ state &>> 32) }
}

extension String {
    /// Equal to the hash of its bytes as a `ByteString`, without making one.
    package var quickHash: QuickHash { withBytes { $0.quickHash(of: 0..<$0.count) } }
}

extension ByteView {
    @inlinable @inline(__always)
    func quickHash(of range: Range<Int>) -> QuickHash {
        var hash = QuickHash()
        var index = range.lowerBound
        repeat {
            hash.mix(word(at: index).prefix(bytes: range.upperBound &- index))
            index &+= 8
        } while index <= range.upperBound
        return hash
    }
}

extension ByteString {
    @inlinable package var quickHash: QuickHash { quickHash(of: indices) }

    /// Equal to the hash of a slice, without making one.
    @inlinable
    package func quickHash(of range: Range<Int>) -> QuickHash {
        ByteView.borrow(self) { $0.quickHash(of: range) }
    }
}

/// Many filters of one size, laid out so that asking them all reads one stretch of memory.
package struct HashFilterBank: Sendable {
    private let count: Int
    private let wordCount: Int
    private var bits: [UInt64]

    package init(_ filters: [HashFilter]) {
        count = filters.count
        wordCount = filters.first?.bits.count ?? 1
        bits = Array(repeating: 0, count: count * wordCount)
        for (number, filter) in filters.enumerated() {
            for word in 0..<wordCount {
                bits[word * count + number] = filter.bits[word]
            }
        }
    }

    /// The indices of the filters that may contain the hash.
    package func filters(thatMayContain hash: UInt32) -> [Int] {
        let start = (Int(hash &>> 6) & (wordCount - 1)) * count
        let mask = HashFilter.mask(of: hash)
        return (0..<count).filter { mask & ~bits[start + $0] == 0 || Filters.passEverything }
    }
}
