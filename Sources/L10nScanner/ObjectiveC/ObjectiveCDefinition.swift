import L10nText

/// The macro, function or method around a place.
struct ObjectiveCDefinition {
    enum Form {
        case macro, function, method
    }

    let form: Form
    /// The token of its name, or of its selector's first part.
    let nameIndex: Int
    /// A method's is its whole selector.
    let name: ByteString
    /// In the order of a call's arguments, so a method has `self` first.
    let parameters: [ByteString]
    let body: Range<Int>
}

extension ObjectiveCFile {
    /// How many tokens a method's header may have.
    private static let headerLimit: Int = 200

    func definition(around index: Int) -> ObjectiveCDefinition? {
        brackets(around: index).lazy.compactMap { opener -> ObjectiveCDefinition? in
            guard let body = self.contents(of: opener) else { return nil }
            if self.kind(opener) == .define {
                return self.macro(body)
            }
            guard self.isMark(.openBrace, at: opener) else { return nil }
            return self.method(before: opener, body: body) ?? self.function(before: opener, body: body)
        }.first
    }

    private func macro(_ inside: Range<Int>) -> ObjectiveCDefinition {
        let name = inside.lowerBound
        // After a space, a parenthesis is part of the body.
        let hasList = isMark(.openParen, at: name + 1) && offset(name + 1) == offset(name) + spelling(name).count
        let list = hasList ? contents(of: name + 1) : nil
        return ObjectiveCDefinition(
            form: .macro, nameIndex: name, name: spelling(name), parameters: list.map(parameterNames) ?? [],
            body: inside)
    }

    private func parameterNames(in list: Range<Int>) -> [ByteString] {
        items(in: list).map { $0.last.map(spelling) ?? .empty }
    }

    private func function(before opener: Int, body: Range<Int>) -> ObjectiveCDefinition? {
        guard isMark(.closeParen, at: opener - 1), let start = partner(opener - 1), kind(start - 1) == .name else {
            return nil
        }
        let hasResult = isMark(.star, at: start - 2) || kind(start - 2) == .name
        guard hasResult, spelling(start - 2) != "else" else { return nil }
        let parameters = parameterNames(in: start + 1..<opener - 1)
        return ObjectiveCDefinition(
            form: .function, nameIndex: start - 1, name: spelling(start - 1), parameters: parameters, body: body)
    }

    private func method(before opener: Int, body: Range<Int>) -> ObjectiveCDefinition? {
        let earlier = (max(0, opener - Self.headerLimit)..<opener).reversed()
        let start = earlier.first { index in
            isMark(.closeBrace, at: index) || isMark(.openBrace, at: index) || isMark(.minus, at: index)
                || isMark(.plus, at: index)
        }
        guard let start, parent(start) == nil, isMark(.openParen, at: start + 1), let result = partner(start + 1),
            result < opener
        else { return nil }
        let words = outermost(in: result + 1..<opener).filter { kind($0) == .name || isMark(.colon, at: $0) }
        let colons = words.indices.filter { isMark(.colon, at: words[$0]) && $0 > 0 && $0 + 1 < words.count }
        let selector = colons.map { spelling(words[$0 - 1]) + ":" }.joined(by: .empty)
        return ObjectiveCDefinition(
            form: .method, nameIndex: result + 1, name: colons.isEmpty ? spelling(result + 1) : selector,
            parameters: ["self"] + colons.map { spelling(words[$0 + 1]) }, body: body)
    }
}
