import L10nText

/// How grave a finding is. Only an error fails the gate by default.
public enum Severity: String, Comparable, CaseIterable, Sendable {
    case note, warning, error

    /// A note is the least, and an error the greatest.
    public static func < (left: Severity, right: Severity) -> Bool {
        left != right && (left == .note || right == .error)
    }
}

/// One defect that a rule found.
public struct Finding: Sendable {
    /// Shared, since a check moves each finding many times.
    private final class Statement: Sendable {
        let rule: String
        let message: String
        let location: Location
        let table: String?
        let key: String?
        let language: String?

        init(rule: String, message: String, location: Location, table: String?, key: String?, language: String?) {
            self.rule = rule
            self.message = message
            self.location = location
            self.table = table
            self.key = key
            self.language = language
        }
    }

    private let statement: Statement
    /// The id of the rule, such as `unused-key`.
    public var rule: String { statement.rule }
    /// With the config applied.
    public package(set) var severity: Severity
    /// What is wrong, and what to do.
    public var message: String { statement.message }
    /// Where to mend it.
    public var location: Location { statement.location }
    /// The name of the table, if it is about one.
    public var table: String? { statement.table }
    /// Nil unless it is about one key.
    public var key: String? { statement.key }
    /// The code of the language, if it is about one.
    public var language: String? { statement.language }
    /// Tells apart tables of one name.
    package var tableFolder: String?
    package var remedy: Remedy?
    package var harm: Harm = .upkeep

    /// Whether `planFixes` can mend it, and whether that drops or rewrites text. A struct, so that a later release can add kinds.
    public struct Fix: Hashable, Sendable {
        /// Its name in JSON reports.
        public let rawValue: String

        /// `check --fix` mends it, and loses no text.
        public static let safe: Fix = Fix(rawValue: "safe")
        /// `check --fix --unsafe-fixes` mends it, by dropping or rewriting text.
        public static let unsafe: Fix = Fix(rawValue: "unsafe")
    }

    /// Nil if it must be mended by hand.
    public var fix: Fix? {
        guard let remedy else { return nil }
        return remedy.isSafe ? .safe : .unsafe
    }

    package init(
        rule: String, severity: Severity, message: String, location: Location, table: String? = nil,
        key: String? = nil, language: String? = nil
    ) {
        statement = Statement(
            rule: rule, message: message, location: location, table: table, key: key, language: language)
        self.severity = severity
    }

    /// What stays the same when lines move or a message is reworded.
    package struct Identity: Hashable, Comparable, Sendable {
        package let rule: String
        package let table: String?
        /// The table's folder; or the file, for a finding about code that belongs to no table.
        package var path: String?
        package let key: ByteString?
        package let language: String?

        package init(rule: String, table: String?, path: String?, key: ByteString?, language: String?) {
            self.rule = rule
            self.table = table
            self.path = path
            self.key = key
            self.language = language
        }

        package var fields: ByteString {
            "\(rule)\0\(table ?? "")\0\(path ?? "")\0\(key ?? .empty)\0\(language ?? "")"
        }

        package static func < (left: Identity, right: Identity) -> Bool {
            left.fields < right.fields
        }
    }

    package var identity: Identity {
        var path: String?
        if table != nil {
            path = tableFolder
        } else if language == nil {
            path = location.path
        }
        return Identity(rule: rule, table: table, path: path, key: key.map { ByteString($0) }, language: language)
    }

    /// The findings by file, line, rule and message. Sorting each file by itself spares most comparisons of paths.
    package static func inOrder(_ all: [Finding]) -> [Finding] {
        let byPath = Dictionary(grouping: all.indices) { all[$0].location.path }
        let places: [(line: Int, column: Int)] = all.map { ($0.location.line, $0.location.column) }
        let files = byPath.ordered { $0.key.precedes($1.key) }
        let order = files.flatMap { _, own in
            own.ordered { left, right in
                if places[left] != places[right] {
                    return places[left] < places[right]
                }
                return all[left].precedes(all[right])
            }
        }
        return order.map { all[$0] }
    }

    private func precedes(_ other: Finding) -> Bool {
        if rule != other.rule {
            return rule.precedes(other.rule)
        }
        return message.precedes(other.message)
    }
}

/// The result of a check.
public struct CheckReport: Sendable {
    /// Sorted by file and line.
    public package(set) var findings: [Finding]
    /// How many tables were checked.
    public let tableCount: Int
    /// How many keys those have.
    public let keyCount: Int
    /// How many files of code were read.
    public let sourceFileCount: Int
    /// What the reader should know about the run, such as blind spots and rules that could not run.
    public package(set) var remarks: [String]
    /// The same for a person, who needs fewer of them and a next step.
    package var advice: Advice = Advice()
    /// False when a file could not be read, so that the findings may be incomplete.
    public let isComplete: Bool

    package init(
        findings: [Finding], tableCount: Int, keyCount: Int, sourceFileCount: Int, remarks: [String], isComplete: Bool
    ) {
        self.findings = findings
        self.tableCount = tableCount
        self.keyCount = keyCount
        self.sourceFileCount = sourceFileCount
        self.remarks = remarks
        self.isComplete = isComplete
    }

    /// How many findings have exactly this severity.
    public func count(of severity: Severity) -> Int {
        findings.count { $0.severity == severity }
    }

    /// Whether every file was read and nothing is an error, or with `strict` a warning.
    public func passes(strict: Bool = false) -> Bool {
        let threshold: Severity = strict ? .warning : .error
        return isComplete && !findings.contains { $0.severity >= threshold }
    }
}
