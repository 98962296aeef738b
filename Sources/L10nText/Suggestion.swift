/// Finds what a mistyped name was meant to be.
package enum Suggestion {
    package static func nearest(to word: ByteString, among candidates: [ByteString]) -> ByteString? {
        var limit = min(3, max(1, word.count / 3))
        var best: ByteString?
        for index in candidates.indices where abs(candidates[index].count - word.count) <= limit {
            guard let distance = distance(word, candidates[index], limit: limit) else { continue }
            best = candidates[index]
            limit = distance - 1
        }
        return best
    }

    /// "; did you mean 'x'?", or nothing.
    package static func hint(for word: String, among candidates: [String]) -> String {
        let typed = ByteString(word)
        let names = candidates.map { ByteString($0) }
        let found = nearest(to: typed, among: names) ?? names.first { typed.count >= 4 && $0.includes(typed) }
        guard let found else { return "" }
        return "; did you mean \(found.quoted)?"
    }

    /// Edits between the two, ignoring case; swapping neighbours counts as one. Nil past `limit`.
    package static func distance(_ left: ByteString, _ right: ByteString, limit: Int) -> Int? {
        ByteView.borrow(left) { left in
            ByteView.borrow(right) { right in
                distance(left, from: 0, right, from: 0, limit: limit)
            }
        }
    }

    private static func distance(
        _ left: ByteView, from leftStart: Int, _ right: ByteView, from rightStart: Int, limit: Int
    ) -> Int? {
        var leftIndex = leftStart
        var rightIndex = rightStart
        let difference = abs((left.count - leftIndex) - (right.count - rightIndex))
        guard difference <= limit else { return nil }
        while leftIndex < left.count,
            rightIndex < right.count,
            left[leftIndex].lowercased == right[rightIndex].lowercased
        {
            leftIndex += 1
            rightIndex += 1
        }
        if leftIndex >= left.count || rightIndex >= right.count {
            return difference
        }
        guard limit > 0 else { return nil }
        let isSwap = left[leftIndex] == right[rightIndex + 1] && left[leftIndex + 1] == right[rightIndex]
        var best: Int?
        func tryEdit(skippingLeft leftStep: Int, right rightStep: Int) {
            let rest = distance(left, from: leftIndex + leftStep, right, from: rightIndex + rightStep, limit: limit - 1)
            if let rest {
                best = min(best ?? .max, rest + 1)
            }
        }
        tryEdit(skippingLeft: 0, right: 1)
        tryEdit(skippingLeft: 1, right: 0)
        tryEdit(skippingLeft: 1, right: 1)
        if isSwap {
            tryEdit(skippingLeft: 2, right: 2)
        }
        return best
    }
}
