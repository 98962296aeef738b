import L10nModel
import L10nText

/// Keys that the members of a type spell, as `Cart.total` does `cart_total`. A macro or a library's protocol can
/// look those up with no call in sight.
enum MirroredKeys {
    /// So many in one type are no coincidence.
    private static let smallestGroup: Int = 3

    static func keyEvidence(in project: Project, declared: KeyTypes, undecided: [EntryID]) -> [KeyEvidence] {
        let names = undecided.filter { !declared.declares($0) && !project[$0].key.includes(byte: .space) }
        guard names.count >= smallestGroup else { return [] }
        let byFoldedKey = Dictionary(grouping: names) { project[$0].key.foldedHash }
        let found = project.sources.filter { !$0.isGenerated && !$0.isTest }.batchedMap { file in
            file.scopes.flatMap { keyEvidence(of: $0, in: file, among: byFoldedKey, project: project) }
        }
        return Array(found.joined())
    }

    private static func keyEvidence(
        of type: TypeScope, in file: SourceFile, among byFoldedKey: [UInt64: [EntryID]], project: Project
    ) -> [KeyEvidence] {
        guard type.memberNames.count >= smallestGroup else { return [] }
        let prefixes = (0...type.path.count).map { type.path.suffix($0).joined() }
        let entries = type.memberNames.flatMap { member in
            prefixes.flatMap { byFoldedKey[ByteString($0 + member).foldedHash] ?? [] }
        }
        // Any enum may have cases that are called as a few plain words are.
        guard Set(entries.map { project[$0].key }.filter(\.isCompoundName)).count >= smallestGroup else { return [] }
        let line = Evidence(.name, at: file.location(type.position))
        return entries.map { KeyEvidence(entry: $0, evidence: line) }
    }
}
