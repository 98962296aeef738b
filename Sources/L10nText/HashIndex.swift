/// Values filed under hashes, any number under each. Unlike a dictionary of arrays, it allocates nothing per key.
/// It is inlinable, since other modules would otherwise run it unspecialized, at many times the cost.
@usableFromInline
package struct HashIndex<Value> {
    /// `previous` is the item before it in its bucket, or -1.
    @usableFromInline typealias Item = (hash: UInt64, value: Value, previous: Int32)

    @usableFromInline var items: [Item] = []
    @usableFromInline var buckets: [Int32]
    @usableFromInline let shift: UInt64

    /// More than `capacity` values only slow it down.
    @inlinable package init(capacity: Int) {
        // A large one has fuller buckets, since memory then counts for more.
        let bits = Int.bitWidth - (capacity + 8).leadingZeroBitCount + (capacity < 1 << 16 ? 1 : 0)
        buckets = Array(repeating: -1, count: 1 << bits)
        shift = UInt64(64 - bits)
        items.reserveCapacity(capacity)
    }

    @inlinable package mutating func add(_ value: Value, under hash: UInt64) {
        items.append((hash, value, buckets[bucket(of: hash)]))
        buckets[bucket(of: hash)] = Int32(items.count - 1)
    }

    @inlinable package var allValues: [Value] { items.map(\.value) }

    /// The values under a hash, in the order of adding.
    @inlinable package func values(under hash: UInt64) -> [Value] {
        var found: [Value] = []
        var index = lastItem(under: hash, from: buckets[bucket(of: hash)])
        while index >= 0 {
            found.append(items[index].value)
            index = lastItem(under: hash, from: items[index].previous)
        }
        if found.count > 1 {
            found.reverse()
        }
        return found
    }

    @inlinable @inline(__always) package func lastValue(under hash: UInt64) -> Value? {
        let index = lastItem(under: hash, from: buckets[bucket(of: hash)])
        if index < 0 {
            return nil
        }
        return items[index].value
    }

    @inlinable package func lastValue(under hash: UInt64, where fits: (Value) -> Bool) -> Value? {
        var index = lastItem(under: hash, from: buckets[bucket(of: hash)])
        while index >= 0, !fits(items[index].value) {
            index = lastItem(under: hash, from: items[index].previous)
        }
        return index < 0 ? nil : items[index].value
    }

    @inlinable func bucket(of hash: UInt64) -> Int {
        Int(truncatingIfNeeded: (hash &* 0x9E37_79B9_7F4A_7C15) &>> shift)
    }

    @inlinable func lastItem(under hash: UInt64, from start: Int32) -> Int {
        var index = Int(start)
        while index >= 0, items[index].hash != hash {
            index = Int(items[index].previous)
        }
        return index
    }
}

extension HashIndex: Sendable where Value: Sendable {}
