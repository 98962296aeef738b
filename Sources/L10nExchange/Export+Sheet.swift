import L10nEditing
import L10nFormats
import L10nModel
import L10nText

/// A row for each text and plural form.
extension Export {
    func sheet(for language: Language) -> Draft {
        var draft = Draft()
        var rows: [[ByteString]] = []
        var all: [TranslationUnit] = []
        let namesakes = Dictionary(project.tables.map { ($0.name, 1) }, uniquingKeysWith: +)
        // A table in the target language has nothing to translate.
        let foreign = tables.filter { $0.table.sourceLanguage != language }
        let own = foreign.isEmpty ? tables : foreign
        for (table, items) in own {
            let isNameEnough = namesakes[table.name] == 1 && table.name.fileExtension.isEmpty
            let name = ByteString(isNameEnough ? table.name : table.path)
            for item in items {
                let units =
                    plainUnit(of: item, in: table, language: language).map { [$0] }
                    ?? units(of: item, in: table, language: language, name: \.key)
                let cells = units.map { Self.row(of: $0, table: name) }
                guard cells.joined().allSatisfy(Self.fitsCell) else {
                    draft.shortfalls.append(
                        Problem(
                            "\(item.entry.key.quoted) was left out: a cell holds \(WorkbookWriter.cellLimit) characters at most; export it as XLIFF",
                            at: table.location(of: item.entry)))
                    continue
                }
                rows += cells
                all += units
            }
        }
        let sources = own.map(\.table.sourceLanguage).uniqued()
        let sourceTitle = sources.count == 1 && !foreign.isEmpty ? sources[0].code : "source"
        let columns: [WorkbookWriter.Column] = [
            .init("table", width: 14, style: .quiet),
            .init("key", width: 28, style: .quiet),
            .init("variant", width: 13, style: .quiet),
            .init("comment", width: 28, style: .quiet),
            .init(ByteString(sourceTitle), width: 44, style: .plain),
            .init(ByteString(language.code), width: 44, style: .editable),
            .init("status", width: 13, style: .quiet),
            .init("context", width: 48, style: .quiet),
            .init("fingerprint", width: 0, style: .quiet),
        ]
        let marks = all.map(Self.style)
        let path = path(for: language)
        let bytes =
            if format == .csv {
                CSV.bytes(of: [columns.map(\.title)] + rows)
            } else {
                WorkbookWriter.bytes(name: ByteString(language.code), columns: columns, rows: rows, marks: marks)
            }
        draft.changes = [FileChange(path: path, old: nil, new: bytes)]
        draft.summary = [Self.summary(of: path, units: all)]
        return draft
    }

    private static func fitsCell(_ text: ByteString) -> Bool {
        text.count <= WorkbookWriter.cellLimit || text.string.utf16.count <= WorkbookWriter.cellLimit
    }

    private static func style(of unit: TranslationUnit) -> WorkbookWriter.Style {
        if SheetStatus(unit) == .missing {
            return .gap
        }
        return unit.isOpen ? .review : .editable
    }

    private static func row(of unit: TranslationUnit, table: ByteString) -> [ByteString] {
        // A spreadsheet makes every line break a line feed.
        let fingerprint = Fingerprint(unit.target?.withLineFeeds ?? .empty, state: unit.fingerprint?.state ?? .new)
        return [
            table,
            unit.address.key,
            ByteString(unit.address.variant?.description ?? ""),
            unit.note ?? .empty,
            unit.source ?? .empty,
            unit.target ?? .empty,
            ByteString(SheetStatus(unit).rawValue),
            unit.context ?? .empty,
            fingerprint.stored,
        ]
    }
}

enum SheetStatus: String {
    case missing, translated
    case review = "to review"
    case fixed = "do not translate"

    init(_ unit: TranslationUnit) {
        if !unit.shouldTranslate {
            self = .fixed
        } else if !unit.isOpen {
            self = .translated
        } else if unit.state?.awaitsReview == true, unit.target?.isEmpty == false {
            self = .review
        } else {
            self = .missing
        }
    }
}

extension ByteString {
    var withLineFeeds: ByteString {
        guard includes(byte: .carriageReturn) else { return self }
        return replacingAll("\r\n", with: "\n").replacingAll("\r", with: "\n")
    }
}
