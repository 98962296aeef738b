import L10nText

package enum Product {
    package static let name: String = "l10n"
    package static let version: String = "0.1.0"
}

extension Limits {
    package static let languages: Int = 2_000
}
