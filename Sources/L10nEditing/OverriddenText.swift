import L10nModel
import L10nText

/// A text of a legacy table that the app never shows, since another of the table's files has one for its language.
struct OverriddenText {
    let key: ByteString
    let text: ByteString
    let location: Location
    let winner: TableFile

    var notice: Problem {
        Problem("\(key.quoted) was dropped here (\(text.quoted)), since \(winner.path) overrides it", at: location)
    }
}

extension Table {
    /// The language of a file's texts. `Base` holds the source language.
    func language(of file: TableFile) -> Language {
        guard let language = file.language, language != .base else { return sourceLanguage }
        return language
    }

    /// `own` are entries as that one file has them.
    func overriddenTexts(among own: [Entry], inFile number: Int) -> [OverriddenText] {
        own.compactMap { entry in
            guard let kept = self[entry.key]?[language(of: files[number])],
                Int(kept.file) != number,
                let winner = file(of: kept),
                let lost = entry.localizations.first,
                !lost.hasSameText(as: kept)
            else { return nil }
            return OverriddenText(
                key: entry.key, text: lost.first?.text ?? .empty,
                location: Location(files[number].path, entry.position), winner: winner)
        }
    }

    /// Names the keys that stand twice in a file, and are about to be written once.
    func repeatNotices(where isWritten: (ByteString) -> Bool) -> [Problem] {
        defects.compactMap { defect in
            guard case .duplicate(let firstLine, _, _, _) = defect.kind, isWritten(defect.key) else { return nil }
            return Problem(
                "\(defect.key.quoted) is also on line \(firstLine); the last value was kept, as in the app",
                at: defect.location)
        }
    }
}
