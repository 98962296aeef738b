import L10nText

@usableFromInline
package struct StringLiteral {
    /// One `\(…)`.
    package struct Interpolation {
        /// The value, then options such as `specifier:`.
        package let arguments: [Argument]
        package let expression: Expression
    }

    /// How many tokens back `takerHash` looks.
    private static let takerDistance: Int = 64

    /// Its place among the file's tokens.
    @usableFromInline package let index: Int
    @usableFromInline let file: SwiftFile

    @inlinable
    init(file: SwiftFile, index: Int) {
        self.file = file
        self.index = index
    }

    /// With escapes and indentation decoded, and a hole for each interpolation.
    package var value: ByteString { file.tokens.stringValue(index) }

    package func appendValue(to output: inout [UInt8]) {
        file.tokens.appendValue(of: index, to: &output)
    }

    package var range: Range<Int> { file.tokens[index].range }
    package var position: Position { file.tokens.position(index) }
    package var expression: Expression { file.expression(index..<file.tokens.after(index)) }

    package var isInterpolated: Bool { file.tokens.after(index) > index + 1 }

    package var interpolations: [Interpolation] {
        file.tokens.holes(of: index).map {
            Interpolation(arguments: file.arguments(in: $0), expression: file.expression(file.tokens.inside($0)))
        }
    }

    /// Each `\(…)`, in a literal without `#`.
    package var holeRanges: [Range<Int>] {
        file.tokens.holes(of: index).map { opener in
            let closer = file.tokens[Int(file.tokens[opener].partner)]
            let start = Int(file.tokens[opener].start)
            return (file.text[start] == .backslash ? start : start - 1)..<Int(closer.end)
        }
    }

    /// The `name` of `"text".name`.
    package var member: Name? {
        let end = file.tokens.after(index)
        return file.tokens[end].kind == .dot ? file.name(at: end + 1) : nil
    }

    /// The hash of the name before the parentheses that it stands in; else zero.
    package var calleeHash: UInt32 {
        let parent = Int(file.tokens[index].parent)
        return file.tokens[parent].kind == .openParen && file.tokens[parent - 1].kind == .name
            && file.tokens[parent - 1].endsExpression ? file.tokens[parent - 1].hash : 0
    }

    /// The hash of the label or the variable that takes it, also through an array or a ternary; else zero.
    /// For an array that is an argument without a label, it is that of the call.
    package var takerHash: UInt32 {
        let tokens = file.tokens
        var place = index
        while tokens[Int(tokens[place].parent)].kind == .openBracket {
            place = Int(tokens[place].parent)
        }
        let isArgument = tokens[Int(tokens[place].parent)].kind == .openParen
        var fallback = isArgument && place != index ? tokens[Int(tokens[place].parent) - 1].hash : 0
        for _ in 0..<Self.takerDistance {
            place = tokens.groupStart(endingAt: place - 1)
            let name = tokens[place - 1].hash
            switch tokens[place].kind {
            case .colon
            where isArgument && place - 2 == tokens[place].parent || isArgument && tokens[place - 2].kind == .comma:
                return name
            case .coalesce where !isArgument:
                // For `title() ?? "…"` it is that of the call.
                let start = tokens.groupStart(endingAt: place - 1)
                fallback = tokens[start].kind == .openParen ? tokens[start - 1].hash : name
            // Such as `+=` and `==`.
            case .otherOperator where !isArgument && fallback == 0: fallback = name
            case .equals: return [.let, .var].contains(tokens[place - 2].keyword) ? fallback : name
            case .comma, .semicolon, .none: return fallback
            default:
                if tokens[place].isOpener && tokens[place].partner > index {
                    return fallback
                }
            }
        }
        return fallback
    }

    /// Whether it stands beside an operator such as `==`, or may be the pattern of a `case`.
    package var mayBeCompared: Bool {
        let (before, after) = (file.tokens[index - 1], file.tokens[file.tokens.after(index)])
        return before.kind == .otherOperator || after.kind == .otherOperator || before.keyword == .case
            || (before.kind == .comma && file.tokens[Int(before.parent)].kind == .openBrace)
    }

    package var followsPlus: Bool { file.tokens[index - 1].kind == .plus }

    /// Whether a `+` stands on either side.
    package var isJoined: Bool { followsPlus || file.tokens[file.tokens.after(index)].kind == .plus }

    /// This literal with all that `+` joins on after it.
    package var sumOnward: Expression {
        var end = file.tokens.operandEnd(from: index)
        while file.tokens[end].kind == .plus {
            end = max(end + 1, file.tokens.operandEnd(from: end + 1))
        }
        return file.expression(index..<end)
    }
}
