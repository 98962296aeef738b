import L10nModel
import L10nText

/// Reads XLIFF 1.x and 2.x as translators' tools save them: by local name, in any child order.
package enum XLIFFReader {
    private static let halfTranslated: String = "has a segment with no translation"

    package static func batches(in bytes: [UInt8]) throws -> [TranslationBatch] {
        let root = try XMLReader.tree(of: bytes)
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
            let tool = element.child("header")?.child("tool")?["tool-id"] ?? element["tool"]
            file.isOwnExport = tool?.string == Product.name
            try collect(
                in: element, tags: InlineContent.tagDefinitions(in: element),
                preservesSpace: root["space"] == "preserve", into: &file)
            return file
        }
    }

    private static func collect(
        in parent: XMLTree, tags: [ByteString: XMLTree], preservesSpace inherited: Bool,
        into file: inout TranslationBatch
    )
        throws
    {
        let preservesSpace = parent.preservesSpace ?? inherited
        for element in parent.children {
            if element.name == "body" || element.name == "group" {
                try collect(in: element, tags: tags, preservesSpace: preservesSpace, into: &file)
            }
            guard element.name == "trans-unit" || element.name == "unit" else { continue }
            let name = element["resname"] ?? element["name"]
            guard let id = element["id"] ?? name else {
                throw SyntaxError(
                    "this <\(element.name)> has no id, so its key is unknown; ask for the file again",
                    at: element.position)
            }
            var unit = XLIFFID.unit(id: id, name: name)
            unit.position = element.position
            unit.shouldTranslate = element["translate"] != "no"
            unit.fingerprint = Fingerprint(stored: element["extradata"] ?? element["fingerprint"])
            unit.hasTranslatorsNotes = hasTranslatorsNotes(element)
            unit.note =
                (element.child("notes") ?? element).children.first {
                    $0.name == "note" && ($0["from"] ?? $0["category"] ?? "auto-generated") == "auto-generated"
                }?.text
            var content = InlineContent(
                unit: element, tags: tags, preservesSpace: element.preservesSpace ?? preservesSpace)
            if element.name == "unit" {
                readSegments(of: element, content: &content, into: &unit)
            } else {
                unit.source = element.child("source").map { content.source($0) }
                if let target = element.child("target") {
                    unit.target = content.target(target)
                    unit.state = XLIFFState.state(of: target, in: element)
                    if lacksSegments(target, of: element.child("seg-source")) {
                        unit.fault = halfTranslated
                    }
                    if file.targetLanguage == nil {
                        file.targetLanguage = target["lang"]?.string
                    }
                }
            }
            unit.fault = unit.fault ?? content.fault
            unit.hasCodes = content.hasCodes
            file.units.append(unit)
        }
    }

    /// Besides its context, an export gives a unit one note, with no author.
    private static func hasTranslatorsNotes(_ unit: XMLTree) -> Bool {
        let holder = unit.child("notes") ?? unit
        let notes = holder.children.filter { child in
            guard child.name == "note" else { return false }
            let author = child["from"] ?? child["category"]
            return author?.string != Product.name
        }
        if notes.count > 1 || unit.child("alt-trans") != nil {
            return true
        }
        return notes.contains { $0["from"] ?? "auto-generated" != "auto-generated" }
    }

    /// In 1.2, a segment is a `<mrk mtype="seg">`.
    private static func lacksSegments(_ target: XMLTree, of source: XMLTree?) -> Bool {
        func segments(in element: XMLTree) -> [(id: ByteString, isBlank: Bool)] {
            element.children.flatMap { child in
                guard child["mtype"] == "seg" else { return segments(in: child) }
                return [(id: child["mid"] ?? .empty, isBlank: child.text.trimmed.isEmpty)]
            }
        }
        let translated = segments(in: target)
        guard let source, !translated.isEmpty else { return translated.contains(where: \.isBlank) }
        let filled = Set(translated.filter { !$0.isBlank }.map(\.id))
        return segments(in: source).contains { !$0.isBlank && !filled.contains($0.id) }
    }

    private static func readSegments(
        of element: XMLTree, content: inout InlineContent, into unit: inout TranslationUnit
    ) {
        let parts = element.children.filter { $0.name == "segment" || $0.name == "ignorable" }
        let sources = parts.map { part in
            part.child("source").map { content.source($0) } ?? .empty
        }
        let targets = parts.map { part in
            part.child("target").map { content.target($0) }
        }
        let segments = parts.indices.filter { parts[$0].name == "segment" }
        unit.source = ByteString(sources.flatMap { $0 })
        guard segments.contains(where: { targets[$0] != nil }) else { return }
        let hasBlankSegment = segments.contains { index in
            targets[index]?.trimmed.isEmpty != false && !sources[index].trimmed.isEmpty
        }
        if hasBlankSegment {
            unit.fault = halfTranslated
        }
        func order(_ index: Int) -> Int {
            parts[index].child("target")?["order"].flatMap { Int($0.string) } ?? index + 1
        }
        var target: [UInt8] = []
        for index in parts.indices.ordered(by: { order($0) < order($1) }) {
            if let translated = targets[index] {
                target += translated
            } else if sources[index].trimmed.isEmpty || parts[index].name == "ignorable" {
                target += sources[index]
            }
        }
        unit.target = ByteString(target)
        let states = segments.compactMap { XLIFFState.state(ofSegment: parts[$0]) }
        unit.state = [.new, .needsReview, .machineTranslated, .translated].first(where: states.contains)
    }
}

extension XMLTree {
    /// What its own `xml:space` says; nil if it inherits that.
    var preservesSpace: Bool? { self["space"].map { $0 == "preserve" } }
}
