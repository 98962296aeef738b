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
            let isText: Bool = [base, ours, theirs].allSatisfy { side in
                (try? TextEncoding.text(of: side.bytes))?.includes(byte: 0) == false
            }
            guard isText else { throw error }
            let result: Result = try LineMerge.merge(base: base.bytes, ours: ours.bytes, theirs: theirs.bytes)
            var draft: Draft = try draft(of: result, replacing: ours)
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

    /// Git's temporary files have no extension, so the content tells the format.
    private static func draftByKey(base: Side, ours: Side, theirs: Side) throws -> Draft {
        let isCatalog: Bool = [ours, theirs, base].contains { side in
            let text: ByteString = (try? TextEncoding.text(of: side.bytes)) ?? .empty
            return side.path.fileExtension == "xcstrings"
                || (text.trimmed[0] == .openBrace && text.includes("\"sourceLanguage\""))
        }
        let bases: [Side] = versions(of: base)
        let layouts: [Layout?] = [bases[0], ours, theirs].map { Layout(of: $0, isCatalog: isCatalog) }
        let isRearranged: [Bool] = layouts.dropFirst().map { $0?.differs(from: layouts[0]) == true }
        // The result is an edit of one side's file, so it has that side's order and layout.
        let startsFromTheirs: Bool = isRearranged == [false, true]
        let sides: [Side] = startsFromTheirs ? [theirs, ours] : [ours, theirs]
        var result: Result = try (isCatalog ? CatalogMerge.merge : StringsMerge.merge)(bases, sides[0], sides[1])
        if startsFromTheirs {
            result = Result(
                preferringOurs: result.preferringTheirs, preferringTheirs: result.preferringOurs,
                clashes: result.clashes)
        }
        if ours.bytes == base.bytes {
            result = Result(preferringOurs: theirs.bytes, preferringTheirs: theirs.bytes, clashes: [])
        }
        var draft: Draft = try draft(of: result, replacing: ours)
        if isRearranged == [true, true], layouts[1]?.differs(from: layouts[2]) == true {
            draft.notices = [Problem("both sides changed the order or layout of the file, and ours was kept")]
        }
        return draft
    }

    private static func draft(of result: Result, replacing ours: Side) throws -> Draft {
        let bytes: [UInt8] = result.clashes.isEmpty ? result.preferringOurs : try withMarkers(result)
        var draft = Draft()
        if bytes != ours.bytes { draft.changes = [FileChange(path: ours.path, old: ours.bytes, new: bytes)] }
        let text: ByteString = result.clashes.isEmpty ? .empty : try TextEncoding.text(of: bytes)
        let marker: Position = text.position(at: text.find("<<<<<<< ours") ?? 0)
        draft.shortfalls = result.clashes.map {
            Problem(
                "both sides changed \($0); choose one between the conflict markers", at: Location(ours.path, marker))
        }
        return draft
    }

    /// Both versions are whole files, so either side of the markers leaves a valid one.
    private static func withMarkers(_ result: Result) throws -> [UInt8] {
        let encoding = TextEncoding(markOf: result.preferringOurs)
        let ours: ByteString = try TextEncoding.text(of: result.preferringOurs)
        let diff = LineDiff(ours, try TextEncoding.text(of: result.preferringTheirs))
        var output: [UInt8] = []
        func write(_ lines: ArraySlice<ByteString>, then marker: ByteString) {
            output += lines.joined()
            if output.last ?? .newline != .newline { output += ours.lineEnding }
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
        let markers: [(start: ByteString, next: [Int])] = [
            ("<<<<<<<", [0]), ("|||||||", []), ("=======", [1]), (">>>>>>>", [0, 1]),
        ]
        var versions: [[UInt8]] = [[], []]
        var open: [Int] = [0, 1]
        for line in text.components(separatedBy: .newline) {
            if let marker = markers.first(where: { line.hasPrefix($0.start) }), open.count < 2 || marker.next == [0] {
                open = marker.next
            } else {
                for index in open { versions[index] += line + "\n" }
            }
        }
        return open.count < 2 ? [base] : versions.map { Side(path: base.path, bytes: $0.dropLast()) }
    }

    /// The side that changed; nil when both did, differently. What the bases disagree on, both sides have changed.
    static func choose<Value: Equatable>(bases: [Value], ours: Value, theirs: Value) -> Value? {
        ours == theirs || bases.allSatisfy { $0 == theirs } ? ours : bases.allSatisfy { $0 == ours } ? theirs : nil
    }
}
