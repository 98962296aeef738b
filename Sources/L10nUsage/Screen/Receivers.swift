import L10nModel
import L10nSyntax
import L10nText

/// What takes a value in the app's own code.
enum Receiver {
    /// A local or a parameter, where it is declared, with the type of it or of its elements.
    case variable(Name, type: Name?)
    case member(Declaration)
}

/// One step forward. Unlike `Suppliers` it leaves out what is in doubt, since a finding must be true.
final class Receivers {
    /// What all members of one type have in common.
    private struct Owner {
        /// The type, and the app's own that it inherits from or conforms to.
        var kin: Set<String> = []
        /// The files that have a body of one of them.
        var homes: Set<Int> = []
        /// The hashes of their names.
        var marks: [UInt32] = []
    }

    private let members: Members
    private var owners: [String: Owner] = [:]
    private var knownHolders: [Set<String>: [UInt32]] = [:]
    private lazy var isSample: [Bool?] = Array(repeating: nil, count: code.project.sources.count)
    /// Each literal of a long `switch` asks for those of the same member.
    private var knownReads: [Declaration: [Expression]?] = [:]

    private var code: CodeBase { members.code }

    init(members: Members) { self.members = members }

    func of(_ variable: Name) -> [Receiver] {
        if variable.isDeclared
            || variable.declaration?.parameters.contains(where: { $0.name.index == variable.index }) == true
        {
            if let member = variable.declaration, member.kind == .property, member.name?.index == variable.index {
                return [.member(member)]
            }
            return [.variable(variable, type: variable.writtenType)]
        }
        if let local = variable.binder { return [.variable(local, type: local.writtenType)] }
        let found: [Declaration] = members.declarations(for: Access(variable))?.filter { $0.kind == .property } ?? []
        return found.count == 1 ? [.member(found[0])] : []
    }

    func of(_ argument: Argument, in call: Call) -> [Receiver] {
        guard let type = constructedType(by: call) else {
            let found: [Declaration] = members.declarations(for: Access(call.callee)) ?? []
            return found.flatMap {
                $0.kind == .cases
                    ? binders(of: argument, in: call, among: $0) : parameter(of: $0, taking: argument, in: call)
            }
        }
        let bodies: [Declaration] = code.index.scopes(of: type).compactMap {
            code.file($0.file)?.declaration(code.project.sources[$0.file].scopes[$0.index].ordinal)
        }
        let children: [Declaration] = bodies.flatMap(\.children)
        let parameters: [Receiver] = children.filter { $0.kind == .initializer }.flatMap {
            parameter(of: $0, taking: argument, in: call)
        }
        guard parameters.isEmpty, bodies.contains(where: { $0.kind == .structure }) else { return parameters }
        return children.filter { $0.kind == .property && !$0.isStatic && $0.name?.text == argument.label }.prefix(1)
            .map(Receiver.member)
    }

    /// The places that get a member's value. Nil if there are too many to find.
    func reads(of member: Declaration) -> [Expression]? {
        let found: [Expression]? = knownReads[member] ?? searchReads(of: member)
        knownReads[member] = .some(found)
        return found
    }

