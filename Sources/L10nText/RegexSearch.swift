import Dispatch

/// Matches a user's regular expression against many texts, and gives up on one that backtracks without end.
package enum RegexSearch {
    package enum Outcome: Sendable {
        /// The indices of the texts that have a match.
        case matches([Int])
        case gaveUp(atText: Int)
    }

    /// A sound pattern gets through a thousand times as many texts in that time.
    private static let patience: (seconds: Int, texts: Int) = (3, 100)
    /// A match cannot be stopped, so a pattern that holds one thread gets no second.
    private static let endlessPatterns: Guarded<Set<String>> = Guarded([])

    package static func run(_ pattern: String, on texts: [ByteString]) -> Outcome {
        guard !texts.isEmpty else { return .matches([]) }
        guard !endlessPatterns.update({ $0.contains(pattern) }) else { return .gaveUp(atText: 0) }
        let progress = Guarded((done: 0, matches: [Int](), isCancelled: false))
        let finished = DispatchSemaphore(value: 0)
        DispatchQueue(label: "regex").async {
            defer { finished.signal() }
            guard let regex = try? Regex(pattern) else { return }
            for (index, text) in texts.enumerated() {
                let isMatch = text.string.contains(regex)
                let isCancelled = progress.update { progress in
                    progress.done += 1
                    if isMatch {
                        progress.matches.append(index)
                    }
                    return progress.isCancelled
                }
                guard !isCancelled else { return }
            }
        }
        var doneBefore = 0
        while finished.wait(timeout: .now() + .seconds(patience.seconds)) == .timedOut {
            let done = progress.update { $0.done }
            guard done - doneBefore >= patience.texts || done == texts.count else {
                progress.update { $0.isCancelled = true }
                endlessPatterns.update { _ = $0.insert(pattern) }
                return .gaveUp(atText: done)
            }
            doneBefore = done
        }
        return .matches(progress.update { $0.matches })
    }
}
