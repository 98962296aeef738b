import L10nText

/// A Swift file as a `Program` knows it before it opens it.
package struct ProgramSource: Sendable {
    /// The modules that compile it. Empty where that is not known.
    package let modules: [String]
    /// The `quickHash` of the name of each type that it declares or extends, and of each alias, function, property and
    /// case. A hash too many only costs time.
    package let declaredNames: [UInt32]
    /// Those of them that it declares at its top.
    package let globalNames: [UInt32]
    /// Nil if the file cannot be read.
    package let read: @Sendable () -> ByteString?

    package init(
        modules: [String], declaredNames: [UInt32], globalNames: [UInt32], read: @escaping @Sendable () -> ByteString?
    ) {
        self.modules = modules
        self.declaredNames = declaredNames
        self.globalNames = globalNames
        self.read = read
    }
}