    private func searchReads(of member: Declaration) -> [Expression]? {
        guard let name = member.name else { return [] }
        let (ownerName, isFunction): (String, Bool) = (member.ownerName ?? "", member.kind == .function)
        let owner: Owner = member.ownerName.map(owner) ?? Owner()
        let isUnique: Bool =
            !SystemNames.textMembers.contains(name.text) && code.declared.hasOneMember(hashedAs: name.hash)
        let sources: [SourceFile] = code.project.sources
        func knowsType(_ file: Int) -> Bool {
            isUnique || owner.kin.isEmpty || owner.homes.contains(file)
                || owner.marks.contains(where: sources[file].nameFilter.mayContain)
        }
        // A private type's member can leave its file only through what the type inherits or conforms to.
        let isHidden: Bool =
            member.access == .private
            || (owner.kin.count == 1
                && member.ancestors.contains { $0.kind != .typeExtension && $0.access == .private })
        lazy var holders: [UInt32] = member.isStatic ? [] : self.holders(of: owner)
        let files: [Int] =
            isHidden
            ? [code.number(of: member.file)]
            : code.index.files(thatMayHold: name.hash).filter {
                (knowsType($0) || holders.contains(where: sources[$0].nameFilter.mayContain)) && !holdsSampleData($0)
            }
        return code.reads(of: name, in: files)?.filter { use in
            guard (use.call != nil) == isFunction, !use.isImplicitMember || member.isStatic, use.keyPath == nil else {
                return false
            }
            guard use.isMember else {
                return
                    (owner.kin.isEmpty
                    || use.declaration?.typePath.contains { code.family(of: $0).contains(ownerName) } == true)
                    && use.binder == nil && use.parameter == nil
            }
            guard let type = use.receiver.flatMap({ members.type(of: $0) }) else {
                return isUnique
                    || (!owner.kin.isEmpty && !name.hasSuffix("Description") && knowsType(code.number(of: use.file)))
            }
            return code.family(of: type).contains(ownerName)
        }.map { $0.call?.expression ?? $0.expression }
    }

    private func owner(named name: String) -> Owner {
        if let known = owners[name] { return known }
        let kin: Set<String> = code.index.ancestry(of: name).filter { !code.index.isForeign($0) || $0 == name }
        let owner = Owner(kin: kin, homes: Set(kin.flatMap(code.index.scopes).map(\.file)), marks: kin.map(Name.hash))
        owners[name] = owner
        return owner
    }

    /// The hashes of the properties through which a file may get at the type, as `model.alert` does.
    private func holders(of owner: Owner) -> [UInt32] {
        if let known = knownHolders[owner.kin] { return known }
        let found: [UInt32] = code.properties(in: owner.homes.sorted(), holding: owner.kin)
        knownHolders[owner.kin] = found
        return found
    }

    private func holdsSampleData(_ file: Int) -> Bool {
        let answer: Bool = isSample[file] ?? SampleData.isIn(code.project.sources[file].path)
        isSample[file] = answer
        return answer
    }

    private func constructedType(by call: Call) -> String? {
        let callee: Name = call.callee
        guard callee.isInitializer || callee.isSelfType else {
            return callee.isCapitalized && code.index.hasBody(of: callee.text) ? callee.text : nil
        }
        guard !callee.isImplicitMember else {
            return (call.expression.initializedType ?? callee.declaration?.elementType)?.text ?? ""
        }
        return callee.qualifier.flatMap { $0.isCapitalized && !$0.isSelfType ? $0.text : nil }
            ?? Members.enclosingType(of: callee)
    }

    private func parameter(of function: Declaration, taking argument: Argument, in call: Call) -> [Receiver] {
        let parameters: [Parameter] = function.parameters
        guard function.body != nil,
            let values = parameters.map(Wrapper.Parameter.init).values(among: call.arguments, needed: -1),
            let place = values.first(where: { $0.value.contains(argument.value) })?.key, !parameters[place].isVariadic
        else { return [] }
        return [.variable(parameters[place].name, type: parameters[place].name.writtenType)]
    }

    /// The variables of the patterns that take a case's value out again.
    private func binders(of argument: Argument, in call: Call, among statement: Declaration) -> [Receiver] {
        // What an error carries is mostly for the log.
        guard code.index.ancestry(of: statement.ownerName ?? "").isDisjoint(with: ["Error", "LocalizedError"]),
            let place = call.arguments.firstIndex(where: { $0.value == argument.value }),
            code.declared.hasOneMember(hashedAs: call.callee.hash),
            let type = statement.cases.first(where: { $0.name.hash == call.callee.hash })?.name.call?.arguments
                .dropFirst(place).first?.value.lastName
        else { return [] }
        return (code.uses(of: call.callee.text) ?? []).filter(\.isInPattern).compactMap {
            $0.call?.arguments.dropFirst(place).first?.value.lastName
        }.map { .variable($0, type: type) }
    }
}
