import L10nModel
import L10nText

/// A generated namespace that code holds by an alias or as a value, while the generated file is absent.
struct GeneratedNamespaces: Sendable {
    private struct Held {
        let names: [String]
        let evidence: Evidence
    }

    /// A table's name, and a level such as `string`, may come between the root and the segments of the key.
    private static let leadingNameLimit: Int = 4

    private let held: [Held]

    init(_ project: Project) {
        held = project.sources.flatMap(Self.held).filter { $0.names.count >= 2 && $0.names[0].isGeneratedRoot }
    }

    func keyEvidence(in project: Project, declared: KeyTypes) -> [KeyEvidence] {
        guard !held.isEmpty else { return [] }
        let keys: [(folded: ByteString, id: EntryID)] = project.entryIDs.filter { !declared.declares($0) }.map {
            (Self.folded(project[$0].key), $0)
        }.ordered { $0.0 < $1.0 }
        var keyEvidence: [KeyEvidence] = []
        for namespace in held {
            for start in 1..<min(namespace.names.count, Self.leadingNameLimit) {
                let prefix = Self.folded(ByteString(namespace.names[start...].joined()))
                let first = prefix.isEmpty ? keys.count : keys.indices.partitionPoint { keys[$0].folded >= prefix }
                keyEvidence.add(
                    namespace.evidence, for: keys[first...].prefix { $0.folded.hasPrefix(prefix) }.map(\.id))
            }
        }
        return keyEvidence
    }

    private static func held(in file: SourceFile) -> [Held] {
        func held(_ names: [String], at position: Position) -> Held {
            Held(names: names, evidence: Evidence(.wholeType, at: file.location(position), isTest: file.isTest))
        }
        let pool = file.pool
        return file.aliases.map { held($0.target, at: $0.position) }
            + file.references.filter {
                pool[$0.text.range.upperBound - 5] == .dot && pool.spells(".self", in: $0.text.range.suffix(5))
            }.map {
                held(file.text($0.text).components(separatedBy: .dot).dropLast().map(\.string), at: $0.position)
            }
    }

    private static func folded(_ text: ByteString) -> ByteString {
        ByteString(text.filter(\.isAlphanumeric).map(\.lowercased))
    }
}

extension String {
    /// SwiftGen's, R.swift's, and Tuist's `AppStrings`.
    package var isGeneratedRoot: Bool { self == "L10n" || self == "R" || hasSuffix("Strings") }
}
