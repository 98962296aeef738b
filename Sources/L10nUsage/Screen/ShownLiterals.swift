import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// A literal with words that reaches the screen.
package struct ShownLiteral: Sendable {
    package enum Kind: Sendable {
        /// A SwiftUI view or modifier looks it up.
        case view(LookupCall)
        case plainString
        /// It is a key by the localized type of what takes it.
        case typed(String)
    }

    package let file: Int
    package let range: Range<Int>
    package let location: Location
    package let text: ByteString
    package let kind: Kind
    /// Where the same string may be needed as it is.
    package var otherUse: Location?
    /// Whether it may be a name, which is the same in every language.
    package var mayBeName: Bool = false
    /// Whether it may never be seen, or need no translation.
    package var isGuess: Bool = false
}

/// Finds hard-coded text. It opens files, so it runs only for those who ask.
package final class ShownLiterals {
    private static let passingCallees: Set<UInt32> = Set(
        ["init", "Self", "String", "append", "ForEach", "NSAttributedString"].map(Name.hash))

    private let project: Project
    private let index: KeyIndex
    private let flow: Once<ProjectLookups>
    private let program: Once<Guarded<Program>>
    /// By file.
    private lazy var lookups: [[Lookup]] = flow.value.lookups
    private var knownSamples: [Declaration?: Bool] = [:]
    private let members: Members
    private let prose: Prose

    package init(_ groundwork: Groundwork) {
        (members, prose) = (Members(CodeBase(groundwork)), Prose(groundwork.project))
        (project, index, flow) = (groundwork.project, groundwork.index.value, groundwork.flow)
        program = groundwork.program
    }

    /// The type of the interpolated value in `range`, if it is known and has a placeholder.
    package func typeName(in range: Range<Int>, ofFile file: Int) -> String? {
        program.value.update { $0.syntax(ofSource: file)?.node(spanning: range).flatMap($0.interpolatedType) }
    }

    /// Those that stand right in a view, whether or not a table has their text.
    package func direct(inFile number: Int) -> [ShownLiteral] {
        let file: SourceFile = project.sources[number]
        return lookups[number].filter(\.isView).compactMap { lookup in
            lookup.literalRange.map {
                ShownLiteral(
                    file: number, range: $0, location: file.location(lookup.position), text: lookup.key,
                    kind: .view(LookupCall(file: number, lookup: lookup)))
            }
        }
            + file.displayedTexts.filter { !flow.value.claimedLiterals[number].contains($0.position) }.map {
                ShownLiteral(
                    file: number, range: $0.range, location: file.location($0.position), text: $0.text,
                    kind: .plainString)
            }
    }

    /// Whether it is a plain string that a table has as a key, which is of no use to it.
    package func isKeyShownAsItIs(_ literal: ShownLiteral) -> Bool {
        guard case .plainString = literal.kind else { return false }
        return isText(literal.text) && !index.entries(for: literal.text).isEmpty
    }

    /// Those that get there through the app's own views, variables and functions. `includingKeys` adds plain strings
    /// that a table has, but that nothing looks up.
    package func indirect(in files: [Int], includingKeys: Bool = false) -> [ShownLiteral] {
        let wanted: [(file: Int, texts: Set<ByteString>)] = suspects(in: files, includingKeys: includingKeys)
        if !wanted.isEmpty { members.code.startIndexing() }
        members.code.prepare(wanted.map(\.file))
        let walk = ScreenWalk(members)
        return wanted.flatMap { number, texts -> [ShownLiteral] in
            let source: SourceFile = project.sources[number]
            let known = Set(lookups[number].map(\.position) + source.displayedTexts.map(\.position))
            let found: [ShownLiteral] = (members.code.file(number)?.stringLiterals ?? []).compactMap { literal in
                guard !known.contains(literal.position), case let text = literal.value, texts.contains(text),
                    isFirstOfItsSum(literal),
                    members.code.scene(at: literal.expression)?.isInPreview == false,
                    !isSample(literal.expression.declaration),
                    case let fate = walk.fate(of: literal.expression), !fate.isLookedUp,
                    fate.localizedType == nil
                        ? fate.isShown || fate.describesError : index.entries(for: text).isEmpty
                else { return nil }
                let mayBeName: Bool =
                    fate.localizedType == nil
                    && (text.includes("©") || text.includes("Copyright")
                        || (Self.isTitle(text) && (fate.isName || Self.hasInitials(text))))
                return ShownLiteral(
                    file: number, range: literal.range, location: source.location(literal.position), text: text,
                    kind: fate.localizedType.map(ShownLiteral.Kind.typed) ?? .plainString,
                    otherUse: fate.otherUse.map(members.code.location), mayBeName: mayBeName,
                    isGuess: mayBeName || fate.otherUse != nil || (fate.localizedType == nil && !fate.isShown))
            }
            let positions: [Position] = found.map { Position(line: $0.location.line, column: $0.location.column) }
            let invisible: Set<Position> = InvisibleViews.positions(among: positions, in: source, of: project)
            return zip(found, positions).filter { !invisible.contains($1) }.map(\.0)
        }
    }

    /// Literals that are keys by their type, and that no table has.
    package func typed(inFile number: Int) -> [ShownLiteral] {
        lookups[number].compactMap { lookup in
            guard lookup.table == .assumed, lookup.isCertain, lookup.member == nil, let range = lookup.literalRange,
                !lookup.isInPreview, isText(lookup.key), index.entries(for: lookup.key).isEmpty
            else { return nil }
            let converter = members.code.file(number)?.expression(in: range).enclosingArgument?.call?.callee
            return ShownLiteral(
                file: number, range: range, location: project.sources[number].location(lookup.position),
                text: lookup.key, kind: .typed(lookup.literalType ?? converter?.text ?? ""))
        }
    }

    /// Most literals are ruled out by their facts alone, so that most files stay closed.
    private func suspects(in files: [Int], includingKeys: Bool) -> [(file: Int, texts: Set<ByteString>)] {
        files.indices.batches.parallelMap { [project, index, prose, declared = members.code.declared] places in
            files[places].compactMap { number -> (Int, Set<ByteString>)? in
                let file: SourceFile = project.sources[number]
                guard file.kind == .swift, !file.isTest, !file.isGenerated else { return nil }
                var (found, text): (Set<ByteString>, ByteString) = ([], ByteString(file.pool.bytes))
                for literal in file.literals
                where !literal.isInPreview
                    && (literal.callee == 0 || declared.contains(literal.callee)
                        || Self.passingCallees.contains(literal.callee))
                {
                    text.move(to: literal.text.range)
                    if Self.mayBeText(text), includingKeys || index.entries(for: text).isEmpty, prose.contains(text) {
                        found.insert(text)
                    }
                }
                return found.isEmpty || SampleData.isIn(file.path) ? nil : (number, found)
            }
        }.flatMap { $0 }
    }

    private func isSample(_ declaration: Declaration?) -> Bool {
        let answer: Bool =
            knownSamples[declaration] ?? declaration.map { SampleData.isMarked($0) || isSample($0.parent) } ?? false
        knownSamples[declaration] = answer
        return answer
    }

    private func isText(_ text: ByteString) -> Bool { Self.mayBeText(text) && prose.contains(text) }

    /// Several words, or one that is spelled as a title is.
    private static func mayBeText(_ text: ByteString) -> Bool {
        guard
            text.includes(byte: .space)
                || (text[0].isUppercase
                    && !text.dropFirst().contains { $0.isUppercase || $0.isDigit || $0 == .underscore || $0 == .slash })
        else { return false }
        return text.contains(where: \.isLowercase) && !text.isIdentifier && !text.hasPrefix("DEBUG")
    }

    /// No word starts in lower case.
    private static func isTitle(_ text: ByteString) -> Bool {
        !text.components(separatedBy: .space).contains { $0[0].isLowercase }
    }

    /// As in `WPA Enterprise`.
    private static func hasInitials(_ text: ByteString) -> Bool {
        text.components(separatedBy: .space).contains {
            $0.dropFirst().contains(where: \.isUppercase) && $0 != "OK"
        }
    }

    /// A sum is one text, and is reported once.
    private func isFirstOfItsSum(_ literal: StringLiteral) -> Bool {
        !literal.isJoined
            || literal.expression.enclosingSum.summands.first { $0.stringLiteral.map { isText($0.value) } == true }
                == literal.expression
    }
}
