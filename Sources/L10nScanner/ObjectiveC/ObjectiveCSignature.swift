import L10nModel
import L10nText

/// A macro, function or method that looks a key up, and the place of each thing among its arguments.
package struct ObjectiveCSignature: Equatable, Sendable {
    /// A method's is its selector, whose receiver is argument 0.
    package private(set) var name: ByteString
    package let isMethod: Bool
    package var keyPlace: Int
    var tablePlace: Int?
    var bundlePlace: Int?
    var defaultPlace: Int?
    var commentPlace: Int?
    /// What holds where no argument says it.
    package var table: Lookup.TableName = .standard
    package var bundle: Lookup.BundleName = .main
    /// What it puts around its key.
    package var prefix: ByteString = .empty
    package var suffix: ByteString = .empty
    /// The name by which messages refer to it. Nil for those that Xcode knows.
    package var wrapperTitle: String?
    /// Whether `name` is only how the selector starts, as for a method of Swift's.
    package var isStem: Bool = false
    var hasOtherJob: Bool = false
    var isMacro: Bool = false
    /// Whether it is a macro that reads the bundle of the class that uses it.
    var readsCallersBundle: Bool = false
    /// Whether it is one of Apple's macros that the app defines anew.
    private(set) var isRedefined: Bool = false
    /// Set where no other file can see it.
    var onlyFile: String?

    package init(_ name: ByteString, isMethod: Bool, keyPlace: Int) {
        self.name = name
        self.isMethod = isMethod
        self.keyPlace = keyPlace
    }

    /// Apple's, with the four macros of each further name that Xcode extracts.
    package static func builtIn(adding macroNames: [String]) -> [ObjectiveCSignature] {
        let bundleCalls: [ByteString] = [
            "localizedStringForKey:value:table:", "localizedStringForKey:value:table:localizations:",
            "localizedAttributedStringForKey:value:table:", "CFBundleCopyLocalizedString",
        ]
        let ofBundle = bundleCalls.map { name in
            var call = ObjectiveCSignature(name, isMethod: name.last == .colon, keyPlace: 1)
            call.bundlePlace = 0
            call.defaultPlace = 2
            call.tablePlace = 3
            return call
        }
        let notification = ObjectiveCSignature(
            "localizedUserNotificationStringForKey:arguments:", isMethod: true, keyPlace: 1)
        let stems = ["NSLocalizedString", "NSLocalizedAttributedString", "CFCopyLocalizedString"] + macroNames
        return ofBundle + [notification] + stems.flatMap(macros)
    }

    /// Each takes one argument more than the one before, and ends in a comment.
    private static func macros(named stem: String) -> [ObjectiveCSignature] {
        ["", "FromTable", "FromTableInBundle", "WithDefaultValue"].enumerated().map { count, ending in
            var macro = ObjectiveCSignature(ByteString(stem + ending), isMethod: false, keyPlace: 0)
            macro.tablePlace = count >= 1 ? 1 : nil
            macro.bundlePlace = count >= 2 ? 2 : nil
            macro.defaultPlace = count >= 3 ? 3 : nil
            macro.commentPlace = count + 1
            return macro
        }
    }

    /// The name that a call starts with.
    package var firstWord: ByteString { name.slice(0..<(name.find(byte: .colon) ?? name.count)) }

    /// Whether it is a function of the app's that Swift calls by the same name, with the key first.
    package var isCalledAlikeInSwift: Bool {
        !isMethod && !isMacro && onlyFile == nil && keyPlace == 0 && wrapperTitle != nil
    }

    func renamed(_ alias: ByteString) -> ObjectiveCSignature {
        var renamed = self
        renamed.name = alias
        renamed.isMacro = true
        renamed.wrapperTitle = alias.string
        return renamed
    }

    func takesKey(like other: ObjectiveCSignature) -> Bool {
        keyPlace == other.keyPlace && prefix == other.prefix && suffix == other.suffix && onlyFile == other.onlyFile
    }

    /// Of two definitions, or of two lookups in one, only what they agree on is known.
    func merged(with other: ObjectiveCSignature) -> ObjectiveCSignature {
        var merged = self
        if other.table != table || other.tablePlace != tablePlace {
            merged.table = .unknown
            merged.tablePlace = nil
        }
        if other.bundle != bundle || other.bundlePlace != bundlePlace || other.readsCallersBundle != readsCallersBundle
        {
            merged.bundle = .unknown
            merged.bundlePlace = nil
            merged.readsCallersBundle = false
        }
        merged.hasOtherJob = hasOtherJob || other.hasOtherJob
        return merged
    }

    /// Apps do that to switch languages, so the bundle stays. Some files may not see the new definition.
    func redefined(as other: ObjectiveCSignature) -> ObjectiveCSignature {
        var redefined = self
        redefined.isRedefined = true
        let namesOtherTable = other.table != .unknown && other.table != table
        if tablePlace == nil, namesOtherTable || !other.prefix.isEmpty || !other.suffix.isEmpty {
            redefined.table = .unknown
        }
        return redefined
    }
}
