/// What a defect does, the worst first.
package enum Harm: Comparable, Sendable {
    /// Xcode cannot build the app, or drops a part of a file, whether or not code uses the key.
    case build
    /// The app crashes or reads garbage when it formats the text.
    case crash
    /// Users see a text that is wrong or not translated.
    case text
    /// Only the team is troubled.
    case upkeep
}
