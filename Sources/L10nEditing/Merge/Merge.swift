import L10nFormats
import L10nModel
import L10nText

/// A three-way merge by key, language and variant, which keeps our side's layout.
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

    /// Git's temporary files have no extension, so the content tells the format.
    package static func draft(base: Side, ours: Side, theirs: Side) throws -> Draft {
        let isCatalog: Bool = [ours, theirs, base].contains { side in
            let text: ByteString = (try? TextEncoding.text(of: side.bytes)) ?? .empty
            return side.path.fileExtension == "xcstrings"
                || (text.trimmed[0] == .openBrace && text.includes("\"sourceLanguage\""))
        }
        let result: Result =
            isCatalog
            ? try CatalogMerge.merge(base: base, ours: ours, theirs: theirs)
            : try StringsMerge.merge(base: base, ours: ours, theirs: theirs)
        let bytes: [UInt8] =
            ours.bytes == base.bytes
            ? theirs.bytes : result.clashes.isEmpty ? result.preferringOurs : try withMarkers(result)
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

    /// The side that changed; nil when both did, differently.
    static func choose<Value: Equatable>(base: Value, ours: Value, theirs: Value) -> Value? {
        ours == theirs || theirs == base ? ours : ours == base ? theirs : nil
    }
}
