/// The lines that differ between two texts.
///
/// Lines that are unique on both sides anchor the comparison, which keeps a catalog's entries aligned
/// although most of its lines repeat. The stretches between anchors go to the standard library.
package struct LineDiff {
    package struct Hunk: Equatable, Sendable {
        package var old: Range<Int>
        package var new: Range<Int>
    }

    /// The old text's lines, each with its line end.
    package let oldLines: [ByteString]
    package let newLines: [ByteString]
    package private(set) var hunks: [Hunk] = []
    private let old: [Int]
    private let new: [Int]

    /// The library takes quadratic time, so a stretch with more lines is shown as replaced whole.
    private static let stretchLimit: Int = 4_000

    package init(_ oldText: ByteString, _ newText: ByteString) {
        var numbers: [ByteString: Int] = [:]
        func number(_ line: ByteString) -> Int {
            if let known = numbers[line] {
                return known
            }
            numbers[line] = numbers.count
            return numbers.count - 1
        }
        oldLines = Self.lines(of: oldText)
        newLines = Self.lines(of: newText)
        old = oldLines.map(number)
        new = newLines.map(number)
        compare(old.indices, new.indices, depth: 0)
    }

    private static func lines(of text: ByteString) -> [ByteString] {
        var lines: [ByteString] = []
        var start = 0
        while start < text.count {
            let lineBreak = text.find(byte: .newline, from: start) ?? text.count - 1
            let end = lineBreak + 1
            lines.append(text.slice(start..<end))
            start = end
        }
        return lines
    }

    private mutating func compare(_ oldRange: Range<Int>, _ newRange: Range<Int>, depth: Int) {
        var left = oldRange
        var right = newRange
        while let first = left.first, let second = right.first, old[first] == new[second] {
            left = left.dropFirst()
            right = right.dropFirst()
        }
        while let first = left.last, let second = right.last, old[first] == new[second] {
            left = left.dropLast()
            right = right.dropLast()
        }
        guard !left.isEmpty, !right.isEmpty else { return add(left, right) }
        guard depth < 8 else { return shortestEdit(left, right) }
        let anchors = anchors(left, right)
        guard !anchors.isEmpty else { return shortestEdit(left, right) }
        var start: (old: Int, new: Int) = (left.lowerBound, right.lowerBound)
        for anchor in anchors + [(left.upperBound, right.upperBound)] {
            compare(start.old..<anchor.old, start.new..<anchor.new, depth: depth + 1)
            start = (anchor.old + 1, anchor.new + 1)
        }
    }

    private mutating func add(_ left: Range<Int>, _ right: Range<Int>) {
        guard !left.isEmpty || !right.isEmpty else { return }
        if let last = hunks.last, last.old.upperBound == left.lowerBound, last.new.upperBound == right.lowerBound {
            hunks[hunks.count - 1] = Hunk(
                old: last.old.lowerBound..<left.upperBound, new: last.new.lowerBound..<right.upperBound)
        } else {
            hunks.append(Hunk(old: left, new: right))
        }
    }

    /// The longest run, ascending on both sides, of lines that each side has once.
    private func anchors(_ left: Range<Int>, _ right: Range<Int>) -> [(old: Int, new: Int)] {
        func places(_ lines: [Int], _ range: Range<Int>) -> [Int: Int] {
            Dictionary(range.map { (lines[$0], $0) }) { _, _ in -1 }
        }
        let inOld = places(old, left)
        let inNew = places(new, right)
        let pairs: [(old: Int, new: Int)] = left.compactMap { line in
            guard inOld[old[line]] == line, let other = inNew[old[line]], other >= 0 else { return nil }
            return (line, other)
        }
        var tails: [Int] = []
        var previous: [Int?] = []
        for (index, pair) in pairs.enumerated() {
            let length = tails.indices.partitionPoint { pairs[tails[$0]].new >= pair.new }
            previous.append(length > 0 ? tails[length - 1] : nil)
            if length == tails.count {
                tails.append(index)
            } else {
                tails[length] = index
            }
        }
        guard let last = tails.last else { return [] }
        let backward = sequence(first: last) { previous[$0] }
        return backward.map { pairs[$0] }.reversed()
    }

    private mutating func shortestEdit(_ left: Range<Int>, _ right: Range<Int>) {
        guard left.count + right.count <= Self.stretchLimit, !Set(old[left]).isDisjoint(with: new[right]) else {
            return add(left, right)
        }
        var removed: Set<Int> = []
        var inserted: Set<Int> = []
        for change in new[right].difference(from: old[left]) {
            switch change {
            case .remove(let offset, _, _): removed.insert(left.lowerBound + offset)
            case .insert(let offset, _, _): inserted.insert(right.lowerBound + offset)
            }
        }
        var oldLine = left.lowerBound
        var newLine = right.lowerBound
        while oldLine < left.upperBound || newLine < right.upperBound {
            var oldEnd = oldLine
            var newEnd = newLine
            while removed.contains(oldEnd) {
                oldEnd += 1
            }
            while inserted.contains(newEnd) {
                newEnd += 1
            }
            add(oldLine..<oldEnd, newLine..<newEnd)
            oldLine = oldEnd + 1
            newLine = newEnd + 1
        }
    }
}
