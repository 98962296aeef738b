import L10nModel
import L10nText
import L10nUsage

/// A rule sees the model, never a file format or the disk. It implements whichever method suits it.
protocol Rule: Sendable {
    var info: RuleInfo { get }

    /// Whether it asks the `Program`, which serves one thread at a time.
    var asksProgram: Bool { get }

    /// Called once for the project.
    func check(_ context: CheckContext, report: inout RuleReport)

    /// Called for each selected table, perhaps on several threads at once.
    func check(_ table: CheckedTable, report: inout RuleReport)
}

extension Rule {
    var asksProgram: Bool { false }

    func check(_ context: CheckContext, report: inout RuleReport) {}

    func check(_ table: CheckedTable, report: inout RuleReport) {}
}

/// Collects one rule's findings.
struct RuleReport: Sendable {
    struct Item: Sendable {
        var finding: Finding
        /// The table that it is about, by its index in the project.
        let table: Int?
    }

    let info: RuleInfo
    /// Whether the user has named the rule. Some then also report what is often right.
    let isAskedFor: Bool
    private(set) var items: [Item] = []

    init(_ info: RuleInfo, isAskedFor: Bool) {
        self.info = info
        self.isAskedFor = isAskedFor
    }

    /// `message` follows the quoted key in a sentence.
    mutating func add(
        _ entry: Entry, in table: CheckedTable, language: Language? = nil, at location: Location? = nil,
        severity: Severity? = nil, remedy: Remedy? = nil, _ message: String
    ) {
        add(
            "\(entry.key.quoted) \(message)", at: location ?? table.model.location(of: entry), key: entry.key,
            table: table.model.name, tableIndex: table.index, language: language, severity: severity, remedy: remedy)
    }

    /// A finding about a defect that was noted as the file was read.
    mutating func add(_ defect: TableDefect, in table: CheckedTable, remedy: Remedy? = nil, _ message: String) {
        add(
            "\(defect.key.quoted) \(message)", at: defect.location, key: defect.key, table: table.model.name,
            tableIndex: table.index, language: defect.language, remedy: remedy)
    }

    /// A finding about an entry, at a line of code.
    mutating func add(_ id: EntryID, in context: CheckContext, at location: Location, _ message: String) {
        let key = context.project[id].key
        add(
            "\(key.quoted) \(message)", at: location, key: key, table: context.project.tables[id.table].name,
            tableIndex: id.table)
    }

    /// A finding about one text, at its line.
    mutating func add(
        _ entry: Entry, in table: CheckedTable, _ localization: Localization, _ unit: TextUnit,
        severity: Severity? = nil, harm: Harm? = nil, remedy: Remedy? = nil, _ message: String
    ) {
        add(
            entry, in: table, language: localization.language, at: table.model.location(of: unit, in: localization),
            severity: severity, remedy: remedy, "in \(localization.language)\(unit.path.suffix) \(message)")
        items[items.count - 1].finding.harm = harm ?? info.harm
    }

    mutating func add(
        _ message: String, at location: Location, key: ByteString? = nil, table: String? = nil, tableIndex: Int? = nil,
        language: Language? = nil, severity: Severity? = nil, remedy: Remedy? = nil
    ) {
        var finding = Finding(
            rule: info.id, severity: severity ?? info.severity, message: message, location: location, table: table,
            key: key?.withHolesShown.string, language: language?.code)
        finding.remedy = remedy
        finding.harm = info.harm
        items.append(Item(finding: finding, table: tableIndex))
    }
}

extension RuleInfo.Example {
    /// A catalog with the given members of `strings`, and perhaps more files.
    static func catalog(
        _ entries: String..., named name: String = "Localizable", with files: KeyValuePairs<String, String> = [:]
    ) -> RuleInfo.Example {
        let start = #"{"sourceLanguage": "en", "version": "1.0", "strings": {"#
        let text = start + "\n  " + entries.joined(separator: ",\n  ") + "}}"
        return RuleInfo.Example(files: [(name + ".xcstrings", text)] + files.map { ($0.key, $0.value) })
    }

    /// One legacy entry in English and Spanish, and perhaps more files.
    static func pair(
        _ key: String = "cart.title", en: String, es: String, table: String = "Localizable",
        with files: KeyValuePairs<String, String> = [:]
    ) -> RuleInfo.Example {
        let tables = [("en", en), ("es", es)].map { language, text in
            ("\(language).lproj/\(table).strings", "\"\(key)\" = \"\(text)\";")
        }
        return RuleInfo.Example(files: tables + files.map { ($0.key, $0.value) })
    }

    /// The declaration of one key in the convention.
    static func declaration(of key: String) -> String {
        """
        extension L10nKey { enum Cart { enum Row {
            static let total = LocalizedStringResource("\(key)", table: "Cart")
        } } }
        """
    }
}
