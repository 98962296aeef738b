package enum Product {
    package static let name: String = "l10n"
    package static let version: String = "0.1.0"
}

/// What the tool refuses to read, so that no input can exhaust memory or the stack.
@usableFromInline
package enum Limits {
    package static let fileMegabytes: Int = 256
    package static let documentDepth: Int = 128
    package static let languages: Int = 2_000
    @inlinable package static var swiftDepth: Int { 1_000 }
}
