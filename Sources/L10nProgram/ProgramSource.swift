import L10nText

/// A Swift file as a `Program` knows it before it opens it.
package struct ProgramSource: Sendable {
    /// The `quickHash`es of names, which say when to open the file. A hash too many only costs time.
    package struct Names: Sendable {
        /// Each type that it declares or extends, and each alias, function, property and case. Also `init` and
        /// `subscript`, if an extension has one.
        package let declared: [UInt32]
        /// Those that it declares at its top.
        package let global: [UInt32]
        /// The types that its extensions give a conformance.
        package let conforming: [UInt32]

        package init(declared: [UInt32], global: [UInt32], conforming: [UInt32]) {
            self.declared = declared
            self.global = global
            self.conforming = conforming
        }

        /// For a file that is opened for any name that it has.
        package init(all: [UInt32]) { self.init(declared: all, global: all, conforming: all) }
    }

    /// The modules that compile it. Empty where that is not known.
    let modules: [String]
    let names: Names
    /// Nil if the file cannot be read.
    let read: @Sendable () -> ByteString?

    package init(modules: [String], names: Names, read: @escaping @Sendable () -> ByteString?) {
        self.modules = modules
        self.names = names
        self.read = read
    }
}
