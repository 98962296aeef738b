/// A fraction that a count is held against, without rounding.
package struct Share: Sendable {
    private let parts: Int
    private let whole: Int

    package static let half: Share = Share(1, in: 2)

    package init(_ parts: Int, in whole: Int) {
        self.parts = parts
        self.whole = whole
    }

    package func isReached(by count: Int, of total: Int) -> Bool {
        count * whole >= total * parts
    }

    package func isExceeded(by count: Int, of total: Int) -> Bool {
        count * whole > total * parts
    }
}
