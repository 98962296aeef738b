#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A filter may skip work, but never changes an answer. A debug build can show that, by running without them.
@usableFromInline
package enum Filters {
    #if DEBUG
        /// With `L10N_FILTERS=maybe`, every filter lets everything pass.
        @usableFromInline package static let passEverything: Bool =
            ProcessInfo.processInfo.environment["L10N_FILTERS"] == "maybe"
    #else
        @inlinable package static var passEverything: Bool { false }
    #endif
}
