import L10nText

/// The build settings of a target. A value is worked out only when it is asked for.
package struct BuildSettings: Sendable {
    /// The assigned values by name, the weakest first.
    fileprivate var assignments: [ByteString: [ByteString]] = [:]

    package init() {}

    package var names: [String] { assignments.keys.map(\.string) }

    /// A setting's value. A reference that cannot be expanded stays in it as it is spelled.
    package subscript(name: String) -> String? {
        var expansion = Expansion(settings: self)
        return expansion.value(of: ByteString(name))?.string
    }

    package func defines(_ name: ByteString) -> Bool {
        assignments[name] != nil
    }

    package mutating func assign(_ value: ByteString, to name: ByteString) {
        assignments[name, default: []].append(value)
    }

    /// The text as Xcode builds it into `Info.plist`, as far as these settings tell.
    package func expanding(_ text: ByteString) -> ByteString {
        var expansion = Expansion(settings: self)
        return expansion.expand(text, inheriting: nil)
    }

    /// The first `$(NAME)`, `${NAME}` or `$SOME_NAME` in a text.
    package static func reference(in text: ByteString) -> ByteString? {
        Expansion.reference(in: text, from: 0).map(text.slice)
    }
}

/// Expands the references in one text.
private struct Expansion {
    /// Settings that name each other can double in length with every line, or go in a circle.
    private static let lengthLimit: Int = 100_000
    private static let depthLimit: Int = 32

    let settings: BuildSettings
    private var known: [ByteString: ByteString?] = [:]
    private var depth: Int = 0

    init(settings: BuildSettings) {
        self.settings = settings
    }

    /// A name starts with no digit, so a price such as `$(5)` is no reference.
    static func reference(in text: ByteString, from offset: Int) -> Range<Int>? {
        var next = offset
        while let start = text.find(byte: .dollar, from: next) {
            next = start + 1
            let opener = text[start + 1]
            let first = text[start + 2]
            let bareName = text.slice(from: start + 1).prefix { $0.isUppercase || $0.isDigit || $0 == .underscore }
            if opener.isUppercase, bareName.contains(.underscore) {
                return start..<start + 1 + bareName.count
            }
            // `$()` is empty. It keeps the slashes of an address from starting a comment.
            guard opener == .openParen || opener == .openBrace,
                first.isLetter || first == .underscore || first == .dollar || first == .closeParen
            else { continue }
            let closer: UInt8 = opener == .openParen ? .closeParen : .closeBrace
            var nesting = 0
            let end = (start + 1..<text.count).first { index in
                if text[index] == opener {
                    nesting += 1
                }
                if text[index] == closer {
                    nesting -= 1
                }
                return nesting == 0
            }
            return end.map { start..<$0 + 1 }
        }
        return nil
    }

    mutating func value(of name: ByteString) -> ByteString? {
        if name.isEmpty {
            return .empty
        }
        if let value = known[name] {
            return value
        }
        guard let values = settings.assignments[name] else { return nil }
        known.updateValue(nil, forKey: name)
        var value: ByteString = .empty
        for assigned in values {
            value = expand(assigned, inheriting: (name, value)).trimmed
        }
        known[name] = value
        return value
    }

    /// In a setting's own value, its name means what it inherits.
    mutating func expand(_ text: ByteString, inheriting parent: (name: ByteString, value: ByteString)?) -> ByteString {
        guard depth < Self.depthLimit else { return text }
        depth += 1
        defer { depth -= 1 }
        var splices: [Splice] = []
        var length = text.count
        var offset = 0
        while let range = Self.reference(in: text, from: offset) {
            offset = range.upperBound
            let isBare = text[range.lowerBound + 1].isUppercase
            let body = isBare ? range.dropFirst() : range.dropFirst(2).dropLast()
            let inner = expand(text.slice(body), inheriting: parent)
            let parts = inner.components(separatedBy: .colon)
            let isInherited = parts[0] == "inherited" || parts[0] == parent?.name
            let plain = isInherited ? parent?.value : value(of: parts[0])
            guard let value = parts.dropFirst().reduce(plain, Self.applying) else { continue }
            length += value.count
            guard length <= Self.lengthLimit else { return text }
            splices.append(Splice(range, value))
        }
        if splices.isEmpty {
            return text
        }
        return text.applying(splices)
    }

    /// Nil for an operator that is not known.
    private static func applying(to value: ByteString?, operator name: ByteString) -> ByteString? {
        let fallback: ByteString = "default="
        if name.hasPrefix(fallback) {
            if let value, !value.isEmpty {
                return value
            }
            return name.slice(from: fallback.count)
        }
        guard let value else { return nil }
        switch name {
        case "lower": return value.lowercased
        case "upper": return ByteString(value.string.uppercased())
        case "identifier", "c99extidentifier":
            return ByteString(value.map { $0.isAlphanumeric || $0 >= 0x80 ? $0 : .underscore })
        case "rfc1034identifier": return ByteString(value.map { $0.isAlphanumeric || $0 == .dot ? $0 : .minus })
        default: return nil
        }
    }
}
