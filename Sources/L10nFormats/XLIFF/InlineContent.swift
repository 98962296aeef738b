import L10nModel
import L10nText

/// Turns a unit's source and then its target, with their inline codes, back into the text that the app shows.
struct InlineContent {
    /// The two ends of a code. One that stands alone has only the first.
    private struct Code {
        var start: ByteString?
        var end: ByteString?
    }

    private static let annotations: Set<String> = ["mrk", "sm", "em"]
    private static let pairs: Set<String> = ["g", "pc"]
    private static let singles: Set<String> = ["x", "bx", "ex", "ph", "bpt", "ept", "it", "sc", "ec"]

    /// Why the target cannot be restored. It follows "it".
    private(set) var fault: String?
    private(set) var hasCodes: Bool = false
    private let preservesSpace: Bool
    private let tags: [ByteString: XMLTree]
    private let originalData: [ByteString: XMLTree]
    /// Phrase writes a code as `{1}`, and lists what each stands for.
    private let marks: [ByteString: XMLTree]
    private var sourceCodes: [ByteString: Code] = [:]
    private var isInTarget: Bool = false

    init(unit: XMLTree, tags: [ByteString: XMLTree], preservesSpace: Bool) {
        self.preservesSpace = preservesSpace
        self.tags = tags
        originalData = Self.childrenByID(of: unit.child("originalData"))
        marks = Self.childrenByID(of: unit.child("tunit-metadata"))
    }

    /// Trados keeps what its codes stand for in the file's header.
    static func tagDefinitions(in file: XMLTree) -> [ByteString: XMLTree] {
        childrenByID(of: file.child("header")?.child("tag-defs"))
    }

    mutating func source(_ element: XMLTree) -> ByteString {
        isInTarget = false
        return text(of: element)
    }

    mutating func target(_ element: XMLTree) -> ByteString {
        isInTarget = true
        return text(of: element)
    }

    private mutating func text(of element: XMLTree) -> ByteString {
        var bytes: [UInt8] = []
        append(element, to: &bytes)
        var text = ByteString(bytes)
        if !marks.isEmpty {
            text = restoringMarks(in: text)
        }
        // A tool that re-indents a file puts the content on a line of its own.
        let isPreserved = element.preservesSpace ?? preservesSpace
        let isIndented = text[0] == .newline && text[1].isBlank && text.startsLine(at: text.count)
        if !isPreserved && isIndented {
            return text.trimmed
        }
        return text
    }

    private mutating func append(_ element: XMLTree, to bytes: inout [UInt8]) {
        for content in element.contents {
            switch content {
            case .text(let text):
                bytes += text
            case .element(let child) where child.name == "cp":
                bytes += Self.character(child)
            case .element(let child) where Self.annotations.contains(child.name):
                if child["mtype"] != "x-sdl-deleted" {
                    append(child, to: &bytes)
                }
            case .element(let child) where Self.pairs.contains(child.name) || Self.singles.contains(child.name):
                let code = resolve(child)
                bytes += code.start ?? .empty
                if Self.pairs.contains(child.name) {
                    append(child, to: &bytes)
                }
                bytes += code.end ?? .empty
            case .element(let child):
                if isInTarget {
                    fault = fault ?? "holds <\(child.name)> as XML, not as text; write it as &lt;\(child.name)&gt;"
                }
                append(child, to: &bytes)
            }
        }
    }

    /// A code that says nothing stands for the source's code of its id. If that says nothing either it counts as
    /// empty, which is right exactly if the source then reads as the table's does.
    private mutating func resolve(_ element: XMLTree) -> Code {
        hasCodes = true
        let own = spelledCode(element)
        let id = element["copyOf"] ?? element["id"] ?? element["startRef"] ?? element["rid"] ?? .empty
        let isClosing = ["ept", "ex", "ec"].contains(element.name)
        let name = isClosing ? "/" + id : id
        guard isInTarget else {
            sourceCodes[name] = own
            return own
        }
        // A pair that the translator added is mere formatting.
        if fault == nil, own.start == nil, sourceCodes[name] == nil, !Self.pairs.contains(element.name) {
            fault =
                "has the inline code <\(element.name) id=\"\(id)\">, which its source lacks and whose text is unknown"
        }
        return Code(start: own.start ?? sourceCodes[name]?.start, end: own.end ?? sourceCodes[name]?.end)
    }

    private func spelledCode(_ element: XMLTree) -> Code {
        func data(_ attribute: String) -> ByteString? {
            element[attribute].flatMap { originalData[$0] }.map(Self.plainText)
        }
        func equivalent(_ attribute: String) -> ByteString? {
            guard let text = element[attribute], !text.isEmpty else { return nil }
            return text
        }
        let tag = element["id"].flatMap { tags[$0] }
        guard !Self.pairs.contains(element.name) else {
            return Code(
                start: data("dataRefStart") ?? equivalent("equivStart") ?? tag?.child("bpt")?.text,
                end: data("dataRefEnd") ?? equivalent("equivEnd") ?? tag?.child("ept")?.text)
        }
        let content = element.text.isEmpty ? data("dataRef") : element.text
        if let text = content.flatMap(Self.unwrapped) {
            return Code(start: text)
        }
        if let text = equivalent("equiv") ?? equivalent("equiv-text") {
            return Code(start: text)
        }
        if let definition = tag?.child("ph") {
            return Code(start: definition.text)
        }
        let isLineBreak = ["lb", "x-lb", "x-br"].contains(element["ctype"] ?? .empty) || element["subType"] == "xlf:lb"
        if isLineBreak {
            return Code(start: "\n")
        }
        return Code()
    }

    private mutating func restoringMarks(in text: ByteString) -> ByteString {
        hasCodes = true
        var splices: [Splice] = []
        for start in text.indices where text[start] == .openBrace {
            guard let length = text.slice(start..<start + 8).find(byte: .closeBrace) else { continue }
            let id = text.slice(start + 1..<start + length)
            guard let content = marks[id]?.child("content") else { continue }
            splices.append(Splice(start..<start + length + 1, content.text))
        }
        return text.applying(splices)
    }

    /// memoQ puts a tag of its own in a code, with the text in `val`.
    private static func unwrapped(_ content: ByteString) -> ByteString? {
        guard content.hasPrefix("<mq:") || content.hasPrefix("</mq:") else { return content }
        guard let start = content.find(" val=\"").map({ $0 + 6 }), let end = content.find(byte: .quote, from: start)
        else { return nil }
        let value = content.slice(start..<end).replacingAll("<", with: "&lt;").replacingAll(
            "\r", with: "&#13;")
        return try? XMLReader.tree(of: ("<v>" + value + "</v>").bytes).text
    }

    private static func plainText(of data: XMLTree) -> ByteString {
        ByteString(
            data.contents.flatMap { content -> ByteString in
                switch content {
                case .text(let text): text
                case .element(let child): child.name == "cp" ? character(child) : child.text
                }
            })
    }

    private static func character(_ element: XMLTree) -> ByteString {
        var bytes: [UInt8] = []
        bytes.append(scalar: element["hex"].flatMap { UInt32($0.string, radix: 16) } ?? 0xFFFD)
        return ByteString(bytes)
    }

    private static func childrenByID(of element: XMLTree?) -> [ByteString: XMLTree] {
        let children = element?.children ?? []
        return Dictionary(children.map { ($0["id"] ?? .empty, $0) }) { first, _ in first }
    }
}
