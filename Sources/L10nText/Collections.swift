extension Sequence where Element: Hashable {
    /// The first of each value, in order.
    @inlinable
    package func uniqued() -> [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}

extension Sequence {
    /// The elements by their key, in the order in which the keys first occur.
    @inlinable
    package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, elements: [Element])] {
        var groups: [(key: Key, elements: [Element])] = []
        var places: [Key: Int] = [:]
        for element in self {
            let own = key(element)
            if let place = places[own] {
                groups[place].elements.append(element)
            } else {
                places[own] = groups.count
                groups.append((own, [element]))
            }
        }
        return groups
    }
}

extension Range<Int> {
    /// The first index that passes a test which, once true, stays true; else the upper bound.
    @inlinable
    package func partitionPoint(where hasPassed: (Int) -> Bool) -> Int {
        var low = lowerBound
        var high = upperBound
        while low < high {
            let middle = low + (high - low) / 2
            if hasPassed(middle) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        return low
    }
}

extension [Int] {
    /// Each number once, given that they are sorted.
    package var withoutRepeats: [Int] {
        indices.compactMap { index in
            let isRepeat = index > 0 && self[index] == self[index - 1]
            if isRepeat {
                return nil
            }
            return self[index]
        }
    }
}

extension Array {
    @inlinable package var withoutSpareRoom: [Element] {
        guard capacity > count + count / 8 else { return self }
        var copy: [Element] = []
        copy.reserveCapacity(count)
        copy.append(contentsOf: self)
        return copy
    }

    /// Runs of neighbours that belong together.
    @inlinable
    package func chunked(while belong: (Element, Element) -> Bool) -> [[Element]] {
        reduce(into: []) { runs, item in
            if let last = runs.last?.last, belong(last, item) {
                runs[runs.count - 1].append(item)
            } else {
                runs.append([item])
            }
        }
    }
}

extension Array {
    /// The elements from the first that passes a test which, once true, stays true.
    @inlinable
    package func suffix(fromFirst hasPassed: (Element) -> Bool) -> ArraySlice<Element> {
        self[indices.partitionPoint { hasPassed(self[$0]) }...]
    }
}
