import L10nText

/// Tells whether a key follows the project's naming pattern.
package struct NamingCheck {
    private enum Part {
        case literal(ByteString)
        case segment(isFeature: Bool)
    }

    private let naming: Settings.Naming
    private let parts: [Part]
    /// By key without its placeholders. Nil without a regex.
    private let regexFaults: [ByteString: String]?
    /// False where one default table holds every feature's keys, so that it cannot be named after one.
    private let comparesDefaultTable: Bool

    /// Whether any key of the default table will do that is spelled well, since nobody has asked for a form.
    private let isLenient: Bool

    /// `keys` are those that it will be asked about. Only a regex needs them beforehand.
    package init(_ configured: Settings.Naming?, for keys: @autoclosure () -> [ByteString], hasFeatureTables: Bool) {
        naming = configured ?? Settings.Naming()
        comparesDefaultTable = hasFeatureTables
        isLenient = configured == nil && !hasFeatureTables
        regexFaults = naming.regex.map { Self.faults(of: keys().map(Self.name), against: $0) }
        parts = Self.parts(of: ByteString(naming.pattern))
    }

    private static func faults(of names: [ByteString], against regex: String) -> [ByteString: String] {
        switch RegexSearch.run("\\A(?:\(regex))\\z", on: names) {
        case .gaveUp:
            let fault = "was not checked, since the regex \(regex) takes too long; simplify it"
            return Dictionary(names.map { ($0, fault) }) { first, _ in first }
        case .matches(let indices):
            let wrong = Set(names).subtracting(indices.map { names[$0] })
            return Dictionary(uniqueKeysWithValues: wrong.map { ($0, "does not match \(regex)") })
        }
    }

    /// Xcode appends a key's placeholders to it, as in `cart.row.items %lld`.
    private static func name(in key: ByteString) -> ByteString {
        guard let percent = key.find(byte: .percent), key[percent - 1] == .space else { return key }
        return key.slice(0..<percent - 1)
    }

    private static func parts(of pattern: ByteString) -> [Part] {
        var parts: [Part] = []
        for (index, piece) in pattern.components(separatedBy: .lessThan).enumerated() {
            var literal = piece
            if index > 0, let end = piece.find(byte: .greaterThan) {
                parts.append(.segment(isFeature: piece.slice(0..<end) == "feature"))
                literal = piece.slice(from: end + 1)
            }
            if !literal.isEmpty {
                parts.append(.literal(literal))
            }
        }
        return parts
    }

    /// Whether two names are equal, ignoring case and `_`.
    package static func isSameFeature(_ left: ByteString, _ right: ByteString) -> Bool {
        var first = 0
        var second = 0
        repeat {
            while left[first] == .underscore {
                first += 1
            }
            while right[second] == .underscore {
                second += 1
            }
            guard left[first].lowercased == right[second].lowercased else { return false }
            first += 1
            second += 1
        } while first <= left.count || second <= right.count
        return true
    }

    /// What is wrong with the key, to follow its name in a sentence; nil if nothing is.
    package func fault(in fullKey: ByteString, table: String) -> String? {
        let key = Self.name(in: fullKey)
        if let regexFaults {
            return regexFaults[key]
        }
        if isLenient, table == Table.defaultName {
            let segments = fullKey.withoutPlaceholders.components(separatedBy: .dot)
            return segments.contains { $0.isEmpty || $0.contains(where: \.isSpace) } ? formFault : nil
        }
        var index = 0
        var firstFault: String?
        for place in parts.indices {
            switch parts[place] {
            case .literal(let literal):
                guard key.has(literal, at: index) else { return formFault }
                index += literal.count
            case .segment(let isFeature):
                var end = key.count
                if place + 1 < parts.count, case .literal(let next) = parts[place + 1] {
                    end = key.find(next, from: index) ?? end
                }
                let segment = key.slice(index..<end)
                guard !segment.isEmpty, !segment.includes(byte: .dot) else { return formFault }
                firstFault = firstFault ?? fault(inSegment: segment, table: isFeature ? table : nil)
                index = end
            }
        }
        if index == key.count {
            return firstFault
        }
        return formFault
    }

    /// The key in the case style, if that mends all of its faults.
    package func restyled(_ key: ByteString, table: String) -> ByteString? {
        guard naming.letterCase != .any, naming.regex == nil, !key.includes(byte: .percent) else { return nil }
        let segments = key.components(separatedBy: .dot).map { segment in
            let words = segment.nameWords
            guard naming.letterCase == .camel else { return words.joined(separator: "_") }
            return (words.prefix(1) + words.dropFirst().map(\.capitalizedFirst)).joined()
        }
        // A segment that is right keeps its capitals, as in `openURL`.
        let mended = zip(key.components(separatedBy: .dot), segments).map { old, new in
            fault(inSpelling: old) == nil ? old : ByteString(new)
        }.joined(by: ".")
        let hasOnlyNameParts = key.allSatisfy { $0.isAlphanumeric || [.dot, .underscore, .minus].contains($0) }
        return hasOnlyNameParts && fault(in: mended, table: table) == nil ? mended : nil
    }

    private var formFault: String { "does not have the form \(naming.pattern)" }

    /// `table` is given for the segment that names the feature.
    private func fault(inSegment segment: ByteString, table: String?) -> String? {
        if let fault = fault(inSpelling: segment) {
            return "has the segment \(segment.quoted), which \(fault)"
        }
        guard let table,
            comparesDefaultTable || table != Table.defaultName,
            !Self.isSameFeature(segment, ByteString(table))
        else { return nil }
        return "names the feature \(segment.quoted), but is in table \(table)"
    }

    private func fault(inSpelling segment: ByteString) -> String? {
        guard segment.allSatisfy({ $0.isAlphanumeric || $0 == .underscore }) else {
            return "may hold only letters, digits and '_'"
        }
        guard segment[0].isLowercase else { return "must start with a lower-case letter" }
        switch naming.letterCase {
        case .camel where segment.includes(byte: .underscore): return "is not camelCase"
        case .snake where segment.contains(where: \.isUppercase): return "is not snake_case"
        default: return nil
        }
    }
}
