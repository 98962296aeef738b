import L10nModel
import L10nProgram
import L10nSyntax
import L10nText
import L10nUsage

/// Tells whether code replaces a text of a storyboard or a XIB. It opens a class's files only when asked about it.
final class ViewCode {
    /// Outlets that Apple's classes have, and that say nothing about a text.
    private static let systemOutlets: Set<String> = [
        "delegate", "dataSource", "nextKeyView", "initialFirstResponder", "view", "menu",
    ]
    /// What a controller sets its title through.
    private static let titleHolders: Set<String> = ["self", "navigationItem", "tabBarItem", "window"]

    private let program: Program
    private let objectiveC: ObjectiveCViews
    private let project: Project
    /// By the hash of a type's name: the sources that declare or extend it.
    private lazy var sourcesByType: [UInt32: [Int]] = {
        var found: [UInt32: [Int]] = [:]
        for (number, file) in project.sources.enumerated() where !file.isTest {
            for scope in file.scopes {
                found[scope.nameHash, default: []].append(number)
            }
        }
        return found
    }()

    init(_ code: ProjectCode) {
        project = code.project
        program = code.program
        objectiveC = ObjectiveCViews(code.project)
    }

    func replaces(_ text: InterfaceText) -> Answer {
        let outlets = text.outlets.filter { !Self.systemOutlets.contains($0.property) }
        let byOutlet = outlets.lazy.map { self.sets(text.part, through: $0) }.any
        if byOutlet == .yes {
            return .yes
        }
        let byClass = text.classes.lazy.map { self.sets(text.part, inClass: $0) }.any
        return [byOutlet, byClass, text.mayBeReplaced ? .cannotTell : .no].any
    }

    private func sets(_ part: InterfaceText.Part, through outlet: InterfaceText.Outlet) -> Answer {
        guard let owner = outlet.owner else { return .cannotTell }
        let nodes = trees(ofClass: owner).flatMap { $0.nodes(named: outlet.property) }
        let own = nodes.lazy.filter(\.isReference).map { Self.sets(part, of: $0) }.any
        if own == .yes {
            return .yes
        }
        guard let declaration = nodes.first(where: { !$0.isReference && $0.owner != nil }) else {
            let isObjectiveC = objectiveC.implements(owner)
            let other = objectiveC.sets(part, through: outlet.property, of: owner)
            return [own, other, isObjectiveC ? .no : .cannotTell].any
        }
        if declaration.isPrivate {
            return own
        }
        let uses = program.uses(of: declaration, in: .shippingCode) { Self.sets(part, of: $0) != .no }
        let elsewhere = uses.map { $0.map { Self.sets(part, of: $0.node) }.any } ?? .cannotTell
        return [own, elsewhere, objectiveC.sets(part, through: outlet.property, of: owner)].any
    }

    /// Whether a view's class sets its own text, or a controller its title or headers.
    private func sets(_ part: InterfaceText.Part, inClass name: String) -> Answer {
        let trees = trees(ofClass: name)
        let texts = trees.isEmpty ? objectiveC.implementations(of: name) : trees.map(\.text)
        guard !texts.isEmpty else { return .cannotTell }
        let isSet: Bool
        switch part {
        case .sectionHeader: isSet = texts.contains { $0.includes("ForHeaderInSection") }
        case .sectionFooter: isSet = texts.contains { $0.includes("ForFooterInSection") }
        case .screenTitle where !trees.isEmpty:
            isSet = trees.contains { $0.nodes(named: "title").contains(where: Self.isOwnTitle) }
        case .screenTitle: isSet = objectiveC.sets(part, inClass: name)
        default:
            // Such a class mostly styles its view, but may take its text from anywhere.
            return .cannotTell
        }
        return isSet ? .yes : .no
    }

    private static func isOwnTitle(_ title: SyntaxNode) -> Bool {
        guard title.isAssigned else { return false }
        guard var holder = title[.base] else { return true }
        while holder.kind == .optionalChain || holder.kind == .forceUnwrap, let value = holder[.value] {
            holder = value
        }
        return titleHolders.contains(holder.name)
    }

    /// The files of a class, and of the app's types that it inherits from.
    private func trees(ofClass name: String) -> [SyntaxTree] {
        var names = [name]
        var sources: [Int] = []
        var next = 0
        while next < names.count {
            let type = names[next]
            next += 1
            let bodies = (sourcesByType[type.quickHash.narrow] ?? []).flatMap { number in
                project.sources[number].scopes.filter { $0.path.last == type }.map { (source: number, scope: $0) }
            }
            // The extensions of Apple's classes are many, and know no outlet.
            guard bodies.contains(where: { $0.scope.kind != .typeExtension }) else { continue }
            sources += bodies.map(\.source)
            names = (names + bodies.flatMap(\.scope.inherited)).uniqued()
        }
        return sources.uniqued().compactMap(program.syntax(ofSource:))
    }

    /// What the code around one mention of a view does to its text.
    private static func sets(_ part: InterfaceText.Part, of view: SyntaxNode) -> Answer {
        var link = view
        var answers: [Answer] = []
        while let outer = link.parent, outer.chainBase == link {
            link = outer
            if link.kind == .member {
                answers.append(TextSetters.sets(part, member: link.name, access: access(to: link)))
            }
        }
        guard answers.isEmpty else { return answers.any }
        return isHandedOn(link) ? .cannotTell : .no
    }

    private static func access(to member: SyntaxNode) -> TextSetters.Access {
        if member.isAssigned {
            return .assigned
        }
        guard let call = member.call, !call.argumentList.isEmpty || member.name.hasPrefix("removeAll") else {
            return .read
        }
        return .called
    }

    /// Whether the view gets another name, under which its text may be set.
    private static func isHandedOn(_ view: SyntaxNode) -> Bool {
        guard let outer = view.parent else { return false }
        if let call = outer.takingCall {
            return TextSetters.sets(.title, member: call.calleeName, access: .called) != .no
        }
        return outer.kind != .binary || (outer.name == "=" && view.role == .right)
    }
}
