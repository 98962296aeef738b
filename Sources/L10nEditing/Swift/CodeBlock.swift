import L10nProgram
import L10nSyntax
import L10nText

/// Lines of Swift without a margin, which can be set at any depth. Lines inside a string literal never shift.
struct CodeBlock {
    private struct Line {
        var text: ByteString
        let isInLiteral: Bool
    }

    private var lines: [Line] = []
    /// Whether its first part wants a blank line above it.
    private(set) var standsApart: Bool = false

    init(_ text: ByteString, margin: ByteString = .empty) {
        let literals = SwiftFile(text).stringLiterals.map(\.range)
        var start = 0
        while start < text.count {
            var line = text.slice(start..<text.lineEnd(at: start))
            let isInLiteral = literals.contains { $0.lowerBound < start && start < $0.upperBound }
            if !isInLiteral, line.hasPrefix(margin) {
                line = line.slice(from: margin.count)
            }
            lines.append(Line(text: line, isInLiteral: isInLiteral))
            start = text.nextLineStart(after: start)
        }
    }

    /// A part of a file, with `splices` applied.
    init(of file: SwiftFile, in range: Range<Int>, applying splices: [Splice]) {
        let shifted = splices.map { splice in
            let start = splice.range.lowerBound - range.lowerBound
            return Splice(start..<start + splice.range.count, splice.text)
        }
        self.init(file.text.slice(range).applying(shifted), margin: file.text.indentation(at: range.lowerBound))
    }

    /// Joins blocks, with a blank line around each that has several lines.
    init(joining blocks: [CodeBlock]) {
        for (place, block) in blocks.enumerated() {
            if place > 0, block.lines.count > 1 || blocks[place - 1].lines.count > 1 {
                lines.append(Line(text: .empty, isInLiteral: false))
            }
            lines += block.lines
        }
        standsApart = blocks.first?.lines.count != 1
    }

    /// The names in it that must be found outside it.
    var freeNames: [Name] {
        let program = Program(fragment: text(lineEnding: "\n"))
        let names = program.syntax(ofSource: 0)?.file.usedNames ?? []
        return names.filter { $0.mayBeFree && !program.isLocal($0, inSource: 0) }
    }

    func indented(by margin: ByteString) -> CodeBlock {
        var block = self
        for place in lines.indices where !lines[place].isInLiteral && !lines[place].text.isEmpty {
            block.lines[place].text = margin + lines[place].text
        }
        return block
    }

    func below(_ comments: [ByteString]) -> CodeBlock {
        var block = self
        block.lines = comments.map { Line(text: $0, isInLiteral: false) } + lines
        return block
    }

    func wrapped(in header: String, indent: ByteString) -> CodeBlock {
        var block = indented(by: indent)
        block.lines.insert(Line(text: "\(header) {", isInLiteral: false), at: 0)
        block.lines.append(Line(text: "}", isInLiteral: false))
        return block
    }

    /// Every line with its end.
    func text(lineEnding: ByteString) -> ByteString {
        ByteString(lines.flatMap { $0.text + lineEnding })
    }
}
