import L10nText

/// A file's finished facts. It is shared, since a copy would touch each of their many arrays.
@dynamicMemberLookup @usableFromInline
package final class SourceFile: Sendable {
    @usableFromInline let facts: SourceFacts

    /// Reads the file as it is now. Facts are small enough to keep for every file, but texts are not.
    package let read: @Sendable () -> ByteString?

    package init(_ facts: SourceFacts, read: @escaping @Sendable () -> ByteString?) {
        self.facts = facts
        self.read = read
    }

    @inlinable
    package subscript<Value>(dynamicMember field: KeyPath<SourceFacts, Value>) -> Value {
        @inline(__always) get { facts[keyPath: field] }
    }

    /// Spelled out, since the method of this name would hide the field.
    package var text: ByteString? { facts.text }

    /// Nil if the file can no longer be read as it was scanned.
    package func scannedText() -> ByteString? {
        if let text {
            return text
        }
        guard let current = read(), current.count == facts.size else { return nil }
        return current
    }

    package func text(_ span: Span32) -> ByteString {
        facts.pool.slice(span.range)
    }

    package func location(_ position: Position) -> Location {
        Location(facts.path, position)
    }

    package func isOnlyInDebugBuilds(line: Int) -> Bool {
        facts.debugLines.contains { $0.contains(line) }
    }

    /// The names that an `Info.plist` gives its bundle.
    var bundleNames: [ByteString] {
        guard facts.kind == .data, facts.path.hasSuffix("Info.plist") else { return [] }
        return zip(facts.literals, facts.literals.dropFirst()).compactMap { name, value in
            let isName =
                facts.pool.spells("CFBundleName", in: name.text.range)
                || facts.pool.spells("CFBundleDisplayName", in: name.text.range)
            return isName ? text(value.text) : nil
        }
    }

    package func moved(to bundle: BundleID) -> SourceFile {
        var copy: SourceFacts = facts
        copy.bundle = bundle
        return SourceFile(copy, read: read)
    }
}

/// What one file says about keys.
@usableFromInline
package struct SourceFacts: Sendable {
    @usableFromInline
    package enum Kind: Sendable {
        case swift, objectiveC, data
    }

    package enum DataLayout: Sendable {
        case json, fields
    }

    package let path: String
    package let kind: Kind
    /// Set for a data file so large that its strings are searched only once the keys are known.
    package var unscannedData: DataLayout?
    package var bundle: BundleID = .app
    package var isTest: Bool = false
    package var isGenerated: Bool = false
    /// Why the file could not be read to its end.
    package var problem: Problem?
    /// Kept only for commands that rewrite code.
    package var text: ByteString?
    /// Of the bytes that were scanned, to tell whether the file has changed when it is opened again.
    package var size: Int = 0

    /// The texts of `literals` and `references`, back to back, so that they need no allocation each.
    package var pool: ByteString = .empty
    package var literals: [Literal] = []
    /// Those of `literals` that may be compared with a value.
    package var comparedLiterals: [Literal] = []
    package var references: [Reference] = []
    /// The names that follow a dot after a value, as in `strings.cartTotal`. One that is repeated is listed once.
    package var memberNames: [MemberName] = []
    /// Where they stand, in source order.
    package var memberUses: [MemberUse] = []
    /// Hashes of all names in the file, so that a search for a name opens few files.
    package var nameFilter: HashFilter = HashFilter(capacity: 256)

    /// Hashes of the names of its functions, properties and cases.
    package var declaredNames: [UInt32] = []
    /// Hashes of the names that it declares at its top, unless they are private.
    package var globalNames: [UInt32] = []
    /// Hashes of the names that its aliases stand for.
    package var aliasedNames: [UInt32] = []
    /// Where the code stands that only Xcode's canvas runs.
    package var previews: [Range<Int>] = []
    /// The lines that only a debug build or the simulator compiles.
    package var debugLines: [ClosedRange<Int>] = []
    /// Whether an extension in it adds an initializer or a subscript, which `declaredNames` lacks.
    package var extendsWithUnnamedMember: Bool = false
    /// Whether some reference has the trait `anyOwner`.
    package var hasComputedTypes: Bool = false
    package var scopes: [TypeScope] = []
    package var members: [StaticMember] = []
    package var aliases: [TypeAlias] = []
    package var lookups: [Lookup] = []
    package var computedKeys: [ComputedKey] = []
    package var displayedTexts: [DisplayedText] = []
    package var systemTexts: [SystemText] = []
    package var interfaceTexts: [InterfaceText] = []
    /// The members that it uses and that a library may define for lookups, such as `localized`.
    package var usedLibraryMembers: [String] = []
    package var objectiveC: ObjectiveCFacts = ObjectiveCFacts()
    package var suppressions: [Suppression] = []

    package init(path: String, kind: Kind) {
        self.path = path
        self.kind = kind
    }

    package var isPlistOrInterface: Bool {
        ["plist", "storyboard", "xib", "intentdefinition"].contains(path.fileExtension)
    }
}

