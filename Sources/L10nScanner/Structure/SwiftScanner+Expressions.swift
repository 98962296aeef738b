import L10nModel
import L10nText

/// One string that an expression can give.
struct StringValue {
    /// With a hole for each unknown part.
    var text: ByteString = .empty
    /// The tokens of each unknown part.
    var unknowns: [Range<Int>] = []
    /// The literals that it is made of.
    var literals: [Int] = []
    /// Whether it was found by following a constant.
    var isIndirect: Bool = false
}

/// Works out what strings an expression can give, as far as the tokens tell.
extension SwiftScanner {
    private static var maximumDepth: Int { 8 }

    /// The arms of a ternary, without parentheses; or else the expression itself.
    func branches(of range: Range<Int>, depth: Int = 0) -> [Range<Int>] {
        guard depth < Self.maximumDepth, range.count > 2 else { return [range] }
        if tokens[range.lowerBound].kind == .openParen, tokens.after(range.lowerBound) == range.upperBound {
            return branches(of: tokens.inside(range.lowerBound), depth: depth + 1)
        }
        guard let question = tokens.first(.question, in: range) else { return [range] }
        var open = 0
        var index: Int = question
        while index < range.upperBound {
            open += tokens[index].kind == .question ? 1 : tokens[index].kind == .colon ? -1 : 0
            if open == 0 {
                return branches(of: question + 1..<index, depth: depth + 1)
                    + branches(of: index + 1..<range.upperBound, depth: depth + 1)
            }
            index = tokens.after(index)
        }
        return [range]
    }

    mutating func stringValues(of range: Range<Int>, depth: Int = 0) -> [StringValue] {
        var values: [StringValue] = []
        for option in branches(of: range).flatMap({ tokens.split($0, at: .coalesce) }) {
            if option.count == 1, depth < 2, let constant = localConstant(named: option.lowerBound) {
                for var value in stringValues(of: constant, depth: depth + 1) {
                    value.isIndirect = true
                    values.append(value)
                }
            } else {
                values.append(concatenation(option))
            }
        }
        return values
    }

    func concatenation(_ range: Range<Int>) -> StringValue {
        var value = StringValue()
        var bytes: [UInt8] = []
        for operand in tokens.split(range, at: .plus) {
            if tokens.isString(operand) {
                tokens.appendValue(of: operand.lowerBound, to: &bytes)
                value.literals.append(operand.lowerBound)
                value.unknowns += tokens.holes(of: operand.lowerBound).map(tokens.inside)
            } else {
                bytes.append(.hole)
                value.unknowns.append(operand)
            }
        }
        value.text = ByteString(bytes)
        return value
    }

    /// The interpolations of a literal, each with its type where that is known.
    mutating func interpolations(of string: Int) -> [Interpolation] {
        tokens.holes(of: string).map { hole in
            Interpolation(range: tokens.bytes(tokens.inside(hole)), typeName: typeName(of: tokens.inside(hole)))
        }
    }

    /// The literal as a format string, if the type of each interpolation is known.
    mutating func formatString(of string: Int) -> ByteString? {
        let holes: [Int] = tokens.holes(of: string)
        let value: ByteString = tokens.stringValue(string)
        guard !holes.isEmpty else { return value }
        let specifiers: [ByteString] = holes.compactMap { specifier(ofHole: $0) }
        let pieces: [ByteString] = value.replacingAll("%", with: "%%").components(separatedBy: .hole)
        guard specifiers.count == holes.count, pieces.count == holes.count + 1 else { return nil }
        return ByteString(zip(pieces, specifiers + [.empty]).flatMap { $0 + $1 })
    }

    private mutating func specifier(ofHole hole: Int) -> ByteString? {
        let arguments: [TokenList.Argument] = tokens.arguments(hole)
        guard let value = arguments.first?.value else { return nil }
        if let option = arguments.dropFirst().first {
            let label: String = tokens.label(of: option)
            return label == "specifier"
                ? tokens.constantString(option.value) : ["format", "formatter", "style"].contains(label) ? "%@" : nil
        }
        return typeName(of: value).flatMap { KnownAPIs.specifiersByType[$0] }
    }

    /// The type of a literal, a conversion or a parameter, if interpolation knows it.
    private mutating func typeName(of value: Range<Int>) -> String? {
        if tokens.isString(value) { return "String" }
        let isConversion: Bool =
            tokens.isCall(value.lowerBound) && tokens.after(value.lowerBound + 1) == value.upperBound
        let type: String? =
            isConversion ? tokens.name(value.lowerBound) : parameterIndex(of: value).map { parameters[$0].typeName }
        return type.flatMap { KnownAPIs.specifiersByType[$0] == nil ? nil : $0 }
    }
}
