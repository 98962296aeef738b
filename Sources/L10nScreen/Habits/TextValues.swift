import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// The expressions in shipping Swift that give an entry's text: its lookups, and the mentions of its declaration.
final class TextValues {
    private struct Site {
        let entry: EntryID
        let file: Int
        let range: Range<Int>
        /// For a mention: how many names lead to the declaration.
        let nameCount: Int?
    }

    private static let stepLimit: Int = 100

    let code: ProjectCode
    private let usage: Usage
    private lazy var sitesByFile: [Int: [Site]] = Dictionary(grouping: code.project.entryIDs.flatMap(sites), by: \.file)
    private var entriesByFile: [Int: [SyntaxNode: EntryID]] = [:]

    init(_ code: ProjectCode, usage: Usage) {
        self.code = code
        self.usage = usage
    }

    func nodes(of id: EntryID) -> [SyntaxNode] {
        sites(of: id).compactMap(node)
    }

    func entry(givenBy node: SyntaxNode) -> EntryID? {
        guard let file = code.program.source(of: node) else { return nil }
        if entriesByFile[file] == nil {
            let pairs = (sitesByFile[file] ?? []).compactMap { site in self.node(at: site).map { ($0, site.entry) } }
            entriesByFile[file] = Dictionary(pairs) { first, _ in first }
        }
        return entriesByFile[file]?[node.core]
    }

    /// The entries whose text is surely copied into a value, through the app's variables and functions.
    func entries(reaching start: SyntaxNode) -> [EntryID] {
        var found: [EntryID] = []
        var pending = [Value.expression(start)]
        var seen: Set<Value> = []
        while seen.count < Self.stepLimit, let value = pending.popLast() {
            guard seen.insert(value).inserted else { continue }
            if value.holder == .expression {
                if value.path.isEmpty, let id = entry(givenBy: value.node) {
                    found.append(id)
                    continue
                }
                let use = value.node.core[.callee] ?? value.node.core
                guard use.kind != .member || !code.program.referents(of: use).isGuess else { continue }
            }
            for case .copy(let earlier) in code.flow.sources(of: value) {
                pending.append(earlier)
            }
        }
        return found
    }

    func sourceText(of id: EntryID) -> ByteString {
        code.project.tables[id.table].sourceText(of: code.project[id])?.last?.text ?? .empty
    }

    private func sites(of id: EntryID) -> [Site] {
        let declarations = usage[id].declarations.map { usage.declarations[$0] }
        let calls = usage[id].calls.filter { call in
            call.lookup.isCertain && !call.lookup.isInPreview && !call.lookup.callRange.isEmpty
                && !declarations.contains { $0.call === call }
        }
        let mentions = declarations.flatMap(\.mentions).filter {
            $0.isCertain && !$0.reference.traits.contains(.inPreview)
        }
        let sites =
            calls.map { Site(entry: id, file: $0.file, range: $0.lookup.callRange, nameCount: nil) }
            + mentions.map { Site(entry: id, file: $0.file, range: $0.reference.source.range, nameCount: $0.length) }
        return sites.filter { code.project.sources[$0.file].kind == .swift && !code.project.sources[$0.file].isTest }
    }

    private func node(at site: Site) -> SyntaxNode? {
        guard let tree = code.program.syntax(ofSource: site.file) else { return nil }
        guard let nameCount = site.nameCount else { return tree.node(covering: site.range) }
        let links = tree.node(startingAt: site.range.lowerBound).map { root in
            sequence(first: root) { $0.role == .base ? $0.parent : nil }.prefix(nameCount)
        }
        guard let name = links?.reduce(nil, { $1 }) else { return nil }
        let symbol = name.call ?? name
        // A resource gives its text in `String(localized:)` or `Text`.
        guard let call = symbol.parent?.takingCall, call[.callee]?.nameView?.isLookup == true else { return symbol }
        return call
    }
}
