import L10nModel
import L10nText
import L10nUsage

/// Checks the names and texts that the user gives for a key.
struct KeyValidator {
    let project: Project
    let usage: Usage

    func requireGoodName(_ key: ByteString, table path: String, isConventional: Bool) throws {
        guard !key.isEmpty else { throw L10nError.refusal("a key cannot be empty") }
        guard isConventional || project.settings.naming != nil else { return }
        if usage.waivers.turnOff(RuleID.keyNaming) {
            return
        }
        if usage.waivers.waive(RuleID.keyNaming, key: key, at: Location(path)) {
            return
        }

        let table = path.fileStem
        let check = NamingCheck(
            project.settings.naming, for: [key], hasFeatureTables: isConventional && table != Table.defaultName)
        guard let fault = check.fault(in: key, table: table) else { return }
        throw L10nError.refusal("\(key.quoted) \(fault); choose another key, or set \"naming\" in \(Settings.fileName)")
    }

    /// Refuses a text that would crash the app or lose a value.
    func requireMatchingPlaceholders(_ translations: [Localization], source: Localization?, key: ByteString) throws {
        guard let source, source.hasText else { return }
        let comparison = PlaceholderComparison(source: source, key: key)
        for translation in translations {
            guard let mismatch = comparison.mismatches(in: translation).first else { continue }
            throw L10nError.refusal("the \(translation.language) text of \(key.quoted) \(mismatch.explanation)")
        }
    }

    /// Names each language that no table has, which is as likely a slip as a new market.
    func noticesOfNewLanguages(in texts: [GivenTexts]) -> [Problem] {
        let known = project.languages + project.requiredLanguages
        return texts.map(\.language).filter { !known.contains($0) }.map {
            Problem("'\($0)' is a new language for this project; `l10n language add \($0)` makes the gate require it")
        }
    }
}
