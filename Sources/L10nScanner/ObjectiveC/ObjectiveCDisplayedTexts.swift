import L10nModel
import L10nText

/// Literals that Objective-C gives to a control. The stand-ins name each API as Swift does.
enum ObjectiveCDisplayedTexts {
    /// How many tokens back a local's declaration is looked for.
    private static let localReach: Int = 400

    static func all(in file: ObjectiveCFile, isController: Bool) -> [DisplayedText] {
        var shown: [Range<Int>] = []
        for index in file.indices {
            if let value = assignedValue(at: index, in: file, isController: isController) {
                shown.append(value)
            } else if file.isMark(.openBracket, at: index), let message = file.message(openedAt: index) {
                shown += values(shownBy: message, in: file, isController: isController)
            }
        }
        let values = shown.flatMap(file.alternatives).flatMap { self.values(ofLocal: $0, in: file) ?? [$0] }
        return values.uniqued().compactMap { option in
            let format = file.message(in: option).flatMap { $0.name == "stringWithFormat:" ? $0[1] : nil }
            guard let literal = file.only(.string, in: format ?? option) else { return nil }
            let text = file.spelling(literal).objectiveCValue
            guard text.hasWords, text.firstInvalidUTF8 == nil, !file.isDisabled(literal) else { return nil }
            return DisplayedText(
                text: text, position: file.position(literal), range: file.range(of: literal..<literal + 1))
        }
    }

    /// For the `=` in `label.text = …;`.
    private static func assignedValue(at equals: Int, in file: ObjectiveCFile, isController: Bool) -> Range<Int>? {
        guard file.isMark(.equals, at: equals), !file.isMark(.equals, at: equals + 1),
            file.isMark(.dot, at: equals - 2),
            shows(property: file.spelling(equals - 1), on: file.spelling(equals - 3), isController: isController)
        else { return nil }
        return value(after: equals, in: file)
    }

    /// What the lines before it give a local string. Nil unless the value is one, and is only assigned and shown.
    private static func values(ofLocal value: Range<Int>, in file: ObjectiveCFile) -> [Range<Int>]? {
        guard let use = file.only(.name, in: value),
            let body = file.brackets(around: use).reduce(nil, { $1 }), file.isMark(.openBrace, at: body)
        else { return nil }
        let name = file.spelling(use)
        let earlier = (max(body, use - localReach)..<use).filter { file.kind($0) == .name && file.spelling($0) == name }
        guard let declared = earlier.lastIndex(where: { file.isWord("NSString", at: $0 - 2) }) else { return nil }
        let places = earlier[declared...]
        // A string that is handed to a function may be a key.
        guard !places.contains(where: { file.isMark(.openParen, at: $0 - 1) }) else { return nil }
        let assignments = places.filter { file.isMark(.equals, at: $0 + 1) && !file.isMark(.equals, at: $0 + 2) }
        return assignments.flatMap { file.alternatives(of: self.value(after: $0 + 1, in: file)) }
    }

    private static func value(after equals: Int, in file: ObjectiveCFile) -> Range<Int> {
        var end = equals + 1
        while file.kind(end) != nil, !file.isMark(.semicolon, at: end), !file.isMark(.equals, at: end) {
            end = max(end, file.partner(end) ?? end) + 1
        }
        return equals + 1..<end
    }

    private static func shows(property: ByteString, on receiver: ByteString, isController: Bool) -> Bool {
        guard let kind = Vocabulary.shared.entry(named: property)?.displayedProperty else { return false }
        guard kind == .onViews else { return true }
        return receiver == "self" ? isController && property == "title" : DisplayedTexts.isViewName(receiver.string)
    }

    private static func values(shownBy message: ObjectiveCCall, in file: ObjectiveCFile, isController: Bool) -> [Range<
        Int
    >] {
        guard message.arguments.count > 1 else { return [] }
        let parts = message.selectorParts
        let receiver = message.arguments[0].filter { file.kind($0) == .name }.map(file.spelling)
        if parts.count == 1, parts[0].hasPrefix("set") {
            let property = lowercasingFirst(parts[0].slice(from: 3))
            if shows(property: property, on: receiver.last ?? .empty, isController: isController) {
                return [message.arguments[1]]
            }
        }
        // Swift splits `addButtonWithTitle:` at its `With`, and makes an initializer of `actionWithTitle:`.
        let split = parts[0].find("With") ?? parts[0].count
        let rest = parts[0].slice(from: split)
        let ofMethod = Vocabulary.shared.entry(named: parts[0].slice(0..<split))?.displayedArguments
        let ofClass = receiver.first.flatMap { Vocabulary.shared.entry(named: $0)?.displayedArguments }
        let isInitializer = ofClass != nil && receiver.first?.first?.isUppercase == true
        let labels = (isInitializer ? ofClass : ofMethod) ?? []
        let firstLabels = isInitializer ? [lowercasingFirst(rest.slice(from: 4)), parts[0]] : [lowercasingFirst(rest)]
        return parts.indices.filter { place in
            (place == 0 ? firstLabels : [parts[place]]).contains { labels.contains($0.string) }
        }.compactMap { message[$0 + 1] }
    }

    private static func lowercasingFirst(_ word: ByteString) -> ByteString {
        word.slice(0..<1).lowercased + word.slice(from: 1)
    }
}
