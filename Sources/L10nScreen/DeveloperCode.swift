import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// Code that ships, but that only developers and testers get to: by its name, by a condition around it, or because only
/// such code uses it.
final class DeveloperCode {
    private static let marks: [ByteString] = [
        "debug", "developermenu", "developersetting", "developertool", "developeroption", "developermode", "devmenu",
        "devsetting", "devtool", "featureflagoverride", "featureflagsview", "testflight", "testingscenario",
        "simulated", "runningforpreviews",
        "playground", "mock", "fixture", "dummy", "uitest", "internalsetting", "internalbuild", "internaldevelop",
    ]
    /// How many uses lie between a text and the code that marks it, at most.
    private static let depthLimit: Int = 3

    private let code: ProjectCode
    private var usedOnlyThere: [SyntaxNode: Bool] = [:]

    init(_ code: ProjectCode) {
        self.code = code
    }

    static func isMarked(_ name: String) -> Bool {
        let letters = ByteString(name).lowercased.runs { $0 != .space && $0 != .underscore }.joined(by: .empty)
        return marks.contains(where: letters.includes)
    }

    func contains(_ node: SyntaxNode, depth: Int = 0) -> Bool {
        guard let file = code.program.source(of: node).map({ code.project.sources[$0] }) else { return false }
        if file.isOnlyInDebugBuilds(line: Int(node.position.line)) || Self.isMarked(file.path) {
            return true
        }
        if node.ancestors.contains(where: Self.marksItsInside) {
            return true
        }
        guard depth < Self.depthLimit else { return false }
        let holders = node.ancestors.filter {
            ($0.kind.isTypeDeclaration && $0.kind != .protocolDeclaration) || $0.kind == .function
        }
        return holders.contains { isUsedOnlyThere($0, depth: depth) }
    }

    private static func marksItsInside(_ node: SyntaxNode) -> Bool {
        if node.role == .body, let statement = node.parent, statement.kind == .ifExpression {
            return statement.children(.condition).contains { holdsOnlyForDevelopers($0.text) }
        }
        if node.kind == .binding {
            return isMarked(node[.pattern]?.boundNames.first?.name ?? "")
        }
        return (node.declaresType || node.kind == .function) && (isMarked(node.name) || isHiddenIntent(node))
    }

    private static func holdsOnlyForDevelopers(_ condition: ByteString) -> Bool {
        if condition.lowercased.hasSuffix("!= .appstore") {
            return !condition.includes("||")
        }
        return isMarked(condition.string) && !["!", "false", "||"].contains(where: condition.includes)
    }

    /// Only the app's own buttons run such an intent. One that configures a widget still shows its parameters.
    private static func isHiddenIntent(_ type: SyntaxNode) -> Bool {
        guard type.kind == .structure, type.text.includes("isDiscoverable"),
            !type.children(.inherited).contains(where: { $0.name.hasSuffix("ConfigurationIntent") })
        else { return false }
        let flag = type[.body]?.items.flatMap(\.declarations).first { $0.name == "isDiscoverable" }
        return flag?.binding?.text.includes("false") == true
    }

    /// The system calls many methods and makes many types, but not these.
    private func needsACaller(_ declaration: SyntaxNode) -> Bool {
        guard declaration.kind == .function, declaration.isStatic, declaration.attributeNames.isEmpty,
            declaration.objectiveCName == nil, !code.project.isLibrary
        else { return false }
        return declaration.owner?.children(.inherited).contains { _ in true } == false
    }

    private func isUsedOnlyThere(_ declaration: SyntaxNode, depth: Int) -> Bool {
        if let known = usedOnlyThere[declaration] {
            return known
        }
        // The system calls overrides, and makes what a storyboard names.
        usedOnlyThere[declaration] = false
        let answer = !declaration.isDispatched && areAllThere(usesOf: declaration, depth: depth)
        usedOnlyThere[declaration] = answer
        return answer
    }

    /// It opens one file after another, since the first use nearly always tells.
    private func areAllThere(usesOf declaration: SyntaxNode, depth: Int) -> Bool {
        var hasUse = false
        var fileCount = 0
        for source in code.program.sources(thatMayMention: declaration.name) where code.program.isSwift(source) {
            guard let named = code.program.syntax(ofSource: source)?.nodes(named: declaration.name) else {
                return false
            }
            fileCount += named.isEmpty ? 0 : 1
            let uses = named.filter { use in
                use != declaration && !use.ancestors.contains(declaration) && use.parent?.kind != .typeExtension
                    && !code.isInPreview(use)
            }
            guard fileCount <= Program.fileLimit, uses.allSatisfy({ contains($0, depth: depth + 1) }) else {
                return false
            }
            hasUse = hasUse || !uses.isEmpty
        }
        return hasUse || needsACaller(declaration)
    }
}