/// What a file of Objective-C gives to the others.
package struct ObjectiveCFacts: Sendable {
    /// Whether it may use one of Apple's lookups.
    package var mayLookUp: Bool = false
    /// Its macros and constants that are one string, and that other files can see.
    package var constants: [(name: ByteString, value: ByteString)] = []
    /// Those that it implements.
    package var classes: [ByteString] = []
}

/// A string literal outside any known lookup. Its text has a `hole` for each unknown part.
@usableFromInline
package struct Literal: Sendable {
    package let text: Span32
    package let position: Position
    /// The hash of the name of the call that takes it; else zero.
    package var callee: UInt32 = 0
    /// The hash of its argument's label, or of the variable that it is assigned to; else zero.
    package var taker: UInt32 = 0
    /// `member` counted from 1, above a bit for `isInPreview`. Literals are a large part of an app's facts.
    @usableFromInline let place: Int32

    package init(text: Span32, position: Position, member: Int32? = nil, isInPreview: Bool = false) {
        self.text = text
        self.position = position
        place = ((member ?? -1) + 1) << 1 | (isInPreview ? 1 : 0)
    }

    /// The index of the member that has this literal as its value.
    @inlinable package var member: Int32? { place < 2 ? nil : place >> 1 - 1 }

    @inlinable package var isInPreview: Bool { place & 1 == 1 }
}

package struct MemberName: Sendable {
    package let foldedHash: UInt64
    package let hash: UInt32
    package let isInPreview: Bool

    package init(hash: UInt32, foldedHash: UInt64, isInPreview: Bool) {
        self.hash = hash
        self.foldedHash = foldedHash
        self.isInPreview = isInPreview
    }
}

/// An index into the file's `memberNames`, and one place of that name.
package typealias MemberUse = (name: Int32, position: Position)

/// Lines on which a `// l10n:disable` comment silences a rule.
package struct Suppression: Sendable {
    /// The name that waives a blind spot.
    package static let dynamicKey: String = "dynamic-key"

    package let rule: String
    package let lines: ClosedRange<Int>
    /// For `all`, the rules that were enabled again.
    package let exceptions: [String]

    package init(rule: String, lines: ClosedRange<Int>, exceptions: [String] = []) {
        self.exceptions = exceptions
        self.rule = rule
        self.lines = lines
    }

    package func covers(_ id: String, atLine line: Int) -> Bool {
        lines.contains(line) && (rule == id || (rule == "all" && !exceptions.contains(id)))
    }
}

extension [SourceFile] {
    /// The bodies of the types whose names have one of the hashes.
    package func scopes(hashedAs hashes: NameHashes) -> [(file: SourceFile, scope: TypeScope)] {
        var found: [(file: SourceFile, scope: TypeScope)] = []
        for file in hashes.isEmpty ? [] : self {
            let scopes: [TypeScope] = file.scopes
            for index in scopes.indices where hashes.contains(scopes[index].nameHash) {
                found.append((file, scopes[index]))
            }
        }
        return found
    }
}
