import L10nText

extension Entry {
    /// Why Xcode 26 can make no symbol of the entry. It follows the key in a sentence.
    package func symbolFault(sourceLanguage: Language) -> String? {
        let name = key.xcodeSymbol
        if name.isEmpty {
            return "has no letters from which Xcode could make a symbol"
        }
        if ["type", "self", "init", "protocol"].contains(name) {
            return "gives the symbol '\(name)', which Swift reserves"
        }
        let source = source(in: sourceLanguage)
        func count(_ texts: Localization) -> Int {
            texts.topLevelUnits.map { ArgumentList($0, in: texts, includesProse: true).count }.max() ?? 0
        }
        guard localizations.traits.contains(.percentSign) else { return nil }
        let odd = localizations.first { texts in
            guard count(texts) > source.argumentCount else { return false }
            return texts.contains { Placeholder.all(in: $0.text).contains(where: \.looksLikeProse) }
        }
        guard let odd else { return nil }
        return "in \(odd.language) has a percent sign that Xcode reads as a specifier when it makes the symbol"
    }
}
