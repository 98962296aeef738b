import L10nText

/// The arguments that one text reads, with its substitutions expanded.
package struct ArgumentList: Sendable {
    package struct Use: Sendable {
        package let position: Int
        /// Nil for a substitution that does not give its type.
        package let type: Placeholder.ValueType?
        package let spelling: ByteString
        /// False when the argument only picks a case.
        package let isShown: Bool
    }

    package private(set) var uses: [Use] = []
    /// The argument of each substitution that the text reaches.
    package private(set) var substitutionPositions: [VariantPath: Int] = [:]
    package private(set) var undefinedSubstitutions: [String] = []

    private let localization: Localization
    private let category: String
    private let includesProse: Bool

    /// Reads `unit` as it is shown for a number in the plural `category`.
    package init(
        _ unit: TextUnit, in localization: Localization, category: String = "other", includesProse: Bool = false
    ) {
        self.localization = localization
        self.category = category
        self.includesProse = includesProse
        read(unit, owner: nil, firstPosition: 1, depth: 0)
    }

    package var count: Int { uses.map(\.position).max() ?? 0 }

    private mutating func read(_ unit: TextUnit, owner: Substitution?, firstPosition: Int, depth: Int) {
        var next = firstPosition
        for placeholder in Placeholder.all(in: unit.text) where includesProse || !placeholder.looksLikeProse {
            let spelling = unit.text.slice(placeholder.range)
            switch placeholder.kind {
            case .value(let type):
                for _ in 0..<placeholder.starCount {
                    uses.append(Use(position: next, type: .int32, spelling: "*", isShown: true))
                    next += 1
                }
                uses.append(Use(position: placeholder.position ?? next, type: type, spelling: spelling, isShown: true))
                if placeholder.position == nil {
                    next += 1
                }
            case .ownArgument:
                // Outside a substitution, Xcode writes `%arg` for an argument whose type it does not know.
                let implied = owner == nil ? next : firstPosition
                let position = placeholder.position ?? implied
                let type = owner?.specifier.flatMap(Placeholder.type(ofSpecifier:))
                uses.append(Use(position: position, type: type, spelling: spelling, isShown: true))
                next = max(next, position + 1)
            case .substitution(let name):
                let substitution = localization.substitution(named: name, from: unit.path)
                // A case that refers on without having shown its own number still leaves that argument behind.
                if owner != nil {
                    next = max(next, firstPosition + 1)
                }
                let position = placeholder.position ?? substitution?.argument ?? next
                if placeholder.position == nil {
                    next += 1
                }
                let type = substitution?.specifier.flatMap(Placeholder.type(ofSpecifier:))
                uses.append(Use(position: position, type: type, spelling: spelling, isShown: false))
                guard let substitution else {
                    undefinedSubstitutions.append(name)
                    continue
                }
                let isFirstUse = substitutionPositions.updateValue(position, forKey: substitution.path) == nil
                guard isFirstUse, depth < 16 else { continue }
                let path = substitution.path.appending(.plural(category))
                guard let chosen = localization.counterpart(of: path) else { continue }
                read(chosen, owner: substitution, firstPosition: position, depth: depth + 1)
            }
        }
    }
}

extension Localization {
    /// The argument that picks among the cases of `substitution`.
    package func argument(of substitution: Substitution) -> Int? {
        if let argument = substitution.argument {
            return argument
        }
        for unit in topLevelUnits {
            if let position = ArgumentList(unit, in: self).substitutionPositions[substitution.path] {
                return position
            }
        }
        return nil
    }

    /// How many arguments a caller must pass.
    package var argumentCount: Int {
        var most = 0
        for unit in topLevelUnits {
            most = Swift.max(most, ArgumentList(unit, in: self).count)
            // A plural needs its number even if it does not show it.
            if unit.path.pluralCategory != nil {
                most = Swift.max(most, 1)
            }
        }
        return most
    }

    package var hasPercentSign: Bool {
        plain?.text.includes(byte: .percent) == true || variants.contains { $0.text.includes(byte: .percent) }
    }
}
