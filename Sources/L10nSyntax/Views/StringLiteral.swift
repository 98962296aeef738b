import L10nText

package struct StringLiteral {
    /// One `\(…)`.
    package struct Interpolation {
        /// The value, then options such as `specifier:`.
        package let arguments: [Argument]
        package let expression: Expression
    }

    /// Its place among the file's tokens.
    package let index: Int
    let file: SwiftFile

    init(file: SwiftFile, index: Int) { (self.file, self.index) = (file, index) }

    /// With escapes and indentation decoded, and a hole for each interpolation.
    package var value: ByteString { file.tokens.stringValue(index) }

    package func appendValue(to output: inout [UInt8]) { file.tokens.appendValue(of: index, to: &output) }

    package var range: Range<Int> { file.tokens[index].range }
    package var position: Position { file.tokens.position(index) }
    package var expression: Expression { file.expression(index..<file.tokens.after(index)) }

    package var isInterpolated: Bool { file.tokens.after(index) > index + 1 }

    package var interpolations: [Interpolation] {
        file.tokens.holes(of: index).map {
            Interpolation(arguments: file.arguments(in: $0), expression: file.expression(file.tokens.inside($0)))
        }
    }

    /// The `name` of `"text".name`.
    package var member: Name? {
        let end: Int = file.tokens.after(index)
        return file.tokens[end].kind == .dot ? file.name(at: end + 1) : nil
    }

    /// The hash of the name before the parentheses that it stands in; else zero.
    package var calleeHash: UInt32 {
        let parent = Int(file.tokens[index].parent)
        return file.tokens[parent].kind == .openParen && file.tokens[parent - 1].kind == .name
            && file.tokens[parent - 1].endsExpression ? file.tokens[parent - 1].hash : 0
    }

    package var followsPlus: Bool { file.tokens[index - 1].kind == .plus }

    /// Whether a `+` stands on either side.
    package var isJoined: Bool { followsPlus || file.tokens[file.tokens.after(index)].kind == .plus }

    /// This literal with all that `+` joins on after it.
    package var sumOnward: Expression {
        var end: Int = file.tokens.operandEnd(from: index)
        while file.tokens[end].kind == .plus { end = max(end + 1, file.tokens.operandEnd(from: end + 1)) }
        return file.expression(index..<end)
    }
}
