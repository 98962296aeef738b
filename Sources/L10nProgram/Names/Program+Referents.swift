import L10nSyntax
import L10nText

/// What Swift's lookup finds for a name or a member.
struct NameResolution {
    /// The most specific come first. Empty if the name is a library's, or its receiver is not known.
    var found: [SyntaxNode]
    /// The type that it was looked for on. Nil for a local and for a global.
    var receiver: SwiftType?
}

/// What a name or a member may mean when the code runs.
package struct Referents {
    /// The app's own, with any overrides and the members that meet a requirement.
    package var declarations: [SyntaxNode] = []
    /// Whether they were found by their name alone.
    package var isGuess: Bool = false
    /// Whether it may mean something that is not in the app's sources.
    package var mayBeUnseen: Bool = false
}

/// From a name in the code to its declarations.
extension Program {
    /// A name that more files hold is too common to follow.
    package static let fileLimit: Int = 250

    package func referents(of use: SyntaxNode) -> Referents {
        if let made = typeMade(by: use) {
            return initializers(meantBy: use, making: made)
        }
        let resolution = resolution(of: use)
        guard let first = resolution.found.first else { return namesakes(of: use, on: resolution.receiver) }
        guard isOwn(first) else { return Referents(mayBeUnseen: true) }
        var referents = Referents(declarations: chosenOverloads(among: resolution.found.filter(isOwn), at: use))
        if let receiver = resolution.receiver {
            addOverrides(of: use, on: receiver, to: &referents)
        } else if first.isGlobal, first.kind == .name, let type = use.enclosingType.map(selfType) {
            // A view controller's `title` is its own, whatever the files around it declare.
            referents.mayBeUnseen = files.isStandInMember(use.name) && lineage(of: type).contains(where: \.isForeign)
        }
        return referents
    }

    /// The declaration in a stand-in that a name surely means.
    package func standIn(meantBy use: SyntaxNode) -> SyntaxNode? {
        guard let first = resolution(of: use).found.first, !isOwn(first) else { return nil }
        return first
    }

    /// Whether a name or a member means a function, a variable or a case. It opens no file for that one's namesakes.
    package func refers(_ use: SyntaxNode, to declaration: SyntaxNode) -> Answer {
        guard fits(use, declaration) else { return .no }
        let resolution = resolution(of: use)
        if resolution.found.contains(declaration) {
            let chosen = chosenOverloads(among: resolution.found, at: use)
            guard chosen.contains(declaration) else { return .no }
            return .yes
        }
        guard let receiver = resolution.receiver else { return .no }
        let mayReach =
            if resolution.found.isEmpty {
                mayHaveMember(declaration, on: receiver, at: use)
            } else {
                resolution.found.contains { mayDispatch(from: $0, to: declaration, on: receiver) }
            }
        return mayReach ? .cannotTell : .no
    }

    /// Whether a name is neither the app's nor one of Apple's, in a file that imports a library.
    package func isFromLibrary(_ name: SyntaxNode) -> Bool {
        files.sources(declaring: name.name).isEmpty && standIn(meantBy: name) == nil
            && !LibraryConventions.isApples(name.name) && files.importsLibrary(at: name)
    }

    /// Whether it is declared in the app's sources, and not in a stand-in.
    package func isOwn(_ declaration: SyntaxNode) -> Bool {
        files.number(of: declaration) != nil
    }

    func resolution(of use: SyntaxNode) -> NameResolution {
        if let known = memory.resolutions[use] {
            return known
        }
        var resolution = use.kind == .member ? resolve(member: use) : resolve(name: use)
        // Where a name is not called, a variable goes before a function.
        if use.call == nil, resolution.found.contains(where: { $0.kind != .function }) {
            resolution.found.removeAll { $0.kind == .function }
        }
        memory.resolutions[use] = resolution
        return resolution
    }

