import L10nText

/// A Swift file as a `Program` knows it before it opens it.
package struct ProgramSource: Sendable {
    /// The `quickHash`es of names, which say when to open the file. A hash too many only costs time.
    package struct Names: Sendable {
        /// Each function, property and case.
        package var members: [UInt32] = []
        /// Each type that it declares or extends, and each alias. Also `init` and `subscript`, if an extension has one.
        package var declared: [UInt32] = []
        /// Those that it declares at its top, and that other files can see.
        package var global: [UInt32] = []
        /// The types that it extends.
        package var extended: [UInt32] = []
        /// The types that its extensions give a conformance.
        package var conforming: [UInt32] = []
        /// What its types inherit from, and what its aliases stand for.
        package var inherited: [UInt32] = []
        /// Every name in it, and `implicitInitializer(label:)` for each argument of an implicit `.init`.
        package var mentioned: HashFilter

        package init(mentioned: HashFilter) {
            self.mentioned = mentioned
        }

        /// For a file that is opened for any name that it has.
        package init(all: [UInt32]) {
            declared = all
            global = all
            extended = all
            conforming = all
            inherited = all
            mentioned = HashFilter(capacity: 256)
            for hash in all {
                mentioned.insert(hash)
            }
        }

        /// How many its lists hold together, but for `members`.
        var count: Int {
            declared.count + global.count + extended.count + conforming.count + inherited.count
        }

        /// An implicit `.init` names no type, so a search for its calls goes by its labels.
        package static func implicitInitializer(label: String) -> UInt32 {
            ("init(" + label).quickHash.narrow
        }
    }

    /// The modules that compile it. Empty where that is not known.
    let modules: [String]
    let names: Names
    /// What a test declares is not seen from other files, and no value comes from it.
    let isTest: Bool
    private(set) var isSwift: Bool = true
    /// Nil if the file cannot be read.
    let read: @Sendable () -> ByteString?

    /// Holds the place of a file that is not Swift.
    package static let otherFile: ProgramSource = {
        var source = ProgramSource(modules: [], names: Names(all: [])) { nil }
        source.isSwift = false
        return source
    }()

    package init(
        modules: [String], names: Names, isTest: Bool = false, read: @escaping @Sendable () -> ByteString?
    ) {
        self.modules = modules
        self.names = names
        self.isTest = isTest
        self.read = read
    }
}
