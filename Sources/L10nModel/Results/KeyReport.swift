/// Whether the app needs a key. Only `unused` keys are ever pruned.
public enum Verdict: String, CaseIterable, Sendable {
    case used
    case possiblyUsed = "possibly-used"
    case testOnly = "test-only"
    case external
    case uncertain
    case unused
}

/// A line that keeps a key alive, or puts it in doubt.
public struct Evidence: Hashable, Sendable {
    /// A struct rather than an enum, so that a later release can add kinds.
    public struct Kind: Hashable, Sendable {
        /// One byte, since a large app has a line of evidence for each use of each key.
        private enum Name: String {
            case reference, lookup, literal, pattern, name, resource
            case otherTable = "other-table"
            case wholeType = "whole-type"
            case blindSpot = "blind-spot"
        }

        private let name: Name

        /// Its name in JSON reports.
        public var rawValue: String { name.rawValue }

        /// A reference to the key's declaration or generated symbol.
        public static let reference: Kind = Kind(name: .reference)
        /// The key as a literal in a known API or a wrapper of one.
        public static let lookup: Kind = Kind(name: .lookup)
        /// A lookup of the same key in another table or bundle.
        public static let otherTable: Kind = Kind(name: .otherTable)
        /// An equal string literal, or an enum case with that raw value.
        public static let literal: Kind = Kind(name: .literal)
        /// A string built at run time that could give the key.
        public static let pattern: Kind = Kind(name: .pattern)
        /// A member name that could be the key's symbol.
        public static let name: Kind = Kind(name: .name)
        /// A use of the whole key type, such as `allCases`.
        public static let wholeType: Kind = Kind(name: .wholeType)
        /// An occurrence in Objective-C, a plist, Interface Builder or bundled data.
        public static let resource: Kind = Kind(name: .resource)
        /// A place from which any key of the table might be looked up.
        public static let blindSpot: Kind = Kind(name: .blindSpot)

        /// How a line of this kind may use a key, for a message.
        package var way: String {
            switch name {
            case .reference: "through its symbol"
            case .lookup: "in a lookup"
            case .otherTable: "in a lookup of another table"
            case .literal: "as a plain string"
            case .pattern: "as a string that is built at run time"
            case .name: "through a name that may be its symbol"
            case .wholeType: "along with all the keys of its type"
            case .resource: "outside Swift"
            case .blindSpot: "in a lookup whose key is not known"
            }
        }
    }

    /// What the line does with the key.
    public let kind: Kind
    /// The line that gives this evidence.
    public let location: Location
    /// Whether the line is in a test or a preview.
    public let isTest: Bool

    package init(_ kind: Kind, at location: Location, isTest: Bool = false) {
        self.kind = kind
        self.location = location
        self.isTest = isTest
    }
}

/// A key with its verdict and the lines behind it.
public struct KeyReport: Sendable {
    /// The member that stands for a key in Swift.
    public struct Declaration: Sendable {
        /// Its full name, such as `L10nKey.Cart.title`.
        public let symbol: String
        /// Where it is declared.
        public let location: Location

        package init(symbol: String, location: Location) {
            self.symbol = symbol
            self.location = location
        }
    }

    /// The commit that removed a key's last mention.
    package struct LastUse: Sendable {
        package let commit: String
        /// The author's date, as `2026-03-14`.
        package let date: String
        package let subject: String

        package init(commit: String, date: String, subject: String) {
            self.commit = commit
            self.date = date
            self.subject = subject
        }
    }

    /// As the table spells it.
    public let key: String
    /// The name of its table.
    public let table: String
    /// The table's file, in the source language.
    public let path: String
    /// Whether the app uses it.
    public let verdict: Verdict
    /// Why the verdict is `external` or `uncertain`.
    public let reason: String?
    /// Nil for a key that code only spells as a literal.
    public let declaration: Declaration?
    /// The lines behind the verdict, proofs first.
    public let evidence: [Evidence]
    package var lastUse: LastUse?

    package init(
        key: String, table: String, path: String, verdict: Verdict, reason: String?, declaration: Declaration?,
        evidence: [Evidence]
    ) {
        self.key = key
        self.table = table
        self.path = path
        self.verdict = verdict
        self.reason = reason
        self.declaration = declaration
        self.evidence = evidence
    }
}
