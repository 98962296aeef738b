import L10nModel
import L10nText

/// How Xcode spells a text's key and variant in the id of its unit.
package enum XLIFFID {
    private static let variantSeparator: ByteString = "|==|"

    package static func spelling(of address: TranslationUnit.Address) -> ByteString {
        let path = address.variant ?? .plain
        if address.isInStringsdict {
            return Stringsdict.unitID(key: address.key, path: path)
        }
        if path.isPlain {
            return address.key
        }
        return address.key + variantSeparator + ByteString(path.description)
    }

    /// A key may itself look like a variant's id, so each id is first taken whole. Where a tool numbers its ids, the
    /// name is the key, and a number could be another key by chance.
    static func unit(id: ByteString, name: ByteString?) -> TranslationUnit {
        var unit = TranslationUnit(name: name ?? id, address: TranslationUnit.Address(name ?? id))
        unit.otherAddresses = variants(in: unit.name)
        if unit.name != id {
            unit.otherAddresses += [TranslationUnit.Address(id)] + variants(in: id)
        }
        return unit
    }

    private static func variants(in id: ByteString) -> [TranslationUnit.Address] {
        var found: [TranslationUnit.Address] = []
        if let (key, path) = Stringsdict.parse(unitID: id) {
            found.append(TranslationUnit.Address(key, variant: path, isInStringsdict: true))
        }
        if id.includes(variantSeparator), let split = id.indices.last(where: { id.has(variantSeparator, at: $0) }) {
            let variant = VariantPath(id: id.slice(from: split + variantSeparator.count).string)
            found.append(TranslationUnit.Address(id.slice(0..<split), variant: variant))
        }
        return found
    }
}
