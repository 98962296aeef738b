import L10nText

/// What one file does with its names: which are string constants, and what happens to a parameter.
final class ObjectiveCVariables {
    /// What a body does with one of its parameters.
    struct Treatment {
        /// Whether it gets another value, or a local hides it.
        var isReplaced: Bool = false
        /// Whether some call takes it that is no lookup, comparison or log.
        var hasOtherJob: Bool = false
    }

    private struct Parameter: Hashable {
        let name: ByteString
        let body: Range<Int>
    }

    private static let harmlessCalls: [ByteString] = [
        "if", "return", "isEqual", "length", "NSLog", "NSAssert", "NSParameterAssert",
    ]

    private let file: ObjectiveCFile
    private let names: ObjectiveCNames
    private lazy var places: [ByteString: [Int]] = Dictionary(
        grouping: file.indices.filter { file.kind($0) == .name }, by: file.spelling)
    private var constants: [ByteString: ByteString?] = [:]
    private var treatments: [Parameter: Treatment] = [:]

    init(_ file: ObjectiveCFile, names: ObjectiveCNames) {
        self.file = file
        self.names = names
    }

    /// The file's own constant, or else another file's. Nil if the file has any other variable of the name.
    func constant(named name: ByteString) -> ByteString? {
        if let known = constants[name] {
            return known
        }
        let values = (places[name] ?? []).filter(isDefined).map { index -> ByteString? in
            let literal = file.isMark(.equals, at: index + 1) ? index + 2 : index + 1
            return file.constantName(givenLiteral: literal) == index ? file.spelling(literal).objectiveCValue : nil
        }
        let value = values.isEmpty ? names.constant(named: name) : Set(values).count == 1 ? values[0] : nil
        constants[name] = .some(value)
        return value
    }

    func treatment(of name: ByteString, in definition: ObjectiveCDefinition) -> Treatment {
        let parameter = Parameter(name: name, body: definition.body)
        if let known = treatments[parameter] {
            return known
        }
        let uses = (places[name] ?? []).suffix(fromFirst: { $0 >= definition.body.lowerBound }).prefix(
            while: definition.body.contains)
        let treatment = Treatment(
            isReplaced: uses.contains(where: isGivenValue), hasOtherJob: uses.contains(where: isPassedOn))
        treatments[parameter] = treatment
        return treatment
    }

    private func isGivenValue(_ index: Int) -> Bool {
        let isAssigned = file.isMark(.equals, at: index + 1) && !file.isMark(.equals, at: index + 2)
        let isInLoop = file.isWord("in", at: index + 1) && !file.isMark(.colon, at: index + 2)
        // A block's own parameter.
        let isDeclared = file.isMark(.star, at: index - 1) && file.kind(index - 2) == .name
        return !file.isMark(.dot, at: index - 1) && (isAssigned || isInLoop || isDeclared)
    }

    /// A declaration with `extern` defines nothing, and a method's parameter follows its type in parentheses.
    private func isDefined(_ index: Int) -> Bool {
        let isParameter = file.isMark(.closeParen, at: index - 1) && file.parent(index) == nil
        return file.kind(index - 1) == .define || isParameter
            || (isGivenValue(index) && !file.isMark(.semicolon, at: index + 1))
    }

    private func isPassedOn(_ index: Int) -> Bool {
        if file.isMark(.equals, at: index - 1) {
            return !file.isMark(.equals, at: index - 2) && !file.isMark(.exclamation, at: index - 2)
        }
        // Plain parentheses are passed over.
        let bracket = file.brackets(around: index).first {
            !file.isMark(.openParen, at: $0) || file.kind($0 - 1) == .name
        }
        guard let bracket, file.kind(bracket) != .define, file.kind(bracket - 2) != .define else { return false }
        guard !file.isMark(.openBrace, at: bracket) else { return file.isMark(.at, at: bracket - 1) }
        let callee = file.isMark(.openParen, at: bracket) ? bracket - 1 : file.message(openedAt: bracket)?.callee
        guard let word = callee.map(file.spelling) else { return true }
        let buildsKey = word == "stringWithFormat" || word == "stringByAppendingString"
        return !buildsKey && !names.mayLookUp(word) && !Self.harmlessCalls.contains(where: word.hasPrefix)
    }
}

extension ObjectiveCFile {
    /// The name in `#define NAME @"…"` or in `NSString *const Name = @"…";`.
    func constantName(givenLiteral literal: Int) -> Int? {
        guard kind(literal) == .string else { return nil }
        if kind(literal - 2) == .define, kind(literal + 1) == .endOfDefine {
            return literal - 1
        }
        let isConstant = isWord("const", at: literal - 3) && isMark(.equals, at: literal - 1)
        return isConstant && parent(literal) == nil && isMark(.semicolon, at: literal + 1) ? literal - 2 : nil
    }

    /// Whether other files cannot see the macro, function or constant whose name is defined here.
    func isPrivate(definedAt name: Int, path: String) -> Bool {
        guard !path.fileExtension.hasPrefix("h"), path.fileExtension != "pch" else { return false }
        let words = (max(0, name - 6)..<name).reversed().prefix { kind($0) == .name || isMark(.star, at: $0) }
        return kind(name - 1) == .define || words.contains { isWord("static", at: $0) }
    }
}
