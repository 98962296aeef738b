import L10nFormats
import L10nModel
import L10nText

/// A three-way merge by key, language and variant, which keeps the layout of the side that changed it, or else ours.
package enum Merge {
    package struct Side: Sendable {
        package let path: String
        package let bytes: [UInt8]

        package init(path: String, bytes: [UInt8]) {
            self.path = path
            self.bytes = bytes
        }
    }

    /// Our file with all that merges cleanly, once with each side's choice for the clashes.
    struct Result {
        let preferringOurs: [UInt8]
        let preferringTheirs: [UInt8]
        let clashes: [String]
    }

    /// Sides that cannot be merged by key, as when one does not parse, are merged by line, as git would.
    package static func draft(base: Side, ours: Side, theirs: Side) throws -> Draft {
        do {
            return try draftByKey(base: base, ours: ours, theirs: theirs)
        } catch let error as L10nError {
            guard [base, ours, theirs].allSatisfy(\.isText) else { throw error }
            let result = try LineMerge.merge(base: base.bytes, ours: ours.bytes, theirs: theirs.bytes)
            var draft = try draft(of: result, replacing: ours)
            let advice = Problem("the file was merged by line instead; run `l10n check` on it")
            // A fault that neither side has is a clash, although its lines may merge.
            if [base, ours, theirs].allSatisfy({ (try? draftByKey(base: $0, ours: $0, theirs: $0)) != nil }) {
                draft.shortfalls += error.problems + [advice]
            } else {
                draft.notices = error.problems + [advice]
            }
            return draft
        }
    }

    private static func draftByKey(base: Side, ours original: Side, theirs other: Side) throws -> Draft {
        var (ours, theirs) = (original, other)
        if ours.isSwift {
            return try draft(
                of: DeclarationMerge.merge(bases: versions(of: base), ours: ours, theirs: theirs), replacing: ours)
        }
        let isCatalog = [ours, theirs, base].contains(where: \.isCatalog)
        let merge = isCatalog ? CatalogMerge.merge : StringsMerge.merge
        var bases = versions(of: base)
        if bases.count == 1 {
            MergedRenames.apply(base: &bases[0], ours: &ours, theirs: &theirs, isCatalog: isCatalog)
        }
        let baseLayout = Layout(of: bases[0], isCatalog: isCatalog)
        let ourLayout = Layout(of: ours, isCatalog: isCatalog)
        let theirLayout = Layout(of: theirs, isCatalog: isCatalog)
        let weRearranged = ourLayout?.differs(from: baseLayout) == true
        let theyRearranged = theirLayout?.differs(from: baseLayout) == true

        // The result is an edit of one side's file, so it has that side's order and layout.
        var result: Result
        if theyRearranged, !weRearranged {
            result = try merge(bases, theirs, ours).withSidesSwapped
        } else {
            result = try merge(bases, ours, theirs)
        }
        if original.bytes == base.bytes {
            result = Result(clean: other.bytes)
        }
        var draft = try draft(of: result, replacing: original)
        if weRearranged, theyRearranged, ourLayout?.differs(from: theirLayout) == true {
            draft.notices = [Problem("both sides changed the order or layout of the file, and ours was kept")]
        }
        return draft
    }

    private static func draft(of result: Result, replacing ours: Side) throws -> Draft {
        var bytes = result.preferringOurs
        if !result.clashes.isEmpty {
            bytes = try withMarkers(result)
        }
        var draft = Draft()
        if bytes != ours.bytes {
            draft.changes = [FileChange(path: ours.path, old: ours.bytes, new: bytes)]
        }
        if result.clashes.isEmpty {
            return draft
        }

        let text = try TextEncoding.text(of: bytes)
        let marker = text.position(at: text.find("<<<<<<< ours") ?? 0)
        draft.shortfalls = result.clashes.map {
            Problem(
                "both sides changed \($0); choose one between the conflict markers", at: Location(ours.path, marker))
        }
        return draft
    }

    /// Both versions are whole files, so either side of the markers leaves a valid one.
    private static func withMarkers(_ result: Result) throws -> [UInt8] {
        let encoding = TextEncoding(markOf: result.preferringOurs)
        let ours = try TextEncoding.text(of: result.preferringOurs)
        let diff = LineDiff(ours, try TextEncoding.text(of: result.preferringTheirs))
        var output: [UInt8] = []
        func write(_ lines: ArraySlice<ByteString>, then marker: ByteString) {
            output += lines.joined()
            if output.last ?? .newline != .newline {
                output += ours.lineEnding
            }
            output += marker + ours.lineEnding
        }
        var line = 0
        for hunk in diff.hunks {
            write(diff.oldLines[line..<hunk.old.lowerBound], then: "<<<<<<< ours")
            write(diff.oldLines[hunk.old], then: "=======")
            write(diff.newLines[hunk.new], then: ">>>>>>> theirs")
            line = hunk.old.upperBound
        }
        return encoding.encode(ByteString(output + diff.oldLines[line...].joined()))
    }

    /// After a criss-cross merge, git's base is itself a merge, with our markers where its parents clashed.
    private static func versions(of base: Side) -> [Side] {
        guard let text = try? TextEncoding.text(of: base.bytes), text.includes("<<<<<<<") else { return [base] }
        enum Section { case shared, ours, ancestor, theirs }
        var section = Section.shared
        var ours: [UInt8] = []
        var theirs: [UInt8] = []
        for line in text.components(separatedBy: .newline) {
            if line.hasPrefix("<<<<<<<") {
                section = .ours
            } else if section != .shared, line.hasPrefix("|||||||") {
                section = .ancestor
            } else if section != .shared, line.hasPrefix("=======") {
                section = .theirs
            } else if section != .shared, line.hasPrefix(">>>>>>>") {
                section = .shared
            } else {
                if section == .shared || section == .ours {
                    ours += line + "\n"
                }
                if section == .shared || section == .theirs {
                    theirs += line + "\n"
                }
            }
        }
        guard section == .shared else { return [base] }
        return [ours, theirs].map { Side(path: base.path, bytes: $0.dropLast()) }
    }

    /// The side that changed; nil when both did, differently. What the bases disagree on, both sides have changed.
    static func choose<Value: Equatable>(bases: [Value], ours: Value, theirs: Value) -> Value? {
        if ours == theirs || bases.allSatisfy({ $0 == theirs }) {
            return ours
        }
        if bases.allSatisfy({ $0 == ours }) {
            return theirs
        }
        return nil
    }
}

extension Merge.Side {
    fileprivate var isText: Bool {
        guard let text = try? TextEncoding.text(of: bytes) else { return false }
        return !text.includes(byte: 0)
    }

    fileprivate var isSwift: Bool { path.isSwiftPath }

    /// Git's temporary files have no extension, so the content tells the format.
    fileprivate var isCatalog: Bool {
        if path.fileExtension == "xcstrings" {
            return true
        }
        guard let text = try? TextEncoding.text(of: bytes) else { return false }
        return text.trimmed[0] == .openBrace && text.includes("\"sourceLanguage\"")
    }
}

extension Merge.Result {
    init(clean bytes: [UInt8]) {
        self.init(preferringOurs: bytes, preferringTheirs: bytes, clashes: [])
    }

    fileprivate var withSidesSwapped: Merge.Result {
        Merge.Result(preferringOurs: preferringTheirs, preferringTheirs: preferringOurs, clashes: clashes)
    }
}
