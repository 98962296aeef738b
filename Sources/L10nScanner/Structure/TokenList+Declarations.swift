/// The parts of a declaration, as far as its tokens alone tell.
extension TokenList {
    /// The attributes and modifiers before a declaration's keyword.
    struct Preamble {
        var start: Int
        var isStatic: Bool = false
        var isPrivate: Bool = false
        var isPublic: Bool = false
        var isPropertyWrapper: Bool = false
    }

    /// The token before `end`, or the one before its parentheses, as in `private(set)` and `#Preview("A")`.
    @inline(__always)
    func nameBeforeArguments(endingBefore end: Int) -> Int {
        let start: Int = groupStart(endingAt: end - 1)
        return self[start].kind == .openParen ? start - 1 : end - 1
    }

    func preamble(before keyword: Int) -> Preamble {
        var preamble = Preamble(start: keyword)
        while true {
            let name: Int = nameBeforeArguments(endingBefore: preamble.start)
            let hasArguments: Bool = name < preamble.start - 1
            let word: Keyword = self[name].keyword
            if self[name].kind == .name, self[name - 1].kind == .at {
                preamble.isPropertyWrapper = preamble.isPropertyWrapper || spells(name, "propertyWrapper")
                preamble.start = name - 1
            } else if word.isModifier || word == .class, self[name - 1].kind != .equals {
                preamble.isStatic = preamble.isStatic || word == .static || word == .class
                preamble.isPrivate = preamble.isPrivate || (!hasArguments && (word == .private || word == .fileprivate))
                preamble.isPublic = preamble.isPublic || word == .public || word == .open
                preamble.start = name
            } else {
                return preamble
            }
        }
    }

    /// Without a leading `return`.
    func body(in range: Range<Int>) -> Range<Int> {
        guard let brace = first(.openBrace, in: range) else { return 0..<0 }
        let inside: Range<Int> = self.inside(brace)
        return self[inside.lowerBound].keyword == .return ? inside.dropFirst() : inside
    }

    /// The last name of the type that starts at `index`: `LocalizationValue` for `String.LocalizationValue?`.
    func typeName(at index: Int) -> String { typeToken(at: index).map(name) ?? "" }

    func typeToken(at index: Int) -> Int? {
        let start: Int = self[index].kind == .at ? index + 2 : index
        return self[start].kind == .name ? chainEnd(from: start) - 1 : nil
    }

    /// Whether a literal of the type that starts at `index` is a key.
    @inline(__always)
    func isLocalizedType(at index: Int) -> Bool {
        // Most types are one short name.
        let isShort: Bool = self[index].kind == .name && self[index].range.count < 17 && self[index &+ 1].kind != .dot
        return !isShort && index >= 0 && spellsLocalizedType(at: index)
    }

    private func spellsLocalizedType(at index: Int) -> Bool {
        guard let name = typeToken(at: self[index].kind == .openBracket ? index + 1 : index) else { return false }
        return source[Int(self[name].start)] == UInt8(ascii: "L")
            && (spells(name, "LocalizedStringKey") || spells(name, "LocalizedStringResource")
                || spells(name, "LocalizationValue"))
    }
}
