import L10nFormats
import L10nModel
import L10nText
import L10nUsage

/// `add`, `set`, `rename` and `remove`. Each is an extension in a file of its own.
package struct KeyCommand {
    package let project: Project
    package let usage: Usage
    let selector: KeySelector
    var transaction: Transaction
    let declarationsByKey: Once<[ByteString: [KeyDeclaration]]>

    package init(project: Project, usage: Usage, selector: KeySelector) {
        self.project = project
        self.usage = usage
        self.selector = selector
        transaction = Transaction(project)
        declarationsByKey = Once { Dictionary(grouping: usage.declarations, by: \.key) }
    }

    var sources: OpenSources { transaction.code.sources }

    mutating func newCatalog(at path: String) throws -> TableDestination {
        guard !path.hasPrefix("/"), !path.hasPrefix(".."), path.fileStem.isSafeFileName,
            path.folder.fileExtension != "lproj"
        else {
            throw L10nError.refusal(
                "a catalog cannot be made at \(path); give a path below the root, and outside any .lproj folder")
        }
        if let twin = project.tables.first(where: { $0.name == path.fileStem && $0.folder == path.folder }) {
            throw L10nError.refusal(
                "Xcode cannot build a catalog beside \(twin.path); pass --table \(twin.name), or run `l10n migrate` first"
            )
        }
        try transaction.prepareCatalog(at: path)
        return .newCatalog(path: path)
    }

    func requireGoodName(_ key: ByteString, table path: String, isConventional: Bool) throws {
        let table: String = path.fileStem
        guard !key.isEmpty else { throw L10nError.refusal("a key cannot be empty") }
        let isWaived: Bool =
            usage.waivers.turnOff(RuleID.keyNaming)
            || usage.waivers.waive(RuleID.keyNaming, key: key, at: Location(path))
        guard isConventional || project.settings.naming != nil, !isWaived,
            let fault = NamingCheck(
                project.settings.naming ?? Settings.Naming(),
                followsConvention: isConventional && table != Table.defaultName
            ).fault(in: key, table: table)
        else { return }
        throw L10nError.refusal("\(key.quoted) \(fault); choose another key, or set \"naming\" in \(Settings.fileName)")
    }

    /// Refuses a text that would crash the app or lose a value.
    func requireMatchingPlaceholders(_ translations: [Localization], source: Localization?, key: ByteString) throws {
        guard let source, source.hasText else { return }
        for translation in translations {
            guard let mismatch = PlaceholderComparison(source: source, key: key).mismatches(in: translation).first
            else { continue }
            throw L10nError.refusal("the \(translation.language) text of \(key.quoted) \(mismatch.explanation)")
        }
    }

    /// A language that no table has is as likely a slip as a new market.
    mutating func noteNewLanguages(_ languages: [Language]) {
        let known: [Language] = project.languages + project.requiredLanguages
        transaction.account.notices += languages.filter { !known.contains($0) }.map {
            Problem("'\($0)' is a new language for this project; `l10n language add \($0)` makes the gate require it")
        }
    }

    /// The lines that may use the key. A mere likeness of names counts only where symbols are generated.
    func possibleUses(of id: EntryID) -> [Evidence] {
        let mentions: Set<Location> = Set(
            usage[id].declarations.flatMap { usage.declarations[$0].mentions }.map(location))
        let calls: Set<Location> = Set(usage[id].calls.map(location))
        return usage[id].evidence.uniqued().filter {
            ($0.kind != .name || project.generatesSymbols || usage.hasUndeclaredSymbols
                || mentions.contains($0.location))
                && ($0.kind != .otherTable || calls.contains($0.location))
        }
    }

    func location(of mention: Mention) -> Location {
        project.sources[mention.file].location(mention.reference.position)
    }

    func location(of call: LookupCall) -> Location { project.sources[call.file].location(call.lookup.position) }
}
