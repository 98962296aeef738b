import L10nText

/// What the app shows, whether a catalog or a `.stringsdict` file holds the texts.
extension Localization {
    /// Whether it shows what `other` does, on every device and for every plural form.
    package func showsAll(of other: Localization) -> Bool {
        if hasSameText(as: other) {
            return true
        }
        guard !other.variants.isEmpty else { return false }
        return other.topLevelUnits.allSatisfy { unit in
            PluralRules.allCategories.allSatisfy { category in
                shown(on: unit.path.device, category: category) == other.shown(on: unit.path.device, category: category)
            }
        }
    }

    /// A short hash of what it shows, which stays the same when its table is migrated. It is stored in exports.
    package var digest: String {
        let texts = topLevelUnits.flatMap { unit in
            PluralRules.allCategories.compactMap { shown(on: unit.path.device, category: $0) }
        }
        let joined = Set(texts).ordered().joined(by: "\0")
        return String(joined.stableHash >> 32, radix: 36)
    }

    /// The text that is shown, with a hole for each placeholder, which the two formats spell differently.
    private func shown(on device: VariantPath, category: String) -> ByteString? {
        guard let unit = counterpart(of: device.appending(.plural(category))) else { return nil }
        let fillings: [Splice] = Placeholder.all(in: unit.text).compactMap { placeholder in
            guard case .substitution(let name) = placeholder.kind,
                let variable = substitution(named: name, from: unit.path),
                let form = counterpart(of: variable.path.appending(.plural(category)))
            else { return nil }
            return Splice(placeholder.range, form.text)
        }
        return Placeholder.shape(of: unit.text.applying(fillings))
    }
}

extension VariantPath {
    /// The path without its plural form.
    fileprivate var device: VariantPath { pluralCategory == nil ? self : parent }
}
