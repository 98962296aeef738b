import L10nModel
import L10nText
import L10nUsage

/// How a project's code looks texts up, which new lookups follow.
final class LookupHabits {
    private let project: Project
    private let usage: Usage?

    init(_ project: Project, usage: Usage?) {
        self.project = project
        self.usage = usage
    }

    /// The package targets without a table whose code finds keys in the app's.
    private(set) lazy var packagesThatReadTheApp: Set<BundleID> = Set(
        zip(project.tables, usage?.keys ?? []).filter { $0.0.bundle == .app }.flatMap { $0.1.flatMap(\.calls) }.filter {
            $0.lookup.bundle == .main && $0.lookup.isCertain
        }
        .map { project.sources[$0.file].bundle }
    ).subtracting(project.tables.map(\.bundle))

    private(set) lazy var prefersOldLookups: Bool =
        hasCode(with: "NSLocalizedString(") && !hasCode(with: "(localized:")

    /// Whether the app gives its views another locale than the device's, outside previews.
    private(set) lazy var setsLocale: Bool = project.sources.contains { file in
        guard file.kind == .swift, !file.isTest, let text = file.text else { return false }
        let call: ByteString = #".environment(\.locale"#
        let offsets = sequence(first: -1) { text.find(call, from: $0 + 1) }.dropFirst()
        return offsets.contains { offset in !file.previews.contains { $0.contains(offset) } }
    }

    private func hasCode(with call: ByteString) -> Bool {
        project.sources.contains { $0.kind == .swift && $0.text?.includes(call) == true }
    }
}
