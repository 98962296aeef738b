import L10nText

extension Localization {
    private static let appNameToken: ByteString = "${applicationName}"

    /// Why Xcode would not compile the plural of a catalog. It follows "it".
    /// A translation that leaves its number out does compile.
    func pluralFault(isSource: Bool) -> (unit: TextUnit, explanation: String)? {
        let forms = variants.filter {
            $0.path.pluralCategory != nil && $0.path.substitution == nil && !$0.text.isEmpty
        }
        for group in forms.map(\.path.parent).uniqued() {
            let own = forms.filter { $0.path.parent == group }
            let uses = own.map { ArgumentList($0, in: self, includesProse: true).uses }
            if isSource, uses.allSatisfy(\.isEmpty) {
                return (
                    own[0], "shows its number in no plural form, which Xcode does not compile; show it, or use two keys"
                )
            }
            let place = uses.firstIndex { form in
                let counts = form.filter { $0.type == .int32 || $0.type == .int64 }
                return Set(counts.map(\.position)).count > 1
            }
            if let place {
                return (
                    own[place],
                    "has two counts in one plural, so Xcode cannot tell which one picks the form; vary by a substitution"
                )
            }
        }
        return nil
    }

    /// Why Xcode would reject a phrase in a table of App Shortcuts.
    package var phraseFault: (unit: TextUnit, explanation: String)? {
        guard let phrase = first(where: { !$0.text.isEmpty && !$0.text.includes(Self.appNameToken) }) else {
            return nil
        }
        return (phrase, "lacks \(Self.appNameToken), without which Xcode rejects a phrase")
    }
}

extension Table {
    package static let shortcutsName: String = "AppShortcuts"

    /// Why Xcode would not build these texts in this table.
    package func buildFault(of texts: Localization) -> (unit: TextUnit, explanation: String)? {
        if name == Self.shortcutsName {
            return texts.phraseFault
        }
        guard isCatalog else { return nil }
        return texts.pluralFault(isSource: texts.language == sourceLanguage)
    }
}
