import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// What code does with a localized text that is right only in English.
package enum EnglishHabits {
    package typealias Place = (entry: EntryID, location: Location)

    private static let pluralEndings: Set<Set<ByteString>> = [["", "s"], ["", "es"], ["y", "ies"]]
    private static let testsForOne: [ByteString] = ["== 1", "!= 1", "> 1", "<= 1", ">= 2", "< 2", "case 1"]
    private static let uppercased: UInt32 = Name.hash(of: "uppercased")

    /// Where one of the entries is filled in with `count == 1 ? "" : "s"`.
    package static func pluralEndings(in ids: [EntryID], usage: Usage) -> [Place] {
        guard !ids.isEmpty else { return [] }
        return usage.code.update { code in
            let values = TextValues(code, usage: usage)
            return ids.compactMap { id in
                let parts = values.nodes(of: id).flatMap(\.descendants)
                let ending = parts.first {
                    isPluralEnding($0) || origins(ofLocal: $0, in: code).contains(where: isPluralEnding)
                }
                return ending.flatMap(code.location).map { (id, $0) }
            }
        }
    }

    /// Where one of the entries is filled in with a collection's `count`, and no code around it minds a count of one.
    package static func unguardedCounts(in ids: [EntryID], usage: Usage) -> [Place] {
        guard !ids.isEmpty else { return [] }
        return usage.code.update { code in
            let values = TextValues(code, usage: usage)
            return ids.compactMap { id in
                let texts = values.nodes(of: id).map { text in
                    text.parent?.takingCall.flatMap { $0.calleeName == "String" ? $0 : nil } ?? text
                }
                let count = texts.flatMap { $0.nodes(named: "count") }.first { count in
                    count.kind == .member && count.call == nil && !mindsOne(around: count)
                }
                return count.flatMap(code.location).map { (id, $0) }
            }
        }
    }

    /// Where a text is compared with a literal that spells its source text.
    package static func comparisons(in files: [Int], usage: Usage, sourceTexts: Set<ByteString>) -> [Place] {
        usage.code.update { code in
            let values = TextValues(code, usage: usage)
            return files.flatMap { number -> [Place] in
                let file = code.project.sources[number]
                let suspects = file.comparedLiterals.filter { sourceTexts.contains(file.text($0.text)) }
                guard !suspects.isEmpty, let tree = code.program.syntax(ofSource: number) else { return [] }
                return suspects.compactMap { tree.string(at: $0.position) }.compactMap { literal in
                    let origins = value(comparedWith: literal).map(values.entries(reaching:)) ?? []
                    let entry = origins.first { values.sourceText(of: $0) == literal.stringValue }
                    return entry.map { ($0, file.location(literal.position)) }
                }
            }
        }
    }

    /// Where `uppercased()` is called on a text, and the result goes on screen.
    package static func capitals(in files: [Int], usage: Usage) -> [Place] {
        usage.code.update { code in
            let values = TextValues(code, usage: usage)
            let walk = ScreenWalk(code, usage: usage)
            let suspects = files.filter { code.project.sources[$0].nameFilter.mayContain(uppercased) }
            let members = suspects.compactMap(code.program.syntax).flatMap { $0.nodes(named: "uppercased") }
            return members.flatMap { member -> [Place] in
                guard let call = member.call, call.argumentList.isEmpty, let text = member[.base],
                    let location = code.location(of: text), walk.uses(of: call).isShown
                else { return [] }
                return values.entries(reaching: text).map { ($0, location) }
            }
        }
    }

    /// The interpolated integers that are named as a year, a port or an id.
    package static func labelNumbers(in files: [Int], usage: Usage) -> [(code: ByteString, location: Location)] {
        usage.code.update { code in
            files.flatMap { number in
                let lookups = usage.lookups[number].filter {
                    $0.form == .interpolated && $0.isCertain && !$0.isInPreview && $0.calledWrapper == nil
                        && ($0.typedKey?.includes("%@") != true || $0.typedKey?.includes("%l") == true)
                }
                let literals = lookups.compactMap { lookup in
                    lookup.literalRange.flatMap { code.program.syntax(ofSource: number)?.node(spanning: $0) }
                }
                let holes = literals.flatMap { $0.children(.interpolation) }.filter { $0.items.count == 1 }
                return holes.compactMap { hole -> (ByteString, Location)? in
                    guard let value = hole[.item]?[.value], isLabel(value.name),
                        code.program.interpolatedType(of: value)?.contains("Int") == true
                    else { return nil }
                    return (value.text, code.project.sources[number].location(value.position))
                }
            }
        }
    }

    private static func mindsOne(around count: SyntaxNode) -> Bool {
        let scope = count.ancestors.first { $0.kind == .function || ($0.kind == .binding && $0[.body] != nil) }
        let code = (scope ?? count).text
        // A threshold keeps the count itself large, though not what is left above it.
        let hasThreshold = count.parent?.kind != .binary && code.includes(count.text + " > ") && !code.includes(" > 0")
        return hasThreshold || testsForOne.contains(where: code.includes)
    }

    /// Whether a number of this name counts nothing.
    package static func isLabel(_ name: String) -> Bool {
        ["id", "port", "year", "pid"].contains(name) || ["ID", "Id", "Port", "Year"].contains(where: name.hasSuffix)
    }

    private static func isPluralEnding(_ node: SyntaxNode) -> Bool {
        node.kind == .ternary
            && pluralEndings.contains(Set([node[.left], node[.right]].compactMap { $0?.stringValue }))
    }

    private static func origins(ofLocal node: SyntaxNode, in code: ProjectCode) -> [SyntaxNode] {
        guard node.kind == .name else { return [] }
        return code.program.referents(of: node).declarations.filter(\.isLocal).compactMap { $0.binding?[.value]?.core }
    }

    static func value(comparedWith literal: SyntaxNode) -> SyntaxNode? {
        guard let outer = literal.parent else { return nil }
        if outer.kind == .switchCase, literal.role == .pattern {
            return outer.parent?.parent?[.value]
        }
        guard outer.kind == .binary, outer.name == "==" || outer.name == "!=" else { return nil }
        return outer[literal.role == .left ? .right : .left]
    }
}
