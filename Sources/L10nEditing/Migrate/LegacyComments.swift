import L10nFormats
import L10nModel
import L10nText

/// The comments in a legacy table's files, where each language has its own.
struct LegacyComments {
    struct File {
        let path: String
        let language: Language
        let strings: StringsDocument
    }

    let files: [File]
    private let sourceLanguage: Language
    /// The comments of each `.stringsdict` file, by key. Only a catalog takes them, so they are read on demand.
    private let plistComments: Once<[(language: Language, byKey: [ByteString: [ByteString]])]>

    init(of table: Table) {
        sourceLanguage = table.sourceLanguage
        files = table.files.compactMap { file in
            guard file.format == .strings, let strings = try? StringsDocument(file.bytes) else { return nil }
            return File(path: file.path, language: table.language(of: file), strings: strings)
        }
        plistComments = Once {
            table.files.filter { $0.format == .stringsdict }.map { file in
                (table.language(of: file), (try? PlistDocument(file.bytes))?.comments ?? [:])
            }
        }
    }

    /// The edits that give a copy of the entry all its comments.
    func edits(for entry: Entry, as key: ByteString, toCatalog: Bool) -> [TableEdit] {
        if toCatalog {
            guard let comment = catalogComment(of: entry) else { return [] }
            return [TableEdit(key, .setComment(comment))]
        }
        return comments(of: entry.key).grouped(by: \.language).map { language, own in
            TableEdit(key, .annotate(language, own.map(\.comment).uniqued().joined(by: "\n")))
        }
    }

    private func comments(of key: ByteString) -> [(language: Language, comment: ByteString)] {
        files.flatMap { file in file.strings.comments(of: key).map { (file.language, $0) } }
    }

    /// A catalog has one comment for all languages. What only translations say follows their codes, as in `es: Formal`.
    func catalogComment(of entry: Entry) -> ByteString? {
        var all = comments(of: entry.key)
        for (language, byKey) in plistComments.value {
            all += byKey[entry.key, default: []].map { (language, $0) }
        }
        all.removeAll { $0.comment == LegacyFile.noComment }

        var own = all.filter { $0.language == sourceLanguage }.map(\.comment)
        if let comment = entry.comment {
            own.insert(comment, at: 0)
        }
        var lines = own.uniqued()
        for (comment, uses) in all.grouped(by: \.comment) where !own.contains(comment) {
            let codes = ByteString(uses.map(\.language.code).uniqued().joined(separator: ", "))
            lines.append(codes + ": " + comment.replacingAll("\n", with: " "))
        }
        if lines.isEmpty {
            return nil
        }
        return lines.joined(by: "\n")
    }

    /// The lines of a catalog's comment that `catalogComment` has taken from translations.
    static func remarks(in comment: ByteString, of table: Table) -> [ByteString] {
        comment.components(separatedBy: .newline).filter { line in
            guard let colon = line.find(": ") else { return false }
            let codes = line.slice(0..<colon).components(separatedBy: .comma)
            return codes.allSatisfy { code in table.languages.contains { ByteString($0.code) == code.trimmed } }
        }
    }

    /// A comment that stands by itself belongs to no key, and so has no place in a catalog. A translator's is quoted.
    var noticesOfLooseComments: [Problem] {
        var known = Set(files.filter { $0.language == sourceLanguage }.flatMap(\.strings.looseComments).map(\.text))
        var notices: [Problem] = []
        for file in files {
            let loose = file.strings.looseComments
            let subject: String
            if file.language == sourceLanguage {
                if loose.isEmpty {
                    continue
                }
                subject = "the \(loose.count.counted("comment")) between the entries here"
            } else {
                let new = loose.map(\.text).filter { known.insert($0).inserted }
                if new.isEmpty {
                    continue
                }
                subject = "what stands between the entries here: \(new.map(\.quoted).joined(separator: ", "))"
            }
            notices.append(Problem("a catalog has no place for \(subject)", at: Location(file.path)))
        }
        return notices
    }
}
