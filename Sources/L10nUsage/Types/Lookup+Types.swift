import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// What only types can tell about a lookup.
extension Lookup {
    var needsTypes: Bool {
        self.form == .interpolated || self.hasInterpolatedDefault || !self.argumentRanges.isEmpty || mayBeConfirmed
    }

    var hasValidKey: Bool { self.key.components(separatedBy: .hole).allSatisfy { $0.firstInvalidUTF8 == nil } }

    /// As `.init("Cart")` may be, which is a lookup only where its place asks for a localized type.
    private var mayBeConfirmed: Bool {
        !self.isCertain && self.calledWrapper == nil && self.literalRange != nil && hasValidKey
    }

    mutating func addTypes(from program: Program, in tree: SyntaxTree) {
        let literal = self.literalRange.flatMap(tree.node(spanning:))
        if let literal, mayBeConfirmed, let type = program.localizedType(of: literal) {
            self.isCertain = true
            if self.table == .assumed {
                self.literalType = type
            }
        }
        if let literal, self.form == .interpolated {
            self.typedKey = program.format(of: literal)
        }
        var specifiers = self.argumentRanges.map { range in
            tree.node(spanning: range).flatMap(program.interpolatedType).flatMap { Interpolations.specifiersByType[$0] }
        }
        if self.hasInterpolatedDefault,
            let format = self.defaultRange.flatMap(tree.node(spanning:)).flatMap(program.format)
        {
            self.defaultValue = .text(Placeholder.numbering(format))
            specifiers = Placeholder.all(in: format).map { format.slice($0.range) }
        }
        let types: [Placeholder.ValueType?] = specifiers.map { specifier in
            guard case .value(let type) = specifier.flatMap({ Placeholder.all(in: $0).first })?.kind else { return nil }
            return type
        }
        self.argumentTypes = types.contains { $0 != nil } ? types : []
    }
}
