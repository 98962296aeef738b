/// What a short report needs to sum a check up.
package struct Advice: Sendable {
    /// The languages that are required, but in no table.
    package var absentLanguages: [String] = []
    /// Those of the report's remarks that are about one blind spot each.
    package var blindSpotRemarks: [String] = []
    /// What would settle the uncertain keys. They stand for those remarks.
    package var questions: [String] = []
    /// How many findings have a fix, those in the baseline included.
    package var fixes: (safe: Int, unsafe: Int) = (0, 0)
    /// The revision that `--since` named, which the fixes need too.
    package var revision: String?
    /// Commands, each with its purpose.
    package var nextSteps: [String] = []

    package init() {}
}
