/// `sorted` for the optimized modules. The optimizer compiles the whole algorithm anew for each call of that one, which
/// came to a twelfth of the build's time. These share one copy, and are stable too.
extension Sequence {
    @inlinable
    package func ordered(by precedes: (Element, Element) -> Bool) -> [Element] {
        let elements = Array(self)
        guard elements.count > 1 else { return elements }
        return elements.indices.inOrder { precedes(elements[$0], elements[$1]) }.map { elements[$0] }
    }
}

extension Sequence where Element: Comparable {
    @inlinable
    package func ordered() -> [Element] {
        ordered(by: <)
    }
}

extension Range<Int> {
    @usableFromInline @inline(never)
    func inOrder(by precedes: (Int, Int) -> Bool) -> [Int] {
        sorted(by: precedes)
    }
}
