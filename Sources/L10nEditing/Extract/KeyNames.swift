import L10nModel
import L10nSyntax
import L10nText
import L10nUsage

/// Names a key in the convention, from its feature, its view, its words and its role.
struct KeyNames {
    /// A text, and where it is shown.
    struct Subject {
        /// With a hole for each value.
        let text: ByteString
        let literal: Expression
        let path: String
        let startsWithNumber: Bool
        let view: Call?
    }

    private static let typeEndings: Set<String> = ["view", "controller", "model", "screen", "page", "vc"]
    private static let plainFolders: Set<String> = [
        "sources", "views", "view", "components", "subviews", "screens", "ui", "presentation", "features", "models",
    ]
    private static let fillers: Set<String> = [
        "a", "an", "the", "to", "of", "for", "in", "on", "at", "and", "or", "is", "are", "be", "was", "will", "you",
        "your", "this", "that", "it", "we", "our", "please",
        "has", "have", "with",
    ]
    private static let signs: [(sign: ByteString, word: ByteString)] = [
        ("'", ""), ("’", ""), ("%", " percent "), ("€", " amount "), ("$", " amount "), ("£", " amount "),
    ]
    /// By the view or modifier that shows the text.
    private static let roles: [String: String] = [
        "Button": "button", "Toggle": "toggle", "TextField": "placeholder", "SecureField": "placeholder",
        "accessibilityHint": "hint",
    ]
    private static let wordLimit: Int = 4

    private let project: Project
    /// By file: the feature of each key that it names.
    private let usedFeatures: [Int: [String]]
    private let featuresFolder: String
    private let pattern: String
    private let isSnake: Bool
    private let isCapitalized: Bool
    /// By the table's name in lower case.
    private let features: [String: String]
    private var taken: Set<UInt64>

    init(project: Project, usage: Usage, convention: Convention) {
        self.init(
            project: project, declarations: usage.declarations.filter(\.isConventional),
            pattern: project.settings.naming?.pattern ?? Settings.Naming().pattern,
            featuresFolder: usage.hasFeatureTables
                ? convention.newCatalogPath(name: "Feature", near: nil).folder.folder : "")
    }

    /// Keys as deep as most of those that have accessors.
    init(project: Project, accessors: AccessorSet) {
        let depths = accessors.declarations.map { $0.key.count { $0 == .dot } }.sorted()
        let patterns = ["<element>", "<feature>.<element>", Settings.Naming().pattern]
        let pattern = project.settings.naming?.pattern ?? patterns[min(depths[depths.count / 2], 2)]
        self.init(project: project, declarations: accessors.declarations, pattern: pattern, featuresFolder: "")
    }

    private init(project: Project, declarations own: [KeyDeclaration], pattern: String, featuresFolder: String) {
        self.pattern = pattern
        self.featuresFolder = featuresFolder
        isCapitalized = Share.half.isExceeded(by: own.count { $0.key[0].isUppercase }, of: own.count)
        self.project = project
        usedFeatures = own.reduce(into: [:]) { used, declaration in
            for file in Set(declaration.mentions.map(\.file)) {
                used[file, default: []].append(Convention.feature(of: declaration.key).string)
            }
        }
        let letterCase = project.settings.naming?.letterCase ?? .any
        isSnake =
            letterCase == .snake
            || (letterCase == .any
                && own.count { $0.key.includes(byte: .underscore) }
                    > own.count { $0.key.contains(where: \.isUppercase) })
        // An app that is adopting the convention has features that no declaration names yet.
        let named = project.tables.filter { $0.role == .code }.flatMap { $0.entries.map(\.key) }.filter {
            $0.includes(byte: .dot) && $0.isName && $0[0].isLowercase
        }
        features = Dictionary(
            (own.map(\.key) + named).map { Convention.feature(of: $0).string }.map { (Self.folded($0), $0) }
        ) {
            first, _ in first
        }
        taken = Set(project.tables.flatMap { $0.entries.map(\.key.foldedHash) } + own.map(\.key.foldedHash))
    }

