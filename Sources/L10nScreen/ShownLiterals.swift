import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Finds hard-coded text. It opens files, so it runs only for those who ask.
package struct ShownLiterals: Sendable {
    /// The system shows these of a `LocalizedError`.
    package static let errorTexts: Set<String> = ["errorDescription", "failureReason", "recoverySuggestion"]
    /// Calls that are none of the app's, and still hand a string on.
    private static let passingCallees: NameHashes = NameHashes(
        of: ["init", "Self", "String", "append", "ForEach", "NSAttributedString", "NSMutableAttributedString"])

    private static let textLabels: NameHashes = NameHashes(of: ScreenWalk.textLabels)
    private static let periods: [ByteString] = ["/hour", "/night", "/day", "/week", "/mo", "/month", "/yr", "/year"]

    private static let consonants: ByteString = "bcdfghjklmnpqrstvwxz"

    private let project: Project
    private let usage: Usage
    private let prose: Prose
    private let names: ProductNames

    package init(_ project: Project, usage: Usage, names: ProductNames? = nil) {
        self.project = project
        self.usage = usage
        prose = Prose(project)
        self.names = names ?? ProductNames(project)
    }

    /// The type of the interpolated value in `range`, if it is known and has a placeholder.
    package func typeName(in range: Range<Int>, ofFile file: Int) -> String? {
        usage.code.update { $0.typeName(in: range, ofFile: file) }
    }

    /// Those that stand right in a view, whether or not a table has their text.
    package func direct(inFile number: Int) -> [ShownLiteral] {
        let file = project.sources[number]
        guard file.kind == .swift else { return [] }
        let keys = usage.lookups[number].filter { $0.isView }.compactMap { lookup in
            lookup.literalRange.map { range in
                let call = LookupCall(file: number, lookup: lookup)
                return ShownLiteral(
                    file: number, range: range, location: file.location(lookup.position), text: lookup.key,
                    kind: .view(call))
            }
        }
        let strings = file.displayedTexts.filter { !usage.claimedLiterals[number].contains($0.position) }.map {
            ShownLiteral(
                file: number, range: $0.range, location: file.location($0.position), text: $0.text, kind: .plainString)
        }
        return keys + strings
    }

    /// The plain strings in views that a table has as a key, which is of no use to them.
    package func keysShownAsTheyAre(inFile number: Int) -> [ShownLiteral] {
        let file = project.sources[number]
        let keys = file.displayedTexts.filter { !usage.claimedLiterals[number].contains($0.position) && isKey($0.text) }
        guard !keys.isEmpty, !SampleData.isIn(file.path) else { return [] }
        let visible = usage.code.update { code in
            keys.filter { code.program.syntax(ofSource: number)?.string(at: $0.position).map(code.isInvisible) != true }
        }
        return visible.map {
            ShownLiteral(
                file: number, range: $0.range, location: file.location($0.position), text: $0.text, kind: .plainString,
                mayBeName: !$0.text.isIdentifier && mayBeName($0.text, isHeldAsName: false))
        }
    }

    /// Those that get there through the app's own views, variables and functions, whether or not a table has them.
    package func indirect(in files: [Int]) -> [ShownLiteral] {
        let declared = usage.code.update { $0.program.declaredNames }
        let suspects = files.batchedMap { (file: $0, literals: texts(inFile: $0, declared: declared)) }
            .filter { !$0.literals.isEmpty }
        return usage.code.update { code in
            code.program.prepare(sources: suspects.map(\.file))
            let walk = ScreenWalk(code, usage: usage)
            return suspects.flatMap { file, literals -> [ShownLiteral] in
                guard let tree = code.program.syntax(ofSource: file) else { return [] }
                let nodes = literals.map(\.position).uniqued().compactMap(tree.string(at:))
                return nodes.compactMap { shownLiteral($0, inFile: file, walk: walk, code: code) }
            }
        }
    }

    /// The literals with words on a line that are plain strings, whether or not they can be followed to the screen.
    package func strings(onLine line: Int, ofFile number: Int) -> [ShownLiteral] {
        let file = project.sources[number]
        let positions = file.literals.map(\.position).filter {
            $0.line == line && !usage.claimedLiterals[number].contains($0)
        }
        let lookups = Set(usage.lookups[number].map { $0.position })
        return usage.code.update { code in
            let literals = positions.uniqued().filter { !lookups.contains($0) }.compactMap {
                code.program.syntax(ofSource: number)?.string(at: $0)
            }
            return literals.compactMap { literal in
                guard let text = literal.stringValue, text.hasWords, code.takesAnyString(inPlaceOf: literal) else {
                    return nil
                }
                return ShownLiteral(
                    file: number, range: literal.range, location: file.location(literal.position), text: text,
                    kind: .plainString)
            }
        }
    }

    /// Literals that are keys by their type, and that no table has.
    package func typed(inFile number: Int) -> [ShownLiteral] {
        usage.lookups[number].compactMap { lookup in
            guard lookup.table == .assumed,
                lookup.isCertain,
                lookup.member == nil,
                let range = lookup.literalRange,
                !lookup.isInPreview,
                isText(lookup.key),
                !usage.hasEntry(for: lookup.key)
            else { return nil }
            let type = lookup.literalType ?? converter(ofLiteralIn: range, file: number)
            return ShownLiteral(
                file: number, range: range, location: project.sources[number].location(lookup.position),
                text: lookup.key, kind: .typed(type))
        }
    }

    /// The `LocalizedStringKey` of `LocalizedStringKey("…")`.
    private func converter(ofLiteralIn range: Range<Int>, file: Int) -> String {
        usage.code.update { $0.program.syntax(ofSource: file)?.node(spanning: range)?.parent?.takingCall?.calleeName }
            ?? ""
    }

    /// The literals with words that are no lookup's, and stand in no view.
    private func texts(inFile number: Int, declared: HashFilter) -> [Literal] {
        let file = project.sources[number]
        guard file.kind == .swift, !file.isTest, !file.isGenerated else { return [] }
        var text = ByteString(file.pool.bytes)
        let found = file.literals.filter { literal in
            guard !literal.isInPreview, Self.mayBeHandedOn(literal, declared: declared) else { return false }
            text.move(to: literal.text.range)
            return isText(text) || isKey(text)
        }
        guard !found.isEmpty, !SampleData.isIn(file.path) else { return [] }
        let known = Set(usage.lookups[number].map { $0.position } + file.displayedTexts.map(\.position))
        return found.filter { !known.contains($0.position) }
    }

    /// A call that the app does not declare ends the walk, and the scanner has those that show their text.
    private static func mayBeHandedOn(_ literal: Literal, declared: HashFilter) -> Bool {
        literal.callee == 0 || passingCallees.contains(literal.callee) || declared.mayContain(literal.callee)
            || textLabels.contains(literal.taker)
    }

    private func shownLiteral(_ literal: SyntaxNode, inFile file: Int, walk: ScreenWalk, code: ProjectCode)
        -> ShownLiteral?
    {
        guard let text = literal.stringValue, isText(text) || isKey(text), isFirstOfItsSum(literal) else { return nil }
        // `"Open \("Maps")"` is a way to keep a name from translators.
        guard literal.parent?.parent?.role != .interpolation else { return nil }
        let isInDebugCode = project.sources[file].isOnlyInDebugBuilds(line: Int(literal.position.line))
        guard !isInDebugCode, !SampleData.holds(literal) else { return nil }
        let uses = walk.uses(of: literal)
        let isPlain = uses.localizedType == nil
        let mayBeShown = uses.isShown || uses.describesError || (uses.mayBeShown && text.wordCount > 1)
        guard isPlain ? mayBeShown : !usage.hasEntry(for: text), !code.isInvisible(literal) else { return nil }
        // A key that is only for a lookup is `undefined-key`'s to judge.
        guard !uses.isLookedUp || (isPlain && uses.isShown && isKey(text)) else { return nil }
        var shown = ShownLiteral(
            file: file, range: literal.range, location: project.sources[file].location(literal.position), text: text,
            kind: uses.localizedType.map(ShownLiteral.Kind.typed) ?? .plainString)
        shown.otherUse = uses.otherUse.flatMap(code.location)
        shown.mayBeName = isPlain && !text.isIdentifier && mayBeName(text, isHeldAsName: uses.isName)
        let isAppended = literal.appendedTo.map { code.program.isString(code.program.type(of: $0)) } == true
        shown.isPiece = isAppended && (text.last == .space || !text.trimmed[0].isUppercase)
        let isRawValue = literal.parent?.kind == .enumCase
        if isRawValue || uses.isLookedUp {
            guard let display = uses.shownAt.flatMap(code.location) else { return nil }
            shown.unfitDisplay = display
        }
        // A property of a type that serves many purposes may show the texts of other instances only.
        let isShownFarAway = uses.isLookedUp && !isRawValue && uses.shownAt?.tree !== literal.tree
        shown.isGuess =
            shown.mayBeName || (uses.otherUse != nil && !isRawValue) || (isPlain && !uses.isShown) || isShownFarAway
            || standsInForRawValue(literal)
        return shown
    }

    /// The `"Free"` of `plan?.rawValue ?? "Free"` is one more of those names.
    private func standsInForRawValue(_ literal: SyntaxNode) -> Bool {
        guard literal.role == .right, literal.parent?.name == "??" else { return false }
        return literal.parent?[.left]?.nodes(named: "rawValue").isEmpty == false
    }

    private func isText(_ text: ByteString) -> Bool {
        Self.mayBeText(text) && prose.contains(text)
    }

    /// Whether a table has it, and someone would look it up: a text, or a name of several words.
    private func isKey(_ text: ByteString) -> Bool {
        guard text.count > 1, usage.hasEntry(for: text), !text.isAddress else { return false }
        let entries = usage.entries(for: text).filter { project[$0].shouldTranslate }
        guard !isText(text) else { return !entries.isEmpty }
        return text.isCompoundName
            && entries.contains {
                project[$0][project.tables[$0.table].sourceLanguage]?.first.map { $0.text != text } == true
            }
    }

    /// Several words, one that is spelled as a title is, a script without capitals, or a price per month.
    private static func mayBeText(_ text: ByteString) -> Bool {
        if !text.isASCII,
            text.scripts.count > 1 || periods.contains(where: { text.hasSuffix(ByteString([.hole]) + $0) })
        {
            return !text.isAddress
        }
        guard text.includes(byte: .space) || isCapitalizedWord(text) else { return false }
        return text.contains(where: \.isLowercase) && !text.isIdentifier && !text.hasPrefix("DEBUG")
    }

    private static func isCapitalizedWord(_ text: ByteString) -> Bool {
        // Without a vowel it is a symbol, such as `Kz` or `Hz`.
        guard text[0].isUppercase, text.lowercased.contains(where: { !consonants.contains($0) }) else { return false }
        return !text.dropFirst().contains { $0.isUppercase || $0.isDigit || $0 == .underscore || $0 == .slash }
    }

    private func mayBeName(_ text: ByteString, isHeldAsName: Bool) -> Bool {
        let isTitle = !text.components(separatedBy: .space).contains { $0[0].isLowercase }
        let translations = usage.entries(for: text).flatMap { id in
            project[id].localizations.filter { $0.hasText && $0.language != project.tables[id.table].sourceLanguage }
        }
        // Where a table has the text, its translators know best.
        guard translations.count < 3 else {
            return Share.half.isReached(by: translations.count { $0.plain?.text == text }, of: translations.count)
        }
        return (isHeldAsName && isTitle && !names.isPlainWord(text)) || names.mayBeName(text)
    }

    /// A sum is one text, and is reported once.
    private func isFirstOfItsSum(_ literal: SyntaxNode) -> Bool {
        var operand = literal
        while operand.role == .left, let sum = operand.parent, sum.name == "+" {
            operand = sum
        }
        guard operand.role == .right, operand.parent?.name == "+" else { return true }
        var earlier = operand.parent?[.left]
        while let part = earlier {
            let isSum = part.kind == .binary && part.name == "+"
            if (isSum ? part[.right] : part)?.stringValue.map(isText) == true {
                return false
            }
            earlier = isSum ? part[.left] : nil
        }
        return true
    }
}

extension ProjectCode {
    /// False for a raw value, a pattern, an attribute, and a literal of another type or of one that cannot be told.
    fileprivate func takesAnyString(inPlaceOf literal: SyntaxNode) -> Bool {
        guard literal.parent?.kind != .enumCase, literal.role != .pattern,
            !literal.ancestors.contains(where: { $0.kind == .attribute })
        else { return false }
        let expected = program.expectedType(at: literal).withoutOptionals
        return program.isString(expected) || (expected == .unknown && literal.parent?.takingCall == nil)
    }
}