    private func resolve(name use: SyntaxNode) -> NameResolution {
        let name = use.variableName
        var all = meanings(of: name, at: use) { fits(use, $0) }
        // A local under `#if` hides another only in some builds.
        while let last = all.last?.declaration,
            last.kind == .name,
            last.isLocal,
            last.statement.has(.isConditional),
            all.count < Self.fileLimit
        {
            let hidden = meanings(of: name, at: last.statement) { fits(use, $0) }
            guard !hidden.isEmpty else { break }
            all += hidden
        }
        guard !all.isEmpty else { return NameResolution(found: [], receiver: use.enclosingType.map(selfType)) }
        return NameResolution(found: all.map(\.declaration), receiver: all[0].receiver)
    }

    private func resolve(member use: SyntaxNode) -> NameResolution {
        func members(of type: SwiftType) -> [SyntaxNode] {
            memberMeanings(named: use.variableName, of: type, at: use).map(\.declaration).filter { fits(use, $0) }
        }
        let receiver = receiverType(of: use)
        let found = members(of: receiver)
        guard found.isEmpty, receiver.isOptional else { return NameResolution(found: found, receiver: receiver) }
        return NameResolution(found: members(of: receiver.withoutOptionals), receiver: receiver.withoutOptionals)
    }

    /// Whether the labels of a call allow it to be one of the declaration.
    private func fits(_ use: SyntaxNode, _ declaration: SyntaxNode) -> Bool {
        guard !declaration.kind.isCallOnly else { return false }
        guard let call = use.call else { return true }
        switch declaration.kind {
        case .function: return places(ofArgumentsIn: call, for: declaration) != nil
        case .name: return mayBeCalled(declaration)
        default: return true
        }
    }

    /// Those that the types of a call's arguments leave.
    func chosenOverloads(among candidates: [SyntaxNode], at use: SyntaxNode) -> [SyntaxNode] {
        guard candidates.count > 1, let call = use.call, isKnown(call.argumentList) else { return candidates }
        func parameterTypes(_ function: SyntaxNode) -> [String] {
            function.parameterList.map { type(ofParameter: $0).description }
        }
        // A requirement and its default take the same, and either may run.
        let best = callees(of: call).compactMap(\.signature.declaration).map(parameterTypes)
        let chosen = candidates.filter { best.contains(parameterTypes($0)) }
        return chosen.isEmpty ? candidates : chosen
    }

    private func namesakes(of use: SyntaxNode, on receiver: SwiftType?) -> Referents {
        let name = use.variableName
        guard let receiver,
            !files.isStandInMember(name) || receiver.withoutOptionals.nominal != nil,
            files.sources(declaring: name).count <= Self.fileLimit
        else { return Referents(mayBeUnseen: true) }
        let candidates = files.visible(files.declarations(named: name), from: use).filter(isOwn)
        let fitting = candidates.filter { fits(use, $0) && mayHaveMember($0, on: receiver, at: use) }
        let isUnseen = fitting.isEmpty || files.isStandInMember(name)
        return Referents(declarations: fitting, isGuess: true, mayBeUnseen: isUnseen)
    }

    private func addOverrides(of use: SyntaxNode, on receiver: SwiftType, to referents: inout Referents) {
        guard let first = referents.declarations.first, first.kind == .function || first.kind == .name else { return }
        let named = (receiver.instanceType ?? receiver).nominal
        guard let base = named ?? ownerType(of: first), base.isOwn, base.mayHaveSubtypes else { return }
        for subtype in family(of: base).subtypes {
            let all = lineage(of: subtype).flatMap { ownMembers(named: first.name, of: $0) }
            let own = all.filter { isOwn($0) && $0.isStatic == first.isStatic && fits(use, $0) }
            referents.declarations += own
            // `extension UITextField: Titled {}` meets a requirement with a member of the system's.
            if subtype.kind != .protocolDeclaration, !own.isEmpty, own.allSatisfy(\.isRequirement) {
                referents.mayBeUnseen = true
            }
            if !subtype.isOwn || own.count < all.count, files.isStandInMember(first.name) {
                referents.mayBeUnseen = referents.mayBeUnseen || !own.contains { ownerType(of: $0) === subtype }
            }
        }
        referents.declarations = referents.declarations.uniqued()
    }

