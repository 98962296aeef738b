import L10nSyntax
import L10nText

/// A declaration on its way into a file. Those for one namespace go in together, and share any new ones below it.
struct Insertion {
    let block: CodeBlock
    let spot: InsertionSpot
    /// The file whose imports the block was written for.
    let origin: SwiftFile?
    /// What it needs in any case.
    let modules: [String]

    /// Names that need no import beyond Foundation.
    private static let basicNames: Set<String> = [
        "String", "LocalizedStringResource", "NSLocalizedString", "Bundle", "Int", "Int32", "Int64", "Double",
    ]

    static func newFileText(with all: [Insertion]) -> ByteString {
        let lineEnding = all[0].spot.style?.text.lineEnding ?? "\n"
        let modules = (["Foundation"] + all.flatMap(\.imports)).uniqued()
        var parts = [ByteString(modules.map { "import \($0)\(lineEnding)" }.joined())]
        parts += groups(of: all).map { code(of: $0).text(lineEnding: lineEnding) }
        let notes = all[0].spot.style?.fileComments(forNewFile: all[0].spot.path.fileName) ?? (header: [], footer: [])
        func block(_ lines: [ByteString]) -> [ByteString] {
            lines.isEmpty ? [] : [lines.joined(by: lineEnding) + lineEnding]
        }
        return (block(notes.header) + parts + block(notes.footer)).joined(by: lineEnding)
    }

    /// `all` are for one file.
    static func splices(for all: [Insertion]) -> [Splice] {
        guard let file = all[0].spot.style else { return [] }
        let missing = all.flatMap(\.imports).uniqued().filter { !file.importedModules.contains($0) }
        let additions = groups(of: all).map { group in splice(adding: code(of: group), at: group[0].spot, in: file.text)
        }
        return missing.map(file.importSplice) + additions
    }

    private var imports: [String] {
        let needsImports = block.freeNames.contains {
            !Self.basicNames.contains($0.text) && $0.text != spot.namespace[0]
        }
        guard needsImports, let origin else { return modules }
        return modules + origin.importedModules
    }

    private static func groups(of all: [Insertion]) -> [[Insertion]] {
        all.grouped(by: \.spot.namespace).map(\.elements)
    }

    private static func code(of group: [Insertion]) -> CodeBlock {
        let spot = group[0].spot
        let members = nested(group, depth: 0)
        guard spot.host == nil else { return members }
        return members.wrapped(in: "extension \(SwiftSpelling.path(spot.namespace))", indent: spot.indent)
    }

    /// The members that belong at this depth of new namespaces, and then an enum for each namespace below it.
    private static func nested(_ group: [Insertion], depth: Int) -> CodeBlock {
        let spot = group[0].spot
        var members: [CodeBlock] = []
        var enums: [CodeBlock] = []
        for (name, insertions) in group.grouped(by: { $0.spot.newNamespaces.dropFirst(depth).first }) {
            if let name {
                let body = nested(insertions, depth: depth + 1)
                enums.append(body.wrapped(in: "\(spot.namespaceModifier)enum \(name)", indent: spot.indent))
            } else {
                members = insertions.map(\.block)
            }
        }
        return CodeBlock(joining: members + enums)
    }

    private static func splice(adding code: CodeBlock, at spot: InsertionSpot, in text: ByteString) -> Splice {
        let lineEnding = text.lineEnding
        guard let host = spot.host, let end = host.bodyRange?.upperBound else {
            return Splice(at: text.count, lineEnding + code.text(lineEnding: lineEnding))
        }
        let margin = text.indentation(at: host.range.lowerBound)
        let lines = code.indented(by: margin + spot.indent).text(lineEnding: lineEnding)
        guard text.startsLine(at: end) else { return Splice(at: end, lineEnding + lines + margin) }

        let offset = text.lineStart(at: end)
        let members = host.children
        guard let last = members.last else { return Splice(at: offset, lines) }
        let wantsGap = code.standsApart || standsApart(last, after: members.dropLast().last)
        let hasGap = text.slice(0..<offset).hasSuffix(lineEnding + lineEnding)
        if wantsGap, !hasGap {
            return Splice(at: offset, lineEnding + lines)
        }
        return Splice(at: offset, lines)
    }

    /// Whether a member has several lines, or a blank one above it.
    private static func standsApart(_ member: Declaration, after previous: Declaration?) -> Bool {
        let file = member.file
        guard file.line(at: member.range.lowerBound) == file.line(at: member.range.upperBound - 1) else {
            return member.body != nil
        }
        guard let previous, previous.body == nil else { return false }
        let top = file.comments(above: member.range.lowerBound).last?.range ?? member.range
        return file.line(at: top.lowerBound) > file.line(at: previous.range.upperBound - 1) + 1
    }
}

extension SwiftFile {
    /// Its header and its lint comments around all the code, for a file beside it. Who created it, and when, is left out.
    fileprivate func fileComments(forNewFile name: String) -> (header: [ByteString], footer: [ByteString]) {
        guard let first = declarations.first, let code = declarations.first(where: { $0.kind != .import }) else {
            return ([], [])
        }
        func isForLinter(_ comment: SourceComment) -> Bool {
            ["swiftlint:", "swiftformat:", "swift-format-ignore-file"].contains(where: comment.content.hasPrefix)
                && !comment.content.includes(":next") && !comment.content.includes(":previous")
        }
        let leading = comments(in: 0..<code.range.lowerBound).filter { comment in
            let isHeader = first.kind == .import && comment.range.upperBound <= first.range.lowerBound
            return isForLinter(comment) || (isHeader && !comment.content.hasPrefix("Created by"))
        }
        let end = declarations.map(\.range.upperBound).max() ?? text.count
        let header = leading.map { comment in
            let isFileName =
                !comment.isBlock && comment.content.hasSuffix(".swift") && !comment.content.includes(byte: .space)
            let line = text.slice(comment.range)
            return isFileName ? line.replacingAll(comment.content, with: ByteString(name)) : line
        }
        return (header, comments(in: end..<text.count).filter(isForLinter).map { text.slice($0.range) })
    }

    func importSplice(_ module: String) -> Splice {
        let first = declarations.first { $0.clause == nil }
        let offset = first.map { text.lineStart(at: Removal.extent(of: $0).lowerBound) } ?? 0
        return Splice(at: offset, "import \(module)\(text.lineEnding)")
    }
}
