/// Tells whether a key follows the project's naming pattern.
package struct NamingCheck {
    private enum Part {
        case literal(ByteString)
        case segment(isFeature: Bool)
    }

    private let naming: Settings.Naming
    private let parts: [Part]
    private let regex: Regex<AnyRegexOutput>?
    /// False where one default table holds every feature's keys, so that it cannot be named after one.
    private let comparesDefaultTable: Bool

    package init(_ naming: Settings.Naming, followsConvention: Bool) {
        self.naming = naming
        comparesDefaultTable = followsConvention
        regex = naming.regex.flatMap { try? Regex($0) }
        parts = ByteString(naming.pattern).components(separatedBy: .lessThan).enumerated().flatMap {
            index, piece -> [Part] in
            guard index > 0, let end = piece.find(byte: .greaterThan) else {
                return piece.isEmpty ? [] : [.literal(piece)]
            }
            let rest: ByteString = piece.slice(from: end + 1)
            return [.segment(isFeature: piece.slice(0..<end) == "feature")] + (rest.isEmpty ? [] : [.literal(rest)])
        }
    }

    /// Whether two names are equal, ignoring case and `_`.
    package static func isSameFeature(_ left: ByteString, _ right: ByteString) -> Bool {
        left.lazy.filter { $0 != .underscore }.elementsEqual(right.lazy.filter { $0 != .underscore }) {
            $0.lowercased == $1.lowercased
        }
    }

    /// What is wrong with the key, to follow its name in a sentence; nil if nothing is.
    package func fault(in fullKey: ByteString, table: String) -> String? {
        // Xcode appends a key's placeholders to it, as in `cart.row.items %lld`.
        let key: ByteString =
            fullKey.find(byte: .percent).flatMap { fullKey[$0 - 1] == .space ? fullKey.slice(0..<$0 - 1) : nil }
            ?? fullKey
        if let regex {
            return (try? regex.wholeMatch(in: key.string)) == nil ? "does not match \(naming.regex ?? "")" : nil
        }
        var index: Int = 0
        var segments: [(isFeature: Bool, text: ByteString)] = []
        segments.reserveCapacity(parts.count)
        for (place, part) in parts.enumerated() {
            switch part {
            case .literal(let literal):
                guard key.has(literal, at: index) else { return formFault }
                index += literal.count
            case .segment(let isFeature):
                var end: Int = key.count
                if case .literal(let next) = parts.dropFirst(place + 1).first {
                    end = key.find(next, from: index) ?? end
                }
                segments.append((isFeature, key.slice(index..<end)))
                index = end
            }
        }
        guard index == key.count, !segments.contains(where: { $0.text.isEmpty || $0.text.includes(byte: .dot) }) else {
            return formFault
        }
        for (isFeature, text) in segments {
            if let fault = fault(inSegment: text) { return "has the segment \(text.quoted), which \(fault)" }
            if isFeature, comparesDefaultTable || table != Table.defaultName,
                !Self.isSameFeature(text, ByteString(table))
            {
                return "names the feature \(text.quoted), but is in table \(table)"
            }
        }
        return nil
    }

    private var formFault: String { "does not have the form \(naming.pattern)" }

    private func fault(inSegment segment: ByteString) -> String? {
        guard segment.allSatisfy({ $0.isAlphanumeric || $0 == .underscore }) else {
            return "may hold only letters, digits and '_'"
        }
        guard segment[0].isLowercase else { return "must start with a lower-case letter" }
        switch naming.letterCase {
        case .any: return nil
        case .camel: return segment.includes(byte: .underscore) ? "is not camelCase" : nil
        case .snake: return segment.contains(where: \.isUppercase) ? "is not snake_case" : nil
        }
    }
}
