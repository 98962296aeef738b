import L10nModel
import L10nText

/// A generated namespace that code holds by an alias or as a value, while the generated file is absent.
extension Analysis {
    mutating func matchGeneratedTypes() {
        var held: [(names: [String], evidence: Evidence)] = []
        for file in project.sources {
            held += file.aliases.map {
                ($0.target, Evidence(.wholeType, at: file.location($0.position), isTest: file.isTest))
            }
            for reference in file.references where file.pool.spells(".self", endingAt: reference.text.range) {
                let names: [String] = file.text(reference.text).components(separatedBy: .dot).dropLast().map(\.string)
                held.append((names, Evidence(.wholeType, at: file.location(reference.position), isTest: file.isTest)))
            }
        }
        held.removeAll { $0.names.count < 2 || !Self.isGeneratedRoot($0.names[0]) }
        guard !held.isEmpty else { return }
        let keys: [(folded: ByteString, id: EntryID)] = undeclaredKeysByFoldedText()
        for (names, evidence) in held {
            // A table's name may come before the segments of the key.
            for prefix in (1..<min(names.count, 4)).map({ Self.folded(ByteString(names[$0...].joined())) })
            where !prefix.isEmpty {
                var (low, high): (Int, Int) = (0, keys.count)
                while low < high {
                    let middle: Int = (low + high) / 2
                    if keys[middle].folded < prefix { low = middle + 1 } else { high = middle }
                }
                for key in keys[low...].prefix(while: { $0.folded.hasPrefix(prefix) }) { add(evidence, to: key.id) }
            }
        }
    }

    /// SwiftGen's, R.swift's, and Tuist's `AppStrings`.
    private static func isGeneratedRoot(_ name: String) -> Bool {
        name == "L10n" || name == "R" || name.hasSuffix("Strings")
    }

    private static func folded(_ text: ByteString) -> ByteString {
        ByteString(text.filter(\.isAlphanumeric).map(\.lowercased))
    }

    private func undeclaredKeysByFoldedText() -> [(folded: ByteString, id: EntryID)] {
        project.tables.enumerated().flatMap { number, table in
            table.entries.indices.map { (Self.folded(table.entries[$0].key), EntryID(table: number, entry: $0)) }
        }
        .filter { usage[$0.1].declarations.isEmpty }.sorted { $0.0 < $1.0 }
    }
}

extension ByteString {
    fileprivate func spells(_ word: StaticString, endingAt range: Range<Int>) -> Bool {
        range.count > word.utf8CodeUnitCount
            && spells(word, in: range.upperBound - word.utf8CodeUnitCount..<range.upperBound)
    }
}
