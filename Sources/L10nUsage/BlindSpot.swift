import L10nModel
import L10nText

/// A place that leaves some keys uncertain.
package struct BlindSpot: Sendable {
    package enum Cause: CaseIterable, Sendable {
        /// A key arrives at run time.
        case openLookup
        /// A key is public in a library, whose clients are not here.
        case libraryClient
        /// A file is broken, or left out of the checkout.
        case unreadCode
        case absentDependency
    }

    package let cause: Cause
    package let location: Location
    package let reason: String
    package internal(set) var keyCount: Int = 0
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

    init(_ cause: BlindSpot.Cause, _ reason: String, at location: Location?, reach: Reach) {
        spot = BlindSpot(cause: cause, location: location ?? Location(""), reason: reason)
        self.reach = reach
    }

    func isWaived(by waivers: Waivers) -> Bool {
        switch spot.cause {
        case .openLookup: waivers.bound(lookupAt: spot.location)
        case .libraryClient, .absentDependency: waivers.silence(Suppression.dynamicKey, at: spot.location)
        case .unreadCode: false
        }
    }
}
