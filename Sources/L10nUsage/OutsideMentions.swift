import L10nModel
import L10nScanner
import L10nText

/// Finds keys in the files that no scanner reads, such as a server's code that sends a key in a push notification.
/// It reads them all, so only an edit that takes keys away asks for it.
package struct OutsideMentions: Sendable {
    /// By each key, and by each start of one that code could complete, such as `status.`.
    private var byText: [ByteString: [EntryID]] = [:]
    /// By the folded name of a declaration or a generated symbol.
    private var bySymbol: [UInt64: [EntryID]] = [:]

    /// A file with a NUL this early is no text.
    private static let binaryProbeLength: Int = 8_000

    /// Our own reports name every dead key: the coverage page of any release, JUnit, and a saved `check`.
    private static let reportMarks: [ByteString] = [
        "Choose a cell to see its keys.", "<testsuite name=\"l10n\"", "[unused-key]", "title=unused-key::",
    ]

    /// The first line that names each of `ids`, for those that have one.
    package static func find(_ ids: [EntryID], in project: Project, usage: Usage) -> [EntryID: Location] {
        guard !ids.isEmpty else { return [:] }
        let search = OutsideMentions(ids, project: project, usage: usage)
        let found: [[EntryID: Location]] = project.unscannedFiles().parallelMap { file in
            guard let text = project.readText(file.path) else {
                // What cannot be read may name anything.
                return file.isAppCode ? Dictionary(ids.map { ($0, Location(file.path)) }) { first, _ in first } : [:]
            }
            let isSilent: Bool =
                text.slice(0..<binaryProbeLength).includes(byte: 0)
                || (!file.isAppCode && reportMarks.contains(where: text.includes))
            return isSilent ? [:] : search.mentions(in: text, of: file)
        }
        return found.reduce(into: [:]) { $0.merge($1) { first, _ in first } }
    }

    private init(_ ids: [EntryID], project: Project, usage: Usage) {
        for id in ids {
            let key: ByteString = project[id].key
            let stems: [ByteString] = key.indices.filter {
                key.isIdentifier && (key[$0] == .dot || key[$0] == .underscore)
            }
            .map { key.slice(0..<$0 + 1) }.filter { ($0 + ByteString([.hole])).isPattern }
            for text in [key] + stems where text.hasWords { byText[text, default: []].append(id) }
            let symbols: [[String]] = usage[id].declarations.map { usage.declarations[$0].symbol }
            for name in [key] + symbols.map({ ByteString($0.suffix($0.count > 2 ? 2 : 1).joined()) }) {
                bySymbol[name.foldedHash, default: []].append(id)
            }
        }
    }

    private func mentions(in text: ByteString, of file: Project.UnscannedFile) -> [EntryID: Location] {
        var found: [EntryID: Location] = [:]
        var lines = LineCounter(text)
        var reported: Set<ByteString> = []
        func note(_ ids: [EntryID]?, spelled spelling: ByteString, at offset: Int) {
            guard let ids, reported.insert(spelling).inserted else { return }
            for id in ids where found[id] == nil { found[id] = Location(file.path, lines.position(at: offset)) }
        }
        // Without the language's grammar, any two quotes of a kind on one line may enclose a string.
        var openers: [UInt8: Int] = [:]
        var (index, previousName): (Int, ByteString) = (0, .empty)
        while index < text.count {
            let byte: UInt8 = text[index]
            if byte == .backslash {
                index += 1
            } else if byte.isLineBreak {
                openers.removeAll(keepingCapacity: true)
            } else if byte == .quote || byte == .apostrophe || byte == .backtick {
                if let start = openers.updateValue(index, forKey: byte) {
                    let string: ByteString = Self.unescaped(text.slice(start + 1..<index))
                    let fixed: ByteString = string.slice(
                        0..<(string.firstIndex { "$#{%\\".utf8.contains($0) } ?? string.count))
                    note(byText[string], spelled: string, at: index)
                    if fixed.count < string.count {
                        note(byText[fixed], spelled: fixed, at: index)
                    }
                }
            } else if file.isAppCode, byte == .dot, case let name = Self.name(in: text, from: index + 1), !name.isEmpty
            {
                for symbol in [name, previousName + name] {
                    note(bySymbol[symbol.foldedHash], spelled: "." + symbol, at: index)
                }
                previousName = name
            }
            index += 1
        }
        return found
    }

    private static func name(in text: ByteString, from start: Int) -> ByteString {
        var end: Int = start
        while text[end].isNamePart { end += 1 }
        return text.slice(start..<end)
    }

    private static func unescaped(_ string: ByteString) -> ByteString {
        string.replacingAll("\\n", with: "\n").replacingAll("\\\"", with: "\"").replacingAll("\\'", with: "'")
    }
}
