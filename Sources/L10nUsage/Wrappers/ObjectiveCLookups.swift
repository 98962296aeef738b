import L10nModel
import L10nProgram
import L10nScanner
import L10nText

/// A macro of Objective-C is a wrapper too, and its code may call those of Swift.
enum ObjectiveCLookups {
    /// A Swift wrapper, as Objective-C sees it.
    struct Selector: Comparable, Sendable {
        let stem: String
        let title: String
        let takesReceiver: Bool
        let prefix: ByteString
        let suffix: ByteString
        let table: Lookup.TableName
        let bundle: Lookup.BundleName

        init?(_ wrapper: Wrapper) {
            guard case .declared(let function, let keyParameter) = wrapper.id.callee, let stem = function.objectiveCName
            else { return nil }
            self.stem = stem
            title = wrapper.title
            takesReceiver = keyParameter == nil
            prefix = wrapper.id.prefix
            suffix = wrapper.id.suffix
            table = wrapper.table
            bundle = wrapper.bundle
        }

        static func < (left: Selector, right: Selector) -> Bool {
            (left.stem, left.prefix, left.suffix, left.table.name ?? "")
                < (right.stem, right.prefix, right.suffix, right.table.name ?? "")
        }
    }

    /// The lookups of each file that may have more than the scanner found.
    static func all(in project: Project, calling selectors: [Selector]) -> [(file: Int, lookups: [Lookup])] {
        let macros = project.sources.flatMap(\.macros).uniqued()
        guard !macros.isEmpty || !selectors.isEmpty else { return [] }
        let files = project.sources.indices.filter { project.sources[$0].kind == .objectiveC }
        return files.parallelMap { ($0, lookups(in: project.sources[$0], macros: macros, selectors: selectors)) }
    }

    private static func lookups(in file: SourceFile, macros: [ByteString], selectors: [Selector]) -> [Lookup] {
        guard let text = file.scannedText() else { return [.unseen] + file.lookups }
        var lookups = file.lookups
        if !macros.isEmpty {
            lookups = ForeignScanner.scanObjectiveC(text, path: file.path, macros: macros).lookups
        }
        for selector in selectors {
            let stem = ByteString(selector.stem)
            for var lookup in ObjectiveCCalls.lookups(ofSelector: stem, takesReceiver: selector.takesReceiver, in: text)
            {
                lookup.key = selector.prefix + lookup.key + selector.suffix
                lookup.table = selector.table
                lookup.bundle = selector.bundle
                lookup.calledWrapper = selector.title
                lookups.append(lookup)
            }
        }
        return lookups
    }
}
