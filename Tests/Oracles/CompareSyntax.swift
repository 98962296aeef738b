import Foundation
import L10nSyntax
import L10nText
import SwiftOperators
import SwiftParser
import SwiftSyntax

/// Something that a parser says about the code at a byte offset.
struct Fact: Hashable {
    enum Kind: String, CaseIterable {
        case calls, receivers, declarations, operators
    }

    let kind: Kind
    let offset: Int
    let detail: String
}

func ourFacts(in bytes: [UInt8]) -> Set<Fact> {
    var facts: Set<Fact> = []
    for node in SyntaxTree(ByteString(bytes)).allNodes {
        switch node.kind {
        case .call:
            guard let callee = node[.callee], [.name, .member].contains(callee.kind), let offset = callee.nameOffset
            else { continue }
            let arguments = (node[.arguments]?.items ?? []) + node.children(.trailingClosure)
            facts.insert(Fact(kind: .calls, offset: offset, detail: "\(arguments.map(\.label))"))
        case .member where !node.name.isEmpty && !isInKeyPath(node) && node.name.first?.isNumber == false:
            let start = node[.base]?.range.lowerBound
            facts.insert(Fact(kind: .receivers, offset: node.nameOffset ?? 0, detail: "\(start ?? -1)"))
        case .structure, .classDeclaration, .enumeration, .protocolDeclaration, .typeAlias, .function, .enumCase:
            facts.insert(Fact(kind: .declarations, offset: node.nameOffset ?? 0, detail: "\(node.range.upperBound)"))
        case .binding, .initializer, .typeExtension, .subscriptDeclaration:
            facts.insert(Fact(kind: .declarations, offset: node.range.lowerBound, detail: "\(node.range.upperBound)"))
        case .binary where node.name != "->":
            facts.insert(Fact(kind: .operators, offset: node.nameOffset ?? 0, detail: "\(node.range.upperBound)"))
        default: break
        }
    }
    return facts
}

/// SwiftParser has components for these, and no members.
func isInKeyPath(_ node: SyntaxNode) -> Bool {
    let links: [L10nSyntax.SyntaxKind] = [.member, .optionalChain, .forceUnwrap, .subscriptCall]
    return node.ancestors.first { !links.contains($0.kind) }?.kind == .keyPath
}

final class TheirFacts: SyntaxAnyVisitor {
    var facts: Set<Fact> = []

    private func start(_ node: some SyntaxProtocol) -> Int { node.positionAfterSkippingLeadingTrivia.utf8Offset }

    private func add(_ kind: Fact.Kind, at first: some SyntaxProtocol, endingWith last: some SyntaxProtocol) {
        var end = last.endPositionBeforeTrailingTrivia.utf8Offset
        if let comma = last.asProtocol(WithTrailingCommaSyntax.self)?.trailingComma {
            end = comma.previousToken(viewMode: .sourceAccurate)?.endPositionBeforeTrailingTrivia.utf8Offset ?? end
        }
        facts.insert(Fact(kind: kind, offset: start(first), detail: "\(end)"))
    }

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        // We skip the condition of an `#if`.
        guard node.keyPathInParent != \IfConfigClauseSyntax.condition else { return .skipChildren }
        switch node.as(SyntaxEnum.self) {
        case .functionCallExpr(let call): add(call)
        case .memberAccessExpr(let member): add(member)
        case .enumCaseElement(let item): add(.declarations, at: item.name, endingWith: item)
        case .structDecl, .classDecl, .actorDecl, .enumDecl, .protocolDecl, .typeAliasDecl, .functionDecl:
            if let name = node.asProtocol(NamedDeclSyntax.self)?.name { add(.declarations, at: name, endingWith: node) }
        case .patternBinding, .initializerDecl, .extensionDecl, .subscriptDecl:
            add(.declarations, at: node, endingWith: node)
        case .infixOperatorExpr(let infix) where !infix.operator.is(ArrowExprSyntax.self):
            add(.operators, at: infix.operator, endingWith: infix)
        // Some attributes have a grammar of their own.
        case .attribute(let attribute) where attribute.arguments?.is(LabeledExprListSyntax.self) == false:
            return .skipChildren
        default: break
        }
        return .visitChildren
    }

    private func add(_ call: FunctionCallExprSyntax) {
        let callee = call.calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? call.calledExpression
        guard let name = callee.as(MemberAccessExprSyntax.self)?.declName ?? callee.as(DeclReferenceExprSyntax.self),
            name.baseName.text.first?.isNumber == false
        else { return }
        let labels =
            call.arguments.map(\.label) + (call.trailingClosure == nil ? [] : [nil])
            + call.additionalTrailingClosures.map(\.label)
        let words = labels.map { $0 == nil || $0?.text == "_" ? "" : $0?.text.filter { $0 != "`" } ?? "" }
        facts.insert(Fact(kind: .calls, offset: start(name), detail: "\(words)"))
    }

    private func add(_ member: MemberAccessExprSyntax) {
        guard member.declName.baseName.text.first?.isNumber == false else { return }
        let receiver = chain(continuedBy: Syntax(member)) ?? member.base.map(Syntax.init)
        facts.insert(Fact(kind: .receivers, offset: start(member.declName), detail: "\(receiver.map(start) ?? -1)"))
    }

    /// The members in a postfix `#if` go on from what stands before it.
    private func chain(continuedBy member: Syntax) -> Syntax? {
        var node = member
        while let parent = node.parent {
            if parent.is(PostfixIfConfigExprSyntax.self), node.is(IfConfigDeclSyntax.self) {
                return chain(continuedBy: parent) ?? parent
            }
            let isInCondition = parent.is(IfConfigClauseSyntax.self) || parent.is(IfConfigClauseListSyntax.self)
            guard parent.position == node.position || isInCondition else { return nil }
            if parent.is(CodeBlockItemSyntax.self) { return nil }
            node = parent
        }
        return nil
    }
}

/// Compares our parser with the toolchain's, on the files whose paths are the lines of the standard input.
@main enum CompareSyntax {
    static func main() throws {
        var totals: [Fact.Kind: Int] = [:]
        var differences: [Fact.Kind: Int] = [:]
        var fileCount = 0
        while let path = readLine() {
            let bytes = [UInt8](try Data(contentsOf: URL(fileURLWithPath: path)))
            let tree = bytes.withUnsafeBufferPointer { SwiftParser.Parser.parse(source: $0) }
            guard !tree.hasError else { continue }
            fileCount += 1
            let visitor = TheirFacts(viewMode: .sourceAccurate)
            visitor.walk(OperatorTable.standardOperators.foldAll(tree) { _ in })
            let ours = ourFacts(in: bytes)
            for fact in visitor.facts { totals[fact.kind, default: 0] += 1 }
            let different = Dictionary(grouping: ours.symmetricDifference(visitor.facts)) {
                [$0.kind.hashValue, $0.offset]
            }
            for facts in different.values.sorted(by: { $0[0].offset < $1[0].offset }) {
                differences[facts[0].kind, default: 0] += 1
                let position = ByteString(bytes).position(at: facts[0].offset)
                let sides = facts.map { "\(ours.contains($0) ? "ours" : "theirs") \($0.detail)" }.sorted()
                print("\(path):\(position.line):\(position.column): \(facts[0].kind): \(sides.joined(separator: ", "))")
            }
        }
        let figures = Fact.Kind.allCases.map { "\(differences[$0] ?? 0) of \(totals[$0] ?? 0) \($0)" }
        print("In \(fileCount) files, these differ: \(figures.joined(separator: ", ")).")
        exit(differences.isEmpty && fileCount > 0 ? 0 : 1)
    }
}
