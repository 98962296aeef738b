import L10nModel
import L10nText

/// Reads XLIFF 1.x and 2.x as translators' tools save them: by local name, in any child order.
package enum XLIFFReader {
    package static func batches(in bytes: [UInt8]) throws -> [TranslationBatch] {
        let root: XMLTree = try XMLReader.tree(of: bytes)
        guard root.name == "xliff" else {
            throw SyntaxError("this is not XLIFF: its root element is <\(root.name)>, not <xliff>", at: root.position)
        }
        guard root.child("file") != nil else {
            throw SyntaxError("this XLIFF holds no <file>; ask for it again", at: root.position)
        }
        return try root.children.filter { $0.name == "file" }.map { element in
            var file = TranslationBatch(
                original: element["original"]?.string ?? "",
                sourceLanguage: (element["source-language"] ?? root["srcLang"])?.string,
                targetLanguage: (element["target-language"] ?? root["trgLang"])?.string, units: [])
            file.position = element.position
            file.isOwnExport =
                (element.child("header")?.child("tool")?["tool-id"] ?? element["tool"])?.string == Product.name
            try collect(in: element, preservesSpace: root["space"] == "preserve", into: &file)
            return file
        }
    }

    private static func collect(in parent: XMLTree, preservesSpace inherited: Bool, into file: inout TranslationBatch)
        throws
    {
        let preservesSpace: Bool = parent["space"].map { $0 == "preserve" } ?? inherited
        for element in parent.children {
            if element.name == "body" || element.name == "group" {
                try collect(in: element, preservesSpace: preservesSpace, into: &file)
            }
            guard element.name == "trans-unit" || element.name == "unit" else { continue }
            let name: ByteString? = element["resname"] ?? element["name"]
            guard let id = element["id"] ?? name else {
                throw SyntaxError(
                    "this <\(element.name)> has no id, so its key is unknown; ask for the file again",
                    at: element.position)
            }
            var unit: TranslationUnit = XLIFFID.unit(id: id, name: name)
            unit.position = element.position
            unit.shouldTranslate = element["translate"] != "no"
            unit.fingerprint = Fingerprint(stored: element["extradata"] ?? element["fingerprint"])
            let content = InlineContent(
                unit: element, preservesSpace: element["space"].map { $0 == "preserve" } ?? preservesSpace)
            if element.name == "unit" {
                readSegments(of: element, content: content, into: &unit)
            } else {
                let target: XMLTree? = element.child("target")
                unit.source = element.child("source").map(content.text)
                unit.target = target.map(content.text)
                unit.state = target.flatMap { state(of: $0, in: element) }
                if file.targetLanguage == nil { file.targetLanguage = target?["lang"]?.string }
            }
            file.units.append(unit)
        }
    }

    private static func state(of target: XMLTree, in unit: XMLTree) -> TextState? {
        let levels: [ByteString] = unit.child("seg-defs")?.children.compactMap { $0["conf"] } ?? []
        if levels.contains(where: { $0 == "Draft" || $0.hasPrefix("Rejected") }) { return .needsReview }
        guard let state = target["state"] else { return unit["approved"] == "yes" ? .translated : nil }
        if state.hasPrefix("needs-review") || state == "needs-adaptation" { return .needsReview }
        if state == "new" || state.hasPrefix("needs-") { return unit["approved"] == "yes" ? .translated : .new }
        return state == "translated" && target["state-qualifier"] == "leveraged-mt" ? .machineTranslated : .translated
    }

    private static func readSegments(of element: XMLTree, content: InlineContent, into unit: inout TranslationUnit) {
        let parts: [XMLTree] = element.children.filter { $0.name == "segment" || $0.name == "ignorable" }
        let segments: [XMLTree] = parts.filter { $0.name == "segment" }
        unit.source = ByteString(parts.flatMap { $0.child("source").map(content.text) ?? .empty })
        // Half a translation is none.
        guard !segments.isEmpty, segments.allSatisfy({ $0.child("target") != nil }) else { return }
        let targets: [(order: Int, text: ByteString)] = parts.enumerated().map { index, part in
            let target: XMLTree? = part.child("target") ?? part.child("source")
            return (target?["order"].flatMap { Int($0.string) } ?? index + 1, target.map(content.text) ?? .empty)
        }
        unit.target = ByteString(targets.sorted { $0.order < $1.order }.flatMap(\.text))
        let states: [TextState] = segments.compactMap { segment in
            guard let state = segment["state"] else { return nil }
            if state == "initial" { return .new }
            guard state == "translated", let detail = segment["subState"], detail.hasPrefix("l10n:") else {
                return .translated
            }
            return TextState(rawValue: detail.slice(from: 5).string)
        }
        unit.state = [.new, .needsReview, .machineTranslated, .translated].first(where: states.contains)
    }
}

/// Turns a source or target, with its inline codes, back into the text that the app shows.
private struct InlineContent {
    let preservesSpace: Bool
    private let originalData: [ByteString: XMLTree]

    init(unit: XMLTree, preservesSpace: Bool) {
        self.preservesSpace = preservesSpace
        let items: [XMLTree] = unit.child("originalData")?.children ?? []
        originalData = Dictionary(items.map { ($0["id"] ?? .empty, $0) }) { first, _ in first }
    }

    func text(of element: XMLTree) -> ByteString {
        var bytes: [UInt8] = []
        append(element, followsReferences: true, to: &bytes)
        let text = ByteString(bytes)
        // A tool that re-indents a file puts the content on a line of its own.
        let isPreserved: Bool = element["space"].map { $0 == "preserve" } ?? preservesSpace
        let isIndented: Bool = text[0] == .newline && text[1].isBlank && text.startsLine(at: text.count)
        return !isPreserved && isIndented ? text.trimmed : text
    }

    private func append(_ element: XMLTree, followsReferences: Bool, to bytes: inout [UInt8]) {
        func code(_ child: XMLTree, _ reference: String, _ equivalent: String) {
            if followsReferences, let data = child[reference].flatMap({ originalData[$0] }) {
                append(data, followsReferences: false, to: &bytes)
            } else {
                bytes += child[equivalent] ?? child["equiv-text"] ?? .empty
            }
        }
        for content in element.contents {
            switch content {
            case .text(let text):
                bytes += text
            case .element(let child) where child.name == "cp":
                bytes.append(scalar: child["hex"].flatMap { UInt32($0.string, radix: 16) } ?? 0xFFFD)
            case .element(let child) where child.name == "pc":
                code(child, "dataRefStart", "equivStart")
                append(child, followsReferences: followsReferences, to: &bytes)
                code(child, "dataRefEnd", "equivEnd")
            case .element(let child) where child.contents.isEmpty:
                code(child, "dataRef", "equiv")
            case .element(let child):
                if child["mtype"] != "x-sdl-deleted" { append(child, followsReferences: followsReferences, to: &bytes) }
            }
        }
    }
}
