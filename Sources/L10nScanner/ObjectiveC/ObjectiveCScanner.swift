import L10nModel
import L10nText

/// What one file of Objective-C or C says by itself. Its lookups need the other files' macros, so they are read later.
package enum ObjectiveCScanner {
    package static func scan(_ text: ByteString, path: String) -> SourceFacts {
        var facts = literals(in: text, path: path)
        facts.objectiveC.mayLookUp = text.includes("ocalized")
        // Plain C may be huge, and has none of what follows.
        guard facts.objectiveC.mayLookUp || text.includes("@\"") || text.includes("@implementation") else {
            return facts
        }
        let file = ObjectiveCFile(text)
        facts.problem = file.failure.map { Problem($0, in: path) }
        facts.debugLines = DebugLines.all(in: text)
        for index in file.indices {
            if let name = file.constantName(givenLiteral: index), !file.isPrivate(definedAt: name, path: path) {
                facts.objectiveC.constants.append((file.spelling(name).detached, file.spelling(index).objectiveCValue))
            }
            // A category's class is in another file.
            if file.isMark(.at, at: index), file.isWord("implementation", at: index + 1),
                !file.isMark(.openParen, at: index + 3)
            {
                facts.objectiveC.classes.append(file.spelling(index + 2).detached)
            }
        }
        let isController = facts.objectiveC.classes.contains { $0.hasSuffix("ViewController") }
        facts.displayedTexts = ObjectiveCDisplayedTexts.all(in: file, isController: isController)
        return facts
    }

    private static func literals(in text: ByteString, path: String) -> SourceFacts {
        var lexer = ObjectiveCLexer(text)
        var lines = LineCounter(text)
        var strings: [(text: ByteString, position: Position)] = []
        while let token = lexer.next() {
            guard token.kind == .string else { continue }
            let range = token.span.range
            strings.append((text.slice(range).objectiveCValue, lines.position(at: range.lowerBound)))
        }
        var facts = ForeignScanner.facts(from: strings, path: path, kind: .objectiveC)
        var commandLines = LineCounter(text)
        facts.size = text.count
        facts.suppressions = SuppressionComments.suppressions(
            from: lexer.commands.map {
                (text.slice($0..<text.lineEnd(at: $0)), Int(commandLines.position(at: $0).line))
            })
        return facts
    }
}