    /// Whether a use of `found` may run `other`, which overrides it or meets it as a requirement.
    private func mayDispatch(from found: SyntaxNode, to other: SyntaxNode, on receiver: SwiftType) -> Bool {
        guard found.isStatic == other.isStatic, let owner = ownerType(of: other) else { return false }
        let named = (receiver.instanceType ?? receiver).nominal
        guard let base = named ?? ownerType(of: found) else { return false }
        if lineage(of: owner).contains(base) {
            return true
        }
        guard base.isOwn else { return other.isDispatched && base.mayInheritUnseen }
        return found.isRequirement && family(of: base).subtypes.contains { lineage(of: $0).contains(owner) }
    }

    /// For a member that the lookup did not find: whether the receiver may have it all the same.
    private func mayHaveMember(_ member: SyntaxNode, on receiver: SwiftType, at use: SyntaxNode) -> Bool {
        let type = concrete(receiver.instanceType ?? receiver).withoutOptionals
        let isOnType = receiver.instanceType != nil
        guard let owner = ownerType(of: member) else {
            // What looks like a library's type may be a module.
            return member.isGlobal && isOnType && type.nominal?.isForeign == true && type.nominal?.path.count == 1
        }
        if type == .unknown {
            return !isOnType || member.isStatic
        }
        if type.standInName == "AnyObject" {
            return member.objectiveCName != nil
        }
        let lineage = lineage(of: type)
        if lineage.contains(owner) {
            return use.kind == .member && !member.isStatic
        }
        guard let nominal = type.nominal else { return mayHaveAnyMember(type, of: owner, at: use) }
        if isOnType, !member.isStatic {
            return nominal.isForeign && !owner.isOwn
        }
        if !isOnType, member.isStatic, use.kind == .member {
            return false
        }
        if !isOnType, hasDynamicMembers(type, at: use) {
            return true
        }
        guard owner.isOwn else { return mayHave(membersAddedTo: owner, nominal) }
        if member.isDispatched, lineage.contains(where: \.mayInheritUnseen) {
            return !nominal.isOwn
        }
        // The type has no such member, so either a macro adds it, or we have the type wrong.
        return use.kind == .member && !isOnType && !mayHaveUnseenMembers(type)
    }

    /// A generic type may have constraints that we do not follow.
    private func mayHaveAnyMember(_ type: SwiftType, of owner: NominalType, at use: SyntaxNode) -> Bool {
        switch type {
        case .tuple, .function: false
        default: use.kind == .member || owner.mayHaveSubtypes
        }
    }

    /// Nothing here says in full what a library's types inherit, or which of them are aliases.
    private func mayHave(membersAddedTo extended: NominalType, _ type: NominalType) -> Bool {
        guard extended.mayHaveSubtypes else { return type.isForeign && !LibraryConventions.isApples(type.name) }
        let lineage = lineage(of: type)
        if extended.kind == .classDeclaration {
            return lineage.contains(where: \.mayInheritUnseen)
        }
        return lineage.contains { !$0.isOwn }
    }

    func hasDynamicMembers(_ type: SwiftType, at use: SyntaxNode) -> Bool {
        if ["Binding", "Bindable"].contains(type.standInName) {
            return true
        }
        let declarations = lineage(of: type).flatMap(\.declarations)
        return declarations.contains { $0.hasAttribute("dynamicMemberLookup") }
    }
}

extension SyntaxNode {
    /// Its name, without the `$` of a property wrapper's binding.
    var variableName: String {
        isProjection ? String(name.dropFirst()) : name
    }

    /// Whether it is `$name`, and not `$0`.
    package var isProjection: Bool {
        (kind == .name || kind == .member) && spelling[0] == .dollar && Int(name.dropFirst()) == nil
    }

    /// Whether it is a member in a protocol's own body.
    package var isRequirement: Bool { owner?.kind == .protocolDeclaration }
}

extension NominalType {
    var mayHaveSubtypes: Bool { kind != .structure && kind != .enumeration }
}
