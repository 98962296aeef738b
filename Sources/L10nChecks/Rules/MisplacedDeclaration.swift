import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

struct MisplacedDeclaration: Rule {
    let info: RuleInfo = RuleInfo(
        id: "misplaced-declaration", severity: .warning, summary: "A key is declared in the wrong file, or twice.",
        explanation: """
            Runs in the convention, where each key is declared once in a module, in `L10nKey+<feature>.swift` (in any case), so \
            that a reader can find it from its name. `--fix` moves it; a second one is for you to delete.
            """,
        reported: .pair(
            "cart.row.total", en: "Total", es: "Importe", table: "Cart",
            with: ["Keys.swift": RuleInfo.Example.declaration(of: "cart.row.total")]),
        accepted: .pair(
            "cart.row.total", en: "Total", es: "Importe", table: "Cart",
            with: ["L10nKey+cart.swift": RuleInfo.Example.declaration(of: "cart.row.total")]))

    func check(_ context: CheckContext, report: inout RuleReport) {
        let declarations = context.usage.declarations
        // Neighbours nearly always share their file and feature, and so their answer.
        var lastInPlace: (file: Int, prefix: ByteString)?
        for number in declarations.indices where declarations[number].isConventional {
            let entry = declarations[number].entries.first
            let isAlone = entry.map { context.usage.keys[$0.table][$0.entry].declarations.count == 1 } ?? true
            if isAlone,
                let lastInPlace,
                lastInPlace.file == declarations[number].file,
                declarations[number].key.hasPrefix(lastInPlace.prefix)
            {
                continue
            }
            let declaration = declarations[number]
            // Each module may have a key type of its own.
            let bundle = context.project.sources[declaration.file].bundle
            let siblings = (entry.map { context.usage[$0].declarations } ?? [number]).filter {
                context.project.sources[declarations[$0].file].bundle == bundle
            }
            // Overloads and `#if` branches share one symbol, and are one declaration to a reader.
            var original = declaration
            if siblings.count != 1 {
                original = siblings.lazy.map { declarations[$0] }.first(where: isInPlace) ?? declarations[siblings[0]]
            }
            let fault: String
            var remedy: Remedy?
            if original.symbol != declaration.symbol || original.file != declaration.file {
                fault = "is also declared as \(original.name) at \(original.location.pathAndLine)"
            } else if !isInPlace(declaration) {
                let feature = features(of: declaration)[0]
                let name = "\(declaration.symbol[0])+\(feature).swift"
                fault = "should be declared in \(name)"
                if siblings.count == 1, feature.allSatisfy({ $0.isAlphanumeric || $0 == .underscore }) {
                    remedy = .moveDeclaration(number, fileName: name)
                }
            } else {
                lastInPlace = declaration.key.find(byte: .dot).map {
                    (declaration.file, declaration.key.slice(0..<$0 + 1))
                }
                continue
            }
            report.add(
                "\(declaration.key.quoted) \(fault)", at: declaration.location, key: declaration.key,
                table: declaration.tableName, tableIndex: declaration.entries.first?.table, remedy: remedy)
        }
    }

    /// The key's first segment, or its table: if those differ, `key-naming` says so.
    private func features(of declaration: KeyDeclaration) -> [ByteString] {
        let table = ByteString(declaration.tableName?.lowercasedFirst ?? "")
        let name = declaration.key.withoutPlaceholders
        guard let dot = name.find(byte: .dot) else { return [table] }
        return [ByteString(name.prefix(dot).filter { $0 != .minus }), table]
    }

    private func isInPlace(_ declaration: KeyDeclaration) -> Bool {
        let stem = ByteString(declaration.location.path.fileStem)
        let type = ByteString(declaration.symbol[0] + "+")
        guard NamingCheck.isSameFeature(stem.slice(0..<type.count), type) else { return false }
        let feature = stem.slice(from: type.count)
        return features(of: declaration).contains { NamingCheck.isSameFeature($0, feature) }
    }
}
