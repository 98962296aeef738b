import L10nFormats
import L10nModel
import L10nScreen
import L10nSyntax
import L10nText
import L10nUsage

/// Localizes every hard-coded text that it safely can, and lists the rest.
package struct Extraction {
    let project: Project
    let usage: Usage
    let homes: CatalogHomes
    var command: KeyCreator
    let accessors: AccessorReach
    var names: KeyNames?
    /// By generated file.
    var accessorNames: [Int: KeyNames] = [:]
    /// For each table: the keys that it gains, by their text.
    var newKeys: [TableDestination: [ByteString: NewKey]] = [:]

    /// For each table that was asked about: the convention's declarations, by their source text.
    var declarationsByText: [Int: [ByteString: [KeyDeclaration]]] = [:]
    /// For each table: a declaration that stands where its new ones will.
    var models: [BundleID: [TableDestination: KeyDeclaration?]] = [:]

    /// Why a text is left that could be taken.
    package enum Doubt: String, CaseIterable, Sendable {
        case names
        /// Other code may need the text as it is.
        case shared
    }

    struct NewKey {
        let key: ByteString
        /// In the convention.
        var declaration: (symbol: [String], type: KeyValueType)?
    }

    /// `accepted` are the doubts that someone has looked into.
    package static func draft(for project: Project, usage: Usage, accepting accepted: Set<Doubt> = []) throws -> Draft {
        let creator = KeyCreator(project: project, usage: usage, selector: KeySelector(project))
        var extraction = Extraction(
            project: project, usage: usage, homes: CatalogHomes(project), command: creator,
            accessors: AccessorReach(sources: creator.sources))
        let finder = ShownLiterals(project, usage: usage)
        let convention = Convention(project: project, usage: usage)
        extraction.names = convention.map { KeyNames(project: project, usage: usage, convention: $0) }
        var left: [Problem] = []
        func leave(_ text: ByteString, at location: Location, because error: any Error) {
            left += ((error as? L10nError)?.problems ?? []).map {
                Problem("\(text.quoted) was left: \($0.message)", at: location)
            }
        }
        var literals: [HardcodedLiteral] = []
        var doubts: [[Doubt]: Int] = [:]
        let candidates = extraction.candidates(finder)
        let dependents = TextDependents(of: candidates, project: project, usage: usage)
        for shown in candidates {
            do {
                let literal = try HardcodedLiteral(shown, finder: finder, sources: extraction.command.sources)
                _ = try literal.format()
                let remedy = "if not, run `l10n add KEY --from \(literal.location)`"
                if shown.isPiece {
                    throw L10nError.refusal(
                        "it is a piece of a sentence; make the whole one literal with interpolations")
                }
                if let reader = dependents.place(needing: shown) {
                    throw L10nError.refusal("\(reader.pathAndLine) reads it back from a control; \(remedy)")
                }
                let own = Doubt.allCases.filter { $0 == .names ? shown.mayBeName : literal.otherUse != nil }
                if !accepted.isSuperset(of: own) {
                    doubts[own, default: 0] += 1
                }
                if let other = literal.otherUse, !accepted.contains(.shared) {
                    throw L10nError.refusal("\(other.pathAndLine) may need it as it is; \(remedy)")
                }
                if shown.mayBeName, !accepted.contains(.names) {
                    throw L10nError.refusal("it may be a name; \(remedy)")
                }
                // One inside another waits for the next round.
                if literals.last?.file != literal.file
                    || literals.last?.expression.range.overlaps(literal.expression.range) == false
                {
                    literals.append(literal)
                }
            } catch {
                leave(shown.text, at: shown.location, because: error)
            }
        }
        // The arms of a condition share a type, so they change together or not at all.
        var groups = literals.chunked { $0.view?.key != nil && $0.view?.key == $1.view?.key }
        (extraction, groups) = try groups.attemptEach(
            from: extraction, step: { arms, extraction in try extraction.localize(arms, convention: convention) },
            onFailure: { arms, error in
                for arm in arms {
                    leave(arm.text, at: arm.location, because: error)
                }
            })
        let counts = Dictionary(groups.map { ($0[0].location.path, $0.count) }, uniquingKeysWith: +)
        var transaction = extraction.command.transaction
        transaction.account.summary =
            counts.sorted { $0.key.precedes($1.key) }.map { "\($0): localize \($1.counted("text"))" }
            + extraction.newKeys.map { "\(transaction.tables.path(of: $0)): add \($1.count.counted("key"))" }.sorted {
                $0.precedes($1)
            }
        transaction.account.notices = left.sortedByLocation
        transaction.account.notices += Self.advice(on: doubts)
        return try transaction.draft()
    }

    /// `counts` has the number of texts that are left for each set of doubts.
    private static func advice(on counts: [[Doubt]: Int]) -> [Problem] {
        [[.names], [.shared], Doubt.allCases].compactMap { doubts in
            guard let count = counts[doubts], count > 1 else { return nil }
            let cause = doubts.map { $0 == .names ? "may be names" : "may be needed as they are" }.joined(
                separator: " and ")
            let groups = doubts.map(\.rawValue).joined(separator: ",")
            return Problem(
                "\(count) texts \(cause); once you have looked, `l10n extract --include \(groups)` takes them")
        }
    }

    private mutating func localize(_ arms: [HardcodedLiteral], convention: Convention?) throws {
        if let convention, !arms[0].isReadAtBuildTime {
            try declare(arms, convention: convention)
        } else if try arms[0].isReadAtBuildTime || !useAccessors(arms) {
            try keepAsKeys(arms)
        }
    }

    /// In the order of the code.
    private func candidates(_ finder: ShownLiterals) -> [ShownLiteral] {
        let files = project.ownSwiftFiles.filter { number in
            let file = project.sources[number]
            return !project.isUnbuilt(file) && !command.sources.limits.isInTool(file)
        }
        let reported = Set(
            usage.hardcodedTexts.map(\.location)
                + usage.missingKeys.filter { $0.isUndefined && $0.declaration == nil && !$0.key.isIdentifier }.map(
                    \.location))
        let all =
            files.flatMap {
                finder.direct(inFile: $0).filter { reported.contains($0.location) }
                    + finder.keysShownAsTheyAre(inFile: $0)
                    + finder.typed(inFile: $0)
            }
            + finder.indirect(in: files)
        return all.filter { shown in
            ![RuleID.hardcodedText, RuleID.undefinedKey].contains {
                usage.waivers.waive($0, key: shown.text.withHolesShown, at: shown.location)
            }
        }.sorted { ($0.file, $0.range.lowerBound) < ($1.file, $1.range.lowerBound) }
    }
}