    /// The feature whose folder holds the file; else the one whose keys it uses most; else its folder.
    func feature(of file: Int) -> String {
        let folder = project.sources[file].path.folder
        if let known = folder.pathNames.reversed().lazy.compactMap({ features[Self.folded($0)] }).first {
            return known
        }
        if !features.isEmpty,
            !featuresFolder.isEmpty,
            let own = folder.relativePath(from: featuresFolder)?.pathNames.first
        {
            return segment(Self.words(in: own), or: "common")
        }
        let used = usedFeatures[file] ?? []
        let counts = Dictionary(used.map { ($0, 1) }, uniquingKeysWith: +)
        return used.max { counts[$0] ?? 0 < counts[$1] ?? 0 }
            ?? segment(
                Self.words(in: folder.pathNames.last { !Self.plainFolders.contains($0.lowercased()) } ?? ""),
                or: "common")
    }

    /// One that no key has yet, nor one that only case tells apart.
    mutating func newKey(for literal: Subject, feature: String) -> ByteString {
        var place = Self.words(
            in: literal.literal.declaration?.typePath.first ?? literal.path.fileStem)
        let own = Self.words(in: feature)
        // `OfferRow` is of the feature `offers`.
        if place.starts(with: own, by: { $0 == $1 || $0 + "s" == $1 }) {
            place.removeFirst(own.count)
        }
        while let last = place.last, Self.typeEndings.contains(last) {
            place.removeLast()
        }
        let spoken = Self.signs.reduce(Self.withoutMarkup(literal.text)) { $0.replacingAll($1.sign, with: $1.word) }
        let said = Self.words(in: spoken.withHolesShown.string.lowercased())
        let all = said == (place.isEmpty ? own : place) && pattern.contains("<section>") ? ["title"] : said

        let telling =
            all.count > Self.wordLimit - 1 && all.contains { !Self.fillers.contains($0) }
            ? all.filter { !Self.fillers.contains($0) } : all
        let isCount = all.count == 1 && literal.startsWithNumber
        let role = literal.view.flatMap { Self.roles[$0.callee.text] }
        let ending = isCount ? ["count"] : [role].compactMap { $0 }.filter { !telling.contains($0) }
        for attempt in 0... {
            let count = Self.wordLimit + min(attempt, 2)
            let element = segment(
                telling.prefix(count) + ending + (attempt > 2 ? ["\(attempt - 1)"] : []),
                or: attempt > 2 ? "text\(attempt - 1)" : "text")
            let key = Self.filled(
                pattern, feature: feature, section: segment(place, or: "screen"), element: element)
            if taken.insert(key.foldedHash).inserted || attempt > taken.count + 3 {
                return key
            }
        }
        return .empty
    }

    /// Without the targets of links, tags and addresses.
    private static func withoutMarkup(_ text: ByteString) -> ByteString {
        var plain = text
        for (opening, closing) in [("](", UInt8.closeParen), ("<", .greaterThan)] as [(ByteString, UInt8)] {
            while let start = plain.find(opening), let length = plain.slice(from: start).find(byte: closing) {
                plain = plain.slice(0..<start) + " " + plain.slice(from: start + length + 1)
            }
        }
        return plain.components(separatedBy: .space).filter { !$0.includes("://") }.joined(by: " ")
    }

    /// The last segment is the element, and any other but the feature is the section.
    private static func filled(_ pattern: String, feature: String, section: String, element: String) -> ByteString {
        let pieces = ByteString(pattern).components(separatedBy: .lessThan)
        return pieces.indices.dropFirst().reduce(pieces[0]) { key, place in
            let end = pieces[place].find(byte: .greaterThan) ?? pieces[place].count
            return key
                + ByteString(
                    pieces[place].slice(0..<end) == "feature" ? feature : place == pieces.count - 1 ? element : section)
                + pieces[place].slice(from: end + 1)
        }
    }

    private func segment(_ words: [String], or fallback: String) -> String {
        let own = words.drop { $0.first?.isLetter != true }
        guard let first = own.first else { return fallback }
        let name = isSnake ? own.joined(separator: "_") : first + own.dropFirst().map(\.capitalizedFirst).joined()
        return isCapitalized ? name.capitalizedFirst : name
    }

    private static func words(in text: String) -> [String] {
        ByteString(text).nameWords
    }

    private static func folded(_ name: String) -> String {
        name.lowercased().filter { $0 != "_" }
    }
}

extension KeyNames.Subject {
    init(_ literal: HardcodedLiteral) {
        self.init(
            text: literal.text, literal: literal.expression, path: literal.location.path,
            startsWithNumber: literal.arguments.first?.type == "Int", view: literal.view?.call)
    }
}
