import L10nText

/// A call that asks a table for a key. Its copies share its many fields until one is changed.
@dynamicMemberLookup @usableFromInline
package struct Lookup: Sendable {
    @usableFromInline
    package enum Form: Sendable {
        /// The key is known in full.
        case whole
        /// Each hole becomes a placeholder in the key, as in `Text("\(n) left")`.
        case interpolated
        /// Each hole is text that is known only at run time.
        case built
    }

    package enum TableName: Hashable, Sendable {
        case named(String)
        /// Not said here: the default table, unless the code that takes the value names another.
        case assumed
        case unknown

        package static var standard: TableName { .named(Table.defaultName) }

        /// Nil when it could be any table.
        package var name: String? {
            switch self {
            case .named(let name): name
            case .assumed: Table.defaultName
            case .unknown: nil
            }
        }
    }

    package enum BundleName: Hashable, Sendable {
        case main, module, unknown
        /// That of the target which compiles this file, as `Bundle(for:)` gives it for a class there.
        case ofFile(String)

        package var isOfFile: Bool { mayBeAny && self != .unknown }

        /// Whether it may be a bundle that is not in the repository.
        package var mayBeAny: Bool { self != .main && self != .module }
    }

    package enum DefaultValue: Sendable {
        /// With placeholders for its interpolations.
        case text(ByteString)
        /// Present, but not a literal, or with an interpolation whose type is not known.
        case unknown
    }

    /// What a key that is built is made from. It is a class, so that the many other lookups stay small.
    package final class Argument: Sendable {
        package enum Place: Sendable {
            case written(Range<Int>)
            /// What the called member is used on, where that is an implicit `self` or the root of a key path.
            case receiver
            /// The function is handed on, so its calls are not in sight.
            case unseen
        }

        package let place: Place
        /// What wrappers put around it.
        package let prefix: ByteString
        package let suffix: ByteString

        package init(_ place: Place, prefix: ByteString, suffix: ByteString) {
            self.place = place
            self.prefix = prefix
            self.suffix = suffix
        }
    }

    @usableFromInline
    package struct Fields: Sendable {
        package var key: ByteString
        package var form: Form
        package var position: Position
        package var table: TableName = .standard
        package var bundle: BundleName = .main
        package var defaultValue: DefaultValue?
        /// Whether the default value is a localized literal with interpolations, whose types decide its text.
        package var hasInterpolatedDefault: Bool = false
        package var comment: ByteString?
        /// The key as Xcode would spell it, when the type of every interpolation is known.
        package var typedKey: ByteString?
        /// The literal that spells the whole key, if one does.
        package var literalRange: Range<Int>?
        package var tableRange: Range<Int>?
        package var bundleRange: Range<Int>?
        package var defaultRange: Range<Int>?
        package var commentRange: Range<Int>?
        /// The call, with any formatting of its result around it.
        package var callRange: Range<Int> = 0..<0
        /// Where the called name stands, as an offset and as a line.
        package var callee: (offset: Int, line: Int) = (0, 0)
        /// Whether the call is surely a lookup of this key, so that a missing entry is a fault.
        package var isCertain: Bool = true
        /// Whether it is a view or modifier, whose literal is shown as it stands when no table has it.
        package var isView: Bool = false
        /// For a literal that is a key by the type that its place asks for: that type.
        package var literalType: String?
        /// The index of the member that has such a literal as its constant value.
        package var member: Int?
        /// Whether the key stands in `LocalizedStringKey(…)` or the like, inside the call.
        package var isConverted: Bool = false
        package var isInPreview: Bool = false
        /// How many format arguments the call passes, where that is certain.
        package var argumentCount: Int?
        /// Where they stand, if they are passed to a format.
        package var argumentRanges: [Range<Int>] = []
        /// What each of them is, where that can be told. It is empty unless one can.
        package var argumentTypes: [Placeholder.ValueType?] = []
        /// Whether its result goes straight to a view.
        package var isShownUnformatted: Bool = false
        /// Whether `String(format:)` takes it without a locale.
        package var isFormattedWithoutLocale: Bool = false
        /// Whether its result is a `String`, in which no markup has a meaning.
        package var givesPlainString: Bool = false
        package var argument: Argument?
        /// Whether its key is the name of the member that code uses, as with `#function`.
        package var takesName: Bool = false
        /// The type that an unknown key comes from, as in `key.rawValue`.
        package var origin: String?
        /// Set for an `.init(…)`, which is a lookup only where a localized type is expected: the label or variable that takes it.
        package var requiredLabel: String?
        /// The app's own function that the call goes through.
        package var calledWrapper: String?
        /// Whether that function also uses its argument for something else.
        package var hasOtherJob: Bool = false
        /// Whether it is the body of a wrapper whose calls show every key that it gets.
        package var isWrapperBody: Bool = false
    }

    /// Changed only while one lookup holds it.
    @usableFromInline
    final class Storage: @unchecked Sendable {
        @usableFromInline var fields: Fields

        @usableFromInline
        init(_ fields: Fields) {
            self.fields = fields
        }
    }

    @usableFromInline var storage: Storage

    package init(key: ByteString, form: Form, position: Position) {
        storage = Storage(Fields(key: key, form: form, position: position))
    }

    /// In a loop write `{ $0.key }`: the optimizer cannot resolve `\.key` through this subscript.
    @inlinable
    package subscript<Value>(dynamicMember field: WritableKeyPath<Fields, Value>) -> Value {
        @inline(__always) get { storage.fields[keyPath: field] }
        @inline(__always) set {
            takeOwnStorage()
            storage.fields[keyPath: field] = newValue
        }
    }

    @usableFromInline
    mutating func takeOwnStorage() {
        if !isKnownUniquelyReferenced(&storage) {
            storage = Storage(storage.fields)
        }
    }

    /// Whether the types of its interpolations give this key, whose placeholders may be numbered.
    package func asksExactly(for entryKey: ByteString) -> Bool {
        func specifiers(_ key: ByteString) -> [ByteString] {
            Placeholder.all(in: key).map { key.slice($0.bodyStart..<$0.range.upperBound) }
        }
        guard let typedKey = self.typedKey, typedKey != entryKey else { return self.typedKey != nil }
        return entryKey.includes("%arg") || (!entryKey.includes("${") && specifiers(typedKey) == specifiers(entryKey))
    }

    package var defaultText: ByteString? {
        if case .text(let text) = self.defaultValue {
            text
        } else {
            nil
        }
    }
}

/// A call whose key is not spelled out, so that it takes the rest of the project to tell.
package struct ComputedKey: Sendable {
    /// The offset of the called name.
    package let callee: Int
    /// Set for an `.init(…)`, which is a lookup only where a localized type is expected: the label or variable that takes it.
    package let requiredLabel: String?

    package init(callee: Int, requiredLabel: String?) {
        self.callee = callee
        self.requiredLabel = requiredLabel
    }
}

/// A literal that is put on screen without a lookup.
package struct DisplayedText: Sendable {
    package let text: ByteString
    package let position: Position
    package let range: Range<Int>

    package init(text: ByteString, position: Position, range: Range<Int>) {
        self.text = text
        self.position = position
        self.range = range
    }
}
