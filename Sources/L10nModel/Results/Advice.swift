/// What a short report needs to sum a check up.
package struct Advice: Sendable {
    package struct BlindSpot: Sendable {
        /// Its text, as it stands among the remarks.
        package let remark: String
        /// How many keys would be `unused` but for it; nil if it cannot be waived.
        package let freedKeyCount: Int?

        package init(remark: String, freedKeyCount: Int?) {
            self.remark = remark
            self.freedKeyCount = freedKeyCount
        }
    }

    /// The languages that are required, but in no table.
    package var absentLanguages: [String] = []
    /// The blind spots, the most rewarding first.
    package var blindSpots: [BlindSpot] = []
    /// How many findings have a fix, those in the baseline included.
    package var fixes: (safe: Int, unsafe: Int) = (0, 0)
    /// The revision that `--since` named, which the fixes need too.
    package var revision: String?
    /// Commands, each with its purpose.
    package var nextSteps: [String] = []

    package init() {}
}
