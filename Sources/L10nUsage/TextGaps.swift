import L10nModel
import L10nText

/// A key that code asks for in vain.
package struct MissingKey: Sendable {
    package let key: ByteString
    package let location: Location
    package let file: Int
    /// Nil for an enum case or a string constant.
    package let lookup: Lookup?
    package let declaration: Int?
    /// The tables that the code would read.
    package let candidates: [Int]
    /// Other tables that have the key.
    package let holders: [Int]
    /// The main bundle that would read it, if that has no table of the name at all.
    package internal(set) var targetWithoutTable: Builds.TargetID?
    /// Whether the code is a framework's that has the table, and names no bundle. No entry would help then.
    package internal(set) var lacksBundle: Bool = false
    /// False when it is reported as hard-coded text instead, has no words, or is meant to be built.
    package internal(set) var isUndefined: Bool = true
    /// Whether its interpolation seems meant to complete a key, since a table has keys that it could give.
    package internal(set) var seemsBuilt: Bool = false
}

/// Sorts literals that no table holds into undefined keys and hard-coded text, so that each is reported once.
struct TextGaps {
    private(set) var missingKeys: [MissingKey]
    private(set) var hardcodedTexts: [(text: ByteString, location: Location)] = []

    init(_ code: ProjectCode, index: KeyIndex, declared: KeyTypes, missing: [MissingKey], claimed: [Set<Position>]) {
        let project = code.project
        missingKeys = missing
        let hasKeyStyle = declared.followsConvention || Self.keysAreNames(in: project, declared: declared)
        let prose = Prose(project)
        var shown: [Int: [DisplayedText]] = [:]
        for (number, file) in project.sources.enumerated()
        where !file.displayedTexts.isEmpty && !file.isTest && !file.isGenerated {
            shown[number] = file.displayedTexts.filter {
                !claimed[number].contains($0.position) && index.entries(for: $0.text).isEmpty && prose.contains($0.text)
                    && !Self.looksLikeKey($0.text)
            }
        }
        var suspects = shown.mapValues { $0.map(\.position) }
        for gap in missing where gap.lookup?.showsItsKey == true && gap.key.hasWords {
            suspects[gap.file, default: []].append(gap.lookup?.position ?? .start)
        }
        var invisible: [Int: Set<Position>] = [:]
        for (file, positions) in suspects {
            invisible[file] = code.invisibleLiterals(among: positions, inFile: file)
        }
        noteTargetsWithoutTable(in: project, index: index)
        let built = Self.keysThatSeemBuilt(among: missing, in: project)
        for (number, gap) in missing.enumerated() where gap.declaration == nil {
            guard let lookup = gap.lookup else { continue }
            let isRead = invisible[gap.file]?.contains(lookup.position) != true
            let isProse = isRead && prose.contains(lookup.key)
            let isText = lookup.showsItsKey && !(isRead && Self.looksLikeKey(lookup.key))
            let isHardcoded = isText && gap.holders.isEmpty && (hasKeyStyle || lookup.form != .whole || !isProse)
            if isHardcoded, isProse, !project.sources[gap.file].isGenerated {
                hardcodedTexts.append((lookup.key, gap.location))
            }
            missingKeys[number].seemsBuilt = built.contains(gap.key)
            missingKeys[number].isUndefined = !isHardcoded && gap.key.hasWords && !built.contains(gap.key)
        }
        for (file, texts) in shown.ordered(by: { $0.key < $1.key }) {
            hardcodedTexts += texts.filter { invisible[file]?.contains($0.position) != true }.map {
                ($0.text, project.sources[file].location($0.position))
            }
        }
    }

    private mutating func noteTargetsWithoutTable(in project: Project, index: KeyIndex) {
        for (number, gap) in missingKeys.enumerated() {
            // A declared resource is looked up where it is used, which may be in another target.
            guard let lookup = gap.lookup,
                gap.declaration == nil || lookup.givesPlainString || lookup.calledWrapper != nil,
                let target = index.targetWithoutTable(for: lookup, in: project.sources[gap.file])
            else { continue }
            missingKeys[number].targetWithoutTable = target
            missingKeys[number].lacksBundle = index.hasOwnTable(named: lookup.table, in: project.sources[gap.file])
        }
    }

    /// Such as `status.\(name)`, where a table has `status.idle`.
    private static func keysThatSeemBuilt(among missing: [MissingKey], in project: Project) -> Set<ByteString> {
        let patterns = missing.map(\.key).filter { $0.isPattern && !$0.includes(byte: .space) }.uniqued()
        guard !patterns.isEmpty else { return [] }
        let matcher = PatternMatcher(patterns.map(\.lowercased))
        let keys = project.entryIDs.map { project[$0].key }.filter { $0.isIdentifier && !$0.includes(byte: .percent) }
        return Set(keys.flatMap { matcher.patterns(matching: $0.lowercased) }.map { patterns[$0] })
    }

    /// Whether most keys are names for texts rather than the texts themselves.
    private static func keysAreNames(in project: Project, declared: KeyTypes) -> Bool {
        let ids = project.entryIDs.filter { project.tables[$0.table].role == .code }
        return Share.half.isExceeded(
            by: ids.count { declared.declares($0) || looksLikeKey(project[$0].key) }, of: ids.count)
    }

    /// `cart.title`, also with placeholders after it, but not a sentence's last word or an address.
    private static func looksLikeKey(_ text: ByteString) -> Bool {
        guard text.includes(byte: .dot) || text.includes(byte: .underscore) else { return false }
        let shape = ByteString(Placeholder.shape(of: text).filter { $0 != .hole }).trimmed
        return shape.isIdentifier && !shape.includes(byte: .slash) && !shape.isAddress
            && shape.letterCount(upTo: 2) == 2
    }

}

extension Lookup {
    /// Whether its literal is written as the text itself, and is shown as it stands when no table has it.
    fileprivate var showsItsKey: Bool { self.isView || self.literalType != nil }
}
