/// A key that is hashed in a few instructions. The standard hasher costs several times as much as the rest of a lookup.
@usableFromInline
package protocol QuickHashable: Hashable {
    /// Equal for equal values.
    var hashWord: UInt64 { get }
}

extension QuickHashable {
    @inlinable
    package func hash(into hasher: inout Hasher) {
        hasher.combine(hashWord)
    }

    /// What `Set` and `Dictionary` call. Each has a seed of its own.
    @inlinable
    package func _rawHashValue(seed: Int) -> Int {
        var hash = QuickHash()
        hash.mix(hashWord)
        hash.mix(UInt64(truncatingIfNeeded: seed))
        return Int(truncatingIfNeeded: hash.wide)
    }
}
