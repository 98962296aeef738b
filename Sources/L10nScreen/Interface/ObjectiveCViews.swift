import L10nModel
import L10nProgram
import L10nText

/// What Objective-C does with the views of a storyboard or a XIB, by the words that follow their names.
final class ObjectiveCViews {
    private let project: Project
    private lazy var texts: [ByteString] = project.sources.filter { $0.kind == .objectiveC && !$0.isTest }
        .compactMap { $0.scannedText() }
    private lazy var implementationsByClass: [String: [ByteString]] = texts.reduce(into: [:]) { byClass, text in
        for name in Self.implementedClasses(in: text).uniqued() {
            byClass[name, default: []].append(text)
        }
    }
    private var textsByClass: [String: [ByteString]] = [:]

    init(_ project: Project) {
        self.project = project
    }

    func implements(_ name: String) -> Bool {
        !implementations(of: name).isEmpty
    }

    func implementations(of name: String) -> [ByteString] {
        implementationsByClass[name] ?? []
    }

    /// Whether a file that names the outlet's class sets that text of its view.
    func sets(_ part: InterfaceText.Part, through property: String, of owner: String) -> Answer {
        let spellings = [ByteString(property), ByteString("_" + property)]
        return texts(naming: owner).flatMap { text in
            spellings.flatMap { Self.ends(of: $0, in: text) }.map { Self.sets(part, after: $0, in: text) }
        }.any
    }

    /// Whether the class sets that text of itself.
    func sets(_ part: InterfaceText.Part, inClass name: String) -> Bool {
        implementations(of: name).contains { text in
            Self.ends(of: "self", in: text).contains { Self.sets(part, after: $0, in: text) == .yes }
        }
    }

    private func texts(naming name: String) -> [ByteString] {
        let found = textsByClass[name] ?? texts.filter { $0.includes(name) }
        textsByClass[name] = found
        return found
    }

    /// Also those that it adds a category to.
    private static func implementedClasses(in text: ByteString) -> [String] {
        ends(of: "@implementation", in: text).map { end in
            String(decoding: text.slice(from: end).drop(while: \.isSpace).prefix(while: \.isNamePart), as: UTF8.self)
        }
    }

    /// The offset past each place where the word stands by itself.
    private static func ends(of word: ByteString, in text: ByteString) -> [Int] {
        guard !word.isEmpty else { return [] }
        var found: [Int] = []
        var next = 0
        while let start = text.find(word, from: next) {
            next = start + word.count
            if !text[start - 1].isNamePart, !text[next].isNamePart {
                found.append(next)
            }
        }
        return found
    }

    /// Reads on from a view: `.text =`, ` setText:` or `] setTitle:`.
    private static func sets(_ part: InterfaceText.Part, after view: Int, in text: ByteString) -> Answer {
        var index = view
        while true {
            while text[index].isSpace || text[index] == .dot || text[index] == .closeBracket {
                index += 1
            }
            let start = index
            while text[index].isNamePart {
                index += 1
            }
            guard index > start else {
                let isHandedOn = start == view && text[index] == .comma || text[view] == .closeBracket
                return isHandedOn ? .cannotTell : .no
            }
            let member = text.slice(start..<index).string
            if text[index] == .colon {
                return TextSetters.sets(part, member: member, access: .called)
            }
            let rest = text.slice(index..<text.lineEnd(at: index)).trimmed
            if rest.hasPrefix("="), !rest.hasPrefix("==") {
                return TextSetters.sets(part, member: member, access: .assigned)
            }
        }
    }
}
