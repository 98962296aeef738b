/// What the tool refuses to read, so that no input can exhaust memory or the stack.
package enum Limits {
    package static let fileMegabytes: Int = 256
    /// The size of all parts of a workbook that are read, once inflated.
    package static let workbookMegabytes: Int = 64
    package static let styleGuideKilobytes: Int = 32
    package static let sheetRows: Int = 200_000
    /// The files that one xcconfig file includes, with itself.
    package static let xcconfigFiles: Int = 1_000
    package static let yamlMegabytes: Int = 4
    package static let yamlDepth: Int = 48
    /// The values that the aliases of one YAML file stand for, written out.
    package static let yamlAliasedValues: Int = 1_000_000
    /// The files that one manifest of XcodeGen includes, with itself.
    package static let manifestFiles: Int = 1_000
    package static let documentDepth: Int = 128
    /// Types that are nested deeper are merged and edited as a whole.
    package static let namespaceDepth: Int = 32
    package static let swiftDepth: Int = 1_000
}
