/// Follows a run of a translation service, and can end it. Both closures are called on any thread.
public struct TranslationWatcher: Sendable {
    let progress: @Sendable (_ done: Int, _ total: Int) -> Void
    let isCancelled: @Sendable () -> Bool

    /// By default it ignores progress, and never cancels.
    public init(
        progress: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in },
        isCancelled: @escaping @Sendable () -> Bool = { false }
    ) {
        self.progress = progress
        self.isCancelled = isCancelled
    }
}
