import L10nModel
import L10nText

/// A place that leaves some keys uncertain.
package struct BlindSpot: Sendable {
    package let location: Location
    package let reason: String
    /// False where no comment or setting can speak for it.
    package let canBeWaived: Bool
    package internal(set) var keyCount: Int = 0
    /// How many of those would be `unused` but for it.
    package internal(set) var soleKeyCount: Int = 0
}

/// A place from which keys might be looked up unseen. It is a `BlindSpot` if it reaches one that has no evidence.
struct PossibleBlindSpot: Sendable {
    enum Reach: Sendable {
        case tables([Int])
        /// Text from outside may be any key that fits, in lower case; but not one whose hand-written declaration is unused.
        case lookup(tables: [Int], keys: [Glob]?)
        case entries([EntryID])
    }

    let spot: BlindSpot
    let reach: Reach
    /// False for a dependency, which no line of the app shows to read any key.
    let isInApp: Bool

    init(_ reason: String, at location: Location?, reach: Reach, canBeWaived: Bool = true, isInApp: Bool = true) {
        self.isInApp = isInApp
        spot = BlindSpot(location: location ?? Location(""), reason: reason, canBeWaived: canBeWaived)
        self.reach = reach
    }
}
