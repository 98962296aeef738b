import L10nModel
import L10nText
import L10nUsage

struct WrongBundle: Rule {
    let info: RuleInfo = RuleInfo(
        id: "wrong-bundle", severity: .warning,
        summary: "Package code looks in the app for a key that only the package has.",
        explanation: """
            Without a bundle, a lookup reads the app's tables, even from inside a package, and the text is never \
            translated. Pass `bundle: .module`.
            """,
        reported: .catalog(
            #""Next": {}"#, named: "Sources/Kit/Localizable",
            with: ["Package.swift": Self.manifest, "Sources/Kit/Next.swift": #"let next = Text("Next")"#]),
        accepted: .catalog(
            #""Next": {}"#, named: "Sources/Kit/Localizable",
            with: [
                "Package.swift": Self.manifest, "Sources/Kit/Next.swift": #"let next = Text("Next", bundle: .module)"#,
            ]))

    private static let manifest: String = #"let package = Package(name: "Kit", targets: [.target(name: "Kit")])"#

    func check(_ context: CheckContext, report: inout RuleReport) {
        for (call, id) in context.usage.wrongBundleCalls {
            let table: Table = context.project.tables[id.table]
            let key: ByteString = table.entries[id.entry].key
            report.add(
                "\(key.quoted) is looked up in the main bundle, but only \(table.path) has it; pass `bundle: .module`, through a Text if the view takes no bundle",
                at: context.project.sources[call.file].location(call.lookup.position), key: key, table: table.name,
                tableIndex: id.table)
        }
    }
}
