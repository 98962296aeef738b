import L10nModel
import L10nText

/// Finds the names in each file that lead to a declaration, or to a symbol that a generator makes from a key.
struct ReferenceSearch {
    enum Hit: Sendable {
        case declared(Reference, SymbolTable.Match)
        case generated(Evidence, [EntryID], SymbolName)
    }

    /// No generated symbol is longer.
    private static let symbolLimit: Int = 256
    private static let generatedRoots: [ByteString] = ["LocalizedStringResource.", "R.string.", "L10n."]

    let symbols: SymbolTable
    /// By file.
    let hits: [[Hit]]

    init(_ project: Project, index: KeyIndex, declarations: [KeyDeclaration]) {
        let symbols = SymbolTable(declarations: declarations, sources: project.sources)
        self.symbols = symbols
        hits = project.sources.batchedMap { Self.hits(in: $0, symbols: symbols, index: index) }
    }

    private static func hits(in file: SourceFile, symbols: SymbolTable, index: KeyIndex) -> [Hit] {
        var hits: [Hit] = []
        let pool = file.pool
        // A name that means nothing often stands many times in a file.
        var misses: [UInt64] = Array(repeating: 0, count: 16)
        for reference in file.references {
            var hash = pool.quickHash(of: reference.text.range)
            hash.mix(UInt64(truncatingIfNeeded: reference.scope ?? -1) &<< 8 | UInt64(reference.traits.rawValue))
            let slot = Int(hash.narrow) % misses.count
            let count = hits.count
            guard misses[slot] != hash.wide else { continue }
            defer {
                if hits.count == count {
                    misses[slot] = hash.wide
                }
            }
            let matches = symbols.matches(for: reference, in: file)
            for match in matches {
                hits.append(.declared(reference, match))
            }
            if matches.isEmpty, !reference.traits.contains(.anyOwner) {
                appendGenerated(reference, in: file, index: index, to: &hits)
            }
        }
        guard file.memberNames.contains(where: { index.entries(folded: $0.foldedHash) != nil }) else { return hits }
        for use in file.memberUses {
            let name = file.memberNames[Int(use.name)]
            guard let ids = index.entries(folded: name.foldedHash) else { continue }
            let evidence = Evidence(.name, at: file.location(use.position), isTest: file.isTest || name.isInPreview)
            let symbol = SymbolName(foldedHash: name.foldedHash, lastHash: name.hash, root: nil, isXcodeSymbol: false)
            hits.append(.generated(evidence, ids, symbol))
        }
        return hits
    }

    /// A generator may join a key's segments into one name or nest them, so every run of names is tried.
    private static func appendGenerated(
        _ reference: Reference, in file: SourceFile, index: KeyIndex, to hits: inout [Hit]
    ) {
        var text = file.text(reference.text)
        let path = reference.scope.map { file.scopes[Int($0)].path } ?? []
        // Inside an extension of SwiftGen's namespace, its names go without those around them.
        if path.first == "L10n",
            !text.hasPrefix("L10n."),
            !file.isGenerated,
            !reference.traits.contains(.implicit)
        {
            text = ByteString(path.joined(separator: ".")) + "." + text.slice(from: text.hasPrefix("Self.") ? 5 : 0)
        }
        // Inside an extension of Xcode's type, its symbols need no dot.
        let isImplicit =
            reference.traits.contains(.implicit)
            || path.first == "LocalizedStringResource"
        guard isImplicit || text.includes(byte: .dot) else { return }
        var start = isImplicit ? 0 : (text.find(byte: .dot) ?? text.count) + 1
        while start < min(text.count, symbolLimit) {
            var end = start
            repeat {
                end = text.find(byte: .dot, from: end + 1) ?? text.count
                let foldedHash = text.foldedHash(of: start..<end)
                guard let ids = index.entries(folded: foldedHash) else { continue }
                let isProof =
                    end == text.count
                    && (isImplicit
                        ? reference.traits.contains(.lookupArgument) : generatedRoots.contains(where: text.hasPrefix))
                let evidence = Evidence(
                    isProof ? .reference : .name, at: file.location(reference.position),
                    isTest: file.isTest || reference.traits.contains(.inPreview))
                let last = text.slice(
                    ((start..<end).last { text[$0] == .dot }.map { $0 + 1 } ?? start)..<end)
                let symbol = SymbolName(
                    foldedHash: foldedHash, lastHash: last.quickHash.narrow,
                    root: isImplicit ? nil : text.slice(0..<(text.find(byte: .dot) ?? text.count)),
                    isXcodeSymbol: isImplicit || text.hasPrefix(generatedRoots[0]))
                hits.append(.generated(evidence, ids, symbol))
            } while end < min(text.count, symbolLimit)
            start = (text.find(byte: .dot, from: start) ?? text.count) + 1
        }
    }
}
