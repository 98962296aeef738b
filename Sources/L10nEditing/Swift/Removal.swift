import L10nSyntax
import L10nText

/// What leaves one Swift file, and the splices that take it out with what would be left dangling.
struct Removal {
    let file: SwiftFile
    private(set) var statements: Set<Declaration> = []
    /// The statements that come back elsewhere, so that the names in them stay in use.
    private var moved: Set<Declaration> = []
    /// The types that gain a member.
    private var kept: Set<Declaration> = []
    /// The offsets of names that are replaced by others.
    private var forgotten: Set<Int> = []
    /// The offsets of the items that go, by their `case` statement, and by the range of their array.
    private var cases: [Declaration: Set<Int>] = [:]
    private var elements: [Range<Int>: Set<Int>] = [:]

    init(_ file: SwiftFile) {
        self.file = file
    }

    mutating func remove(_ statement: Declaration) {
        statements.insert(statement)
    }

    mutating func move(_ statement: Declaration) {
        statements.insert(statement)
        moved.insert(statement)
    }

    mutating func keep(_ type: Declaration) {
        kept.insert(type)
    }

    mutating func forget(_ names: [Name]) {
        forgotten.formUnion(names.map(\.range.lowerBound))
    }

    mutating func remove(_ item: Declaration.Case, from statement: Declaration) {
        cases[statement, default: []].insert(item.whole.range.lowerBound)
    }

    mutating func remove(element: Expression) {
        if let array = element.enclosingArray {
            elements[array.range, default: []].insert(element.range.lowerBound)
        }
    }

    /// Whether the name at `offset` will be nowhere in the project.
    func dropsName(at offset: Int) -> Bool {
        if forgotten.contains(offset) {
            return true
        }
        guard let inner = file.declaration(around: offset) else { return false }
        let around = [inner] + inner.ancestors
        return around.contains(where: statements.contains) && !around.contains(where: moved.contains)
    }

    /// Whether neither code nor a comment will be left in a type.
    func empties(_ type: Declaration) -> Bool {
        let members = type.children
        guard !kept.contains(type),
            members.allSatisfy(statements.contains),
            let body = type.body,
            let inside = type.bodyRange
        else { return false }
        let runs = runs(of: members.map(Self.extent))
        guard !body.hasCode(outside: runs) else { return false }
        let leavingComments = runs.flatMap { file.comments(in: $0) }
        return leavingComments.count >= file.comments(in: inside).count
    }

    var splices: [Splice] {
        var wholeStatements = Array(statements)
        var listSplices: [Splice] = []
        for (statement, offsets) in cases {
            if offsets.count == statement.cases.count {
                wholeStatements.append(statement)
            } else {
                listSplices += ListRemoval(of: offsets, from: statement.cases.map(\.whole), in: file).splices
            }
        }
        for (array, offsets) in elements where !dropsName(at: array.lowerBound) {
            listSplices += ListRemoval(of: offsets, from: file.expression(in: array).elements ?? [], in: file).splices
        }

        let outermost = wholeStatements.filter { !$0.ancestors.contains(where: statements.contains) }
        let extents = runs(of: outermost.map(Self.extent))
        let conditions = EmptiedConditions(around: outermost, gone: extents)
        let directives = conditions.directives.map { directive in
            let last = file.comments(after: directive.upperBound).last?.range ?? directive
            return directive.lowerBound..<last.upperBound
        }
        let deletions = file.text.merging(extents + directives).map(file.text.deletion)
        return deletions + conditions.splices + listSplices
    }

    /// A statement with its semicolon and the comments that are surely its own.
    static func extent(of statement: Declaration) -> Range<Int> {
        let semicolon = statement.file.separator(after: statement.range.upperBound)
        let end = (semicolon ?? statement.range).upperBound
        return statement.file.withOwnComments(statement.range.lowerBound..<end)
    }

    /// Merges neighbours into runs. A plain comment above a run goes too, unless it may also head code that follows.
    private func runs(of extents: [Range<Int>]) -> [Range<Int>] {
        let withHeadings = file.text.merging(extents).map { run in
            guard file.text.startsLine(at: run.lowerBound), !file.hasCode(below: run.upperBound) else { return run }
            let headings = file.comments(above: run.lowerBound).prefix { !$0.isLandmark }
            return (headings.last?.range ?? run).lowerBound..<run.upperBound
        }
        return file.text.merging(withHeadings)
    }
}

extension SwiftFile {
    /// Widens code that has its lines to itself by the documentation and `:next` directives above it, and by the
    /// comments after it.
    func withOwnComments(_ code: Range<Int>) -> Range<Int> {
        let above = comments(above: code.lowerBound)
        let line = line(at: code.lowerBound)
        guard text.startsLine(at: code.lowerBound) || above.first?.line == line else { return code }
        let leading = above.prefix { $0.line == line || $0.isDocumentation || $0.content.includes(":next") }
        let trailing = comments(after: code.upperBound).prefix { !$0.isLandmark }
        let first = leading.last?.range ?? code
        let last = trailing.last?.range ?? code
        return first.lowerBound..<last.upperBound
    }
}

extension SourceComment {
    /// A heading, or a directive that holds for a whole region.
    fileprivate var isLandmark: Bool {
        if content.includes("MARK") {
            return true
        }
        if content.includes(":next") || content.includes(":this") {
            return false
        }
        return content.includes(":disable") || content.includes(":enable")
    }
}

extension ByteString {
    /// Sorts the ranges, and joins those that only white space parts.
    func merging(_ ranges: [Range<Int>]) -> [Range<Int>] {
        var merged: [Range<Int>] = []
        for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let last = merged.last, hasOnlySpace(from: last.upperBound, to: range.lowerBound) {
                merged[merged.count - 1] = last.lowerBound..<Swift.max(last.upperBound, range.upperBound)
            } else {
                merged.append(range)
            }
        }
        return merged
    }

    private func hasOnlySpace(from start: Int, to end: Int) -> Bool {
        start >= end || (start..<end).allSatisfy { self[$0].isSpace }
    }

    /// Deletes `range` with the white space that would be left over.
    func deletion(of range: Range<Int>) -> Splice {
        var end = range.upperBound
        while self[end].isBlank {
            end += 1
        }
        guard end >= count || self[end].isLineBreak else { return Splice(range.lowerBound..<end, .empty) }
        guard !startsLine(at: range.lowerBound) else { return Splice(deletionRange(for: range), .empty) }
        var start = range.lowerBound
        while self[start - 1].isBlank {
            start -= 1
        }
        return Splice(start..<end, .empty)
    }
}
