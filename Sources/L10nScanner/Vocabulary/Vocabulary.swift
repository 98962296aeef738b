import L10nProgram
import L10nSyntax
import L10nText

/// How sure it is that assigning to a property of some name shows text.
enum DisplayedProperty: Sendable {
    case always
    /// Models have such properties too, so the receiver must be a view.
    case onViews
}

/// What the stand-ins mark, by the hash of each name. With it the scanner finds the common calls without any type.
final class Vocabulary: Sendable {
    /// What is known about one name.
    struct Traits {
        var lookup: LookupAPI?
        /// The labels of the arguments that a call shows as they are.
        var displayedArguments: [String]?
        var displayedProperty: DisplayedProperty?
    }

    /// Shared, since one is fetched for every use of a known name.
    final class Entry: Sendable {
        let name: ByteString
        let lookup: LookupAPI?
        let displayedArguments: [String]?
        let displayedProperty: DisplayedProperty?
        let isLocalizedType: Bool
        let isLibraryWrapper: Bool

        fileprivate init(_ name: String, _ traits: Traits) {
            self.name = ByteString(name)
            lookup = traits.lookup
            displayedArguments = traits.displayedArguments
            displayedProperty = traits.displayedProperty
            isLocalizedType = Vocabulary.keyTypes.contains(name)
            isLibraryWrapper = LibraryMembers.names.contains(name)
        }
    }

    /// The localized types that are no more than a key.
    private static let keyTypes: Set<String> = ["LocalizedStringKey", "LocalizedStringResource", "LocalizationValue"]

    static let shared: Vocabulary = Vocabulary()

    private let entries: [Entry]
    private let places: HashIndex<Int>
    /// They rule out most names without touching an entry, for which threads would contend.
    let filter: HashFilter
    /// The names that matter even where they are neither called nor assigned to.
    let bareFilter: HashFilter

    private init() {
        var traits: [String: Traits] = [:]
        for name in LookupSite.otherCallees + LibraryMembers.names {
            traits[name] = Traits()
        }
        for standIn in StandIn.apple {
            for declaration in standIn.declarations {
                Self.read(declaration, of: standIn.module, into: &traits)
            }
        }
        entries = traits.map { Entry($0.key, $0.value) }
        var places = HashIndex<Int>(capacity: entries.count * 4)
        for place in entries.indices {
            places.add(place, under: UInt64(entries[place].name.quickHash.narrow))
        }
        self.places = places
        filter = HashFilter(of: traits.keys)
        bareFilter = HashFilter(of: LibraryMembers.names.union(["init"]))
    }

    private static func read(_ declaration: SyntaxNode, of module: String, into traits: inout [String: Traits]) {
        let name = declaration.kind == .initializer ? declaration.owner?.name ?? "" : declaration.name
        if declaration.hasAttribute("_lookup") {
            var api = LookupAPI(declaration, module: module, localizedTypes: LocalizedNames.appleTypes)
            api.labels = ((traits[name]?.lookup?.labels ?? []) + api.labels).uniqued()
            traits[name, default: Traits()].lookup = api
        }
        if declaration.hasAttribute("_shown") {
            let isDistinct = declaration.attributeOptions("_shown").contains("onAnyValue")
            traits[name, default: Traits()].displayedProperty = isDistinct ? .always : .onViews
        }
        let shown = declaration.parameterList.filter { $0.hasAttribute("_shown") }.map(\.label)
        if !shown.isEmpty {
            let known = traits[name]?.displayedArguments ?? []
            traits[name, default: Traits()].displayedArguments = known + shown
        }
    }

    func entry(named name: ByteString) -> Entry? {
        let entry = places.lastValue(under: UInt64(name.quickHash.narrow)).map { entries[$0] }
        return entry?.name == name ? entry : nil
    }

    func entry(for name: Name) -> Entry? {
        filter.mayContain(name.hash) ? entry(named: name.bytes) : nil
    }
}

extension Name {
    /// Whether a literal of the type of this name is a key.
    package var isLocalizedType: Bool { isCapitalized && Vocabulary.shared.entry(for: self)?.isLocalizedType == true }

    /// Whether it is called as the lookups of Apple and of libraries are.
    package var isLookup: Bool { lookupAPI != nil || isLibraryWrapper }

    /// Whether it looks up a plain string that it is given, where a view would show it.
    package var looksUpStrings: Bool {
        isLibraryWrapper || lookupAPI.map { $0.kind == .string || $0.kind == .conversion } == true
    }

    package var isLibraryWrapper: Bool { Vocabulary.shared.entry(for: self)?.isLibraryWrapper == true }

    /// Whether some view or control shows a property or an argument by this name.
    package var mayShowText: Bool { Vocabulary.shared.entry(for: self) != nil }

    var lookupAPI: LookupAPI? { Vocabulary.shared.entry(for: self)?.lookup }
}
