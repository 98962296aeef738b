import L10nModel
import L10nText
import L10nUsage

struct UnmatchedKey: Rule {
    let info: RuleInfo = RuleInfo(
        id: "unmatched-key", severity: .warning, harm: .text,
        summary: "An interpolation makes a key that the table does not have.",
        explanation: """
            Swift asks for `%lld` where an `Int` is interpolated, so an entry with `%d` is never found. And \
            `NSLocalizedString` gets the finished sentence as its key, so pass a format and fill it in afterwards. The \
            text stays untranslated; it is an error where the app would show an identifier.
            """,
        reported: .pair("%d left", en: "%d left", es: "Quedan %d", with: ["Row.swift": Self.code]),
        accepted: .pair("%lld left", en: "%lld left", es: "Quedan %lld", with: ["Row.swift": Self.code]))

    private static let code: String = #"func title(count: Int) -> String { String(localized: "\(count) left") }"#
    /// Each costs a pass over the keys.
    private static let sentenceLimit: Int = 200

    func check(_ table: CheckedTable, report: inout RuleReport) {
        for (index, entry) in table.entries(having: .percentSign) where entry.key.hasWords {
            let calls = table.usage[index].calls
            // If another line needs the entry as it is, this one's key is simply missing.
            guard !calls.contains(where: { $0.lookup.asksExactly(for: entry.key) }) else { continue }
            for call in calls where call.lookup.form == .interpolated && call.lookup.isCertain {
                guard let asked = call.lookup.typedKey, table.model.index(of: asked) == nil else { continue }
                let file = table.context.project.sources[call.file]
                guard !file.isTest, !entry.key.includes("${") else { continue }
                let isName = ByteString(call.lookup.key.filter { $0 != .hole }).trimmed.isIdentifier
                report.add(
                    entry, in: table, at: file.location(call.lookup.position), severity: isName ? .error : nil,
                    "is never found, since Swift asks for \(asked.quoted) here; rename the key")
                break
            }
        }
    }

    func check(_ context: CheckContext, report: inout RuleReport) {
        let project = context.project
        let hole = ByteString([.hole])
        for call in context.usage.builtSentences.prefix(Self.sentenceLimit) {
            let glob = Glob(holesIn: call.lookup.key)
            // `genstrings` copies the Swift source of an interpolation, which no finished sentence equals.
            let copied = ["(", "\\("].map { Glob(holesIn: call.lookup.key.replacingAll(hole, with: $0 + hole + ")")) }
            let hasKey = project.tables.contains { table in
                table.entries.contains { entry in
                    glob.matches(entry.key) && Placeholder.all(in: entry.key).isEmpty
                        && !copied.contains { $0.matches(entry.key) }
                }
            }
            guard !hasKey else { continue }
            let formatter = project.sources[call.file].kind == .swift ? "String(format:)" : "stringWithFormat:"
            report.add(
                "\(call.lookup.key.quoted) is put together before it is looked up, so no key matches; look up a format, and fill it in with \(formatter)",
                at: project.sources[call.file].location(call.lookup.position), key: call.lookup.key)
        }
    }
}
