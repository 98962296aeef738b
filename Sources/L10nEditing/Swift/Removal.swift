import L10nSyntax
import L10nText

/// What leaves one Swift file, and the splices that take it out with what would be left dangling.
struct Removal {
    let file: SwiftFile
    private(set) var statements: Set<Declaration> = []
    /// Those that come back elsewhere, so that the names in them stay in use.
    private var moved: Set<Declaration> = []
    /// The types that gain a member.
    private var kept: Set<Declaration> = []
    /// The offsets of names that are replaced by others.
    private var forgotten: Set<Int> = []
    /// The offsets of the items that go, by their `case` statement, and by the range of their array.
    private var cases: [Declaration: Set<Int>] = [:]
    private var elements: [Range<Int>: Set<Int>] = [:]

    init(_ file: SwiftFile) { self.file = file }

    mutating func remove(_ statement: Declaration) { statements.insert(statement) }

    mutating func move(_ statement: Declaration) {
        statements.insert(statement)
        moved.insert(statement)
    }

    mutating func keep(_ type: Declaration) { kept.insert(type) }

    mutating func forget(_ names: [Name]) { forgotten.formUnion(names.map(\.range.lowerBound)) }

    mutating func remove(_ item: Declaration.Case, from statement: Declaration) {
        cases[statement, default: []].insert(item.whole.range.lowerBound)
    }

    mutating func remove(element: Expression) {
        if let array = element.enclosingArray { elements[array.range, default: []].insert(element.range.lowerBound) }
    }

    /// Whether the name at `offset` will be nowhere in the project.
    func dropsName(at offset: Int) -> Bool {
        forgotten.contains(offset)
            || file.declaration(around: offset).map { inner in
                let around: [Declaration] = [inner] + inner.ancestors
                return around.contains(where: statements.contains) && !around.contains(where: moved.contains)
            } == true
    }

    /// Whether neither code nor a comment will be left in a type.
    func empties(_ type: Declaration) -> Bool {
        let members: [Declaration] = type.children
        guard !kept.contains(type), members.allSatisfy(statements.contains), let body = type.body,
            let inside = type.bodyRange
        else { return false }
        let runs: [Range<Int>] = runs(of: members.map(Self.extent))
        return !body.hasCode(outside: runs)
            && runs.reduce(0) { $0 + file.comments(in: $1).count } >= file.comments(in: inside).count
    }

    var splices: [Splice] {
        let wholeLists: [Declaration] = cases.filter { $0.value.count == $0.key.cases.count }.map(\.key)
        let outermost: [Declaration] = (statements + wholeLists).filter {
            !$0.ancestors.contains(where: statements.contains)
        }
        let extents: [Range<Int>] = runs(of: outermost.map(Self.extent))
        let conditions = EmptiedConditions(around: outermost, gone: extents)
        let lists: [ListRemoval] =
            cases.filter { $0.value.count < $0.key.cases.count }.map {
                ListRemoval(of: $0.value, from: $0.key.cases.map(\.whole), in: file)
            }
            + elements.filter { !dropsName(at: $0.key.lowerBound) }.map {
                ListRemoval(of: $0.value, from: file.expression(in: $0.key).elements ?? [], in: file)
            }
        let directives: [Range<Int>] = conditions.directives.map {
            $0.lowerBound..<(file.comments(after: $0.upperBound).last?.range ?? $0).upperBound
        }
        return file.text.merging(extents + directives).map(file.text.deletion) + conditions.splices
            + lists.flatMap(\.splices)
    }

    /// A statement with its semicolon and the comments that are surely its own.
    static func extent(of statement: Declaration) -> Range<Int> {
        let file: SwiftFile = statement.file
        return file.withOwnComments(
            statement.range
                .lowerBound..<(file.separator(after: statement.range.upperBound) ?? statement.range).upperBound)
    }

    /// Neighbours merge. A plain comment above a run goes too, unless more code follows that it may also head.
    private func runs(of extents: [Range<Int>]) -> [Range<Int>] {
        file.text.merging(
            file.text.merging(extents).map { run in
                guard file.text.startsLine(at: run.lowerBound), !file.hasCode(below: run.upperBound) else { return run }
                let headings: [SourceComment] = file.comments(above: run.lowerBound).prefix { !$0.isLandmark }
                return (headings.last?.range ?? run).lowerBound..<run.upperBound
            })
    }
}

extension SwiftFile {
    /// With the documentation and `:next` directives above it and the comments after it, if it has its lines to itself.
    func withOwnComments(_ code: Range<Int>) -> Range<Int> {
        let above: [SourceComment] = comments(above: code.lowerBound)
        let line: Int = line(at: code.lowerBound)
        guard text.startsLine(at: code.lowerBound) || above.first?.line == line else { return code }
        let start: Int =
            (above.prefix { $0.line == line || $0.isDocumentation || $0.content.includes(":next") }.last?.range ?? code)
            .lowerBound
        return start..<(comments(after: code.upperBound).prefix { !$0.isLandmark }.last?.range ?? code).upperBound
    }
}

extension SourceComment {
    /// A heading, or a directive that holds for a whole region.
    fileprivate var isLandmark: Bool {
        let isForOneLine: Bool = [":next", ":this"].contains(where: content.includes)
        return content.includes("MARK")
            || (!isForOneLine && (content.includes(":disable") || content.includes(":enable")))
    }
}

extension ByteString {
    /// Sorted, with those joined that only white space parts.
    func merging(_ ranges: [Range<Int>]) -> [Range<Int>] {
        ranges.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { merged, range in
            guard let last = merged.last,
                (Swift.min(last.upperBound, range.lowerBound)..<range.lowerBound).allSatisfy({ self[$0].isSpace })
            else { return merged.append(range) }
            merged[merged.count - 1] = last.lowerBound..<Swift.max(last.upperBound, range.upperBound)
        }
    }

    /// Deletes `range` with the white space that would be left over.
    func deletion(of range: Range<Int>) -> Splice {
        var end: Int = range.upperBound
        while self[end].isBlank { end += 1 }
        guard end >= count || self[end].isLineBreak else { return Splice(range.lowerBound..<end, .empty) }
        guard !startsLine(at: range.lowerBound) else { return Splice(deletionRange(for: range), .empty) }
        var start: Int = range.lowerBound
        while self[start - 1].isBlank { start -= 1 }
        return Splice(start..<end, .empty)
    }
}
