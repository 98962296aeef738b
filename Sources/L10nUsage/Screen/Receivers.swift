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
    private let members: Members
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
        let bodies: [Declaration] = (code.scopes[type] ?? []).compactMap {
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
        let home: Int = code.number(of: member.file)
        let kin: Set<String> =
            member.ownerName.map(code.ancestry)?.filter { !code.isForeign($0) || $0 == member.ownerName } ?? []
        let isUnique: Bool = !SystemNames.textMembers.contains(name.text) && code.declarationCount(of: name) == 1
        let homes = Set([home] + kin.flatMap { code.scopes[$0] ?? [] }.map(\.file))
        // A file may also get at the type through a property, as `model.alert` does.
        let holders: [UInt32] = homes.compactMap(code.file).flatMap(\.declarations).filter {
            $0.kind == .property && kin.contains($0.elementType?.text ?? "")
        }.compactMap { $0.name?.hash }
        let marks: [UInt32] = kin.map(Name.hash)
        func names(_ hashes: [UInt32], file: Int) -> Bool {
            hashes.contains(where: code.project.sources[file].nameFilter.mayContain)
        }
        func knowsType(_ file: Int) -> Bool {
            isUnique || kin.isEmpty || homes.contains(file) || names(marks, file: file)
        }
        let files: [Int] =
            member.access == .private
            ? [home]
            : code.files(thatMayName: name).filter {
                (knowsType($0) || names(holders, file: $0)) && !SampleData.isIn(code.project.sources[$0].path)
            }

        return code.reads(of: name, in: files)?.filter { use in
            guard use.keyPath == nil, (use.call != nil) == (member.kind == .function),
                !use.isImplicitMember || member.isStatic
            else { return false }
            guard use.isMember else {
                return use.binder == nil && use.parameter == nil
                    && (kin.isEmpty
                        || use.declaration?.typePath.contains { code.family(of: $0).contains(member.ownerName ?? "") }
                            == true)
            }
            guard let type = use.receiver.flatMap({ members.type(of: $0) }) else {
                return isUnique
                    || (!kin.isEmpty && !name.hasSuffix("Description") && knowsType(code.number(of: use.file)))
            }
            return code.family(of: type).contains(member.ownerName ?? "")
        }.map { $0.call?.expression ?? $0.expression }
    }

    private func constructedType(by call: Call) -> String? {
        let callee: Name = call.callee
        guard callee.isInitializer || callee.isSelfType else {
            return callee.isCapitalized && code.scopes[callee.text] != nil ? callee.text : nil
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
        guard code.ancestry(of: statement.ownerName ?? "").isDisjoint(with: ["Error", "LocalizedError"]),
            let place = call.arguments.firstIndex(where: { $0.value == argument.value }),
            code.declarationCount(of: call.callee) == 1,
            let type = statement.cases.first(where: { $0.name.hash == call.callee.hash })?.name.call?.arguments
                .dropFirst(place).first?.value.lastName
        else { return [] }
        return (code.uses(of: call.callee.text) ?? []).filter(\.isInPattern).compactMap {
            $0.call?.arguments.dropFirst(place).first?.value.lastName
        }.map { .variable($0, type: type) }
    }
}
