import L10nScanner
import L10nSyntax
import L10nText

/// Where a string ends up.
struct Fate {
    var isShown: Bool = false
    /// Whether it describes an error, which the system shows if the app lets it.
    var describesError: Bool = false
    /// Whether it passes for a name, which may be the same in every language.
    var isName: Bool = false
    /// Whether some code looks it up, so that it is a key.
    var isLookedUp: Bool = false
    /// The localized type that it is given, which makes a key of a literal.
    var localizedType: String?
    /// A place that needs the string as it is, such as a comparison; or one that cannot be followed.
    var otherUse: Expression?

    static func + (left: Fate, right: Fate) -> Fate {
        Fate(
            isShown: left.isShown || right.isShown, describesError: left.describesError || right.describesError,
            isName: left.isName || right.isName, isLookedUp: left.isLookedUp || right.isLookedUp,
            localizedType: left.localizedType ?? right.localizedType,
            otherUse: left.otherUse ?? right.otherUse)
    }
}

/// Walks forward from a string, through the app's own variables, calls and properties, to all that is done with it.
final class ScreenWalk {
    /// A value on its way.
    private struct Step: Hashable {
        let value: Expression
        /// How many collections deep the string is.
        var nesting: Int = 0
        /// Whether it has become a part of a longer text.
        var isPart: Bool = false

        func at(_ next: Expression, nesting change: Int = 0) -> Step {
            Step(value: next, nesting: max(0, nesting + change), isPart: isPart)
        }
    }

    private static let depthLimit: Int = 24
    private static let nestingLimit: Int = 3
    /// The system shows these of a `LocalizedError`.
    private static let errorTexts: Set<String> = ["errorDescription", "failureReason", "recoverySuggestion"]
    private static let harmlessMembers: Set<String> = ["isEmpty", "count", "indices"]
    private static let keepingMembers: Set<String> = SystemNames.caseChanges.union([
        "trimmingCharacters", "sorted", "reversed", "shuffled", "description",
    ])
    private static let dressingCalls: Set<String> = [
        "String", "AttributedString", "NSAttributedString", "localizedStringWithFormat",
    ]

    private let members: Members
    private let receivers: Receivers
    private var fates: [Step: Fate] = [:]
    private var depth: Int = 0

    init(_ members: Members) { (self.members, receivers) = (members, Receivers(members: members)) }

    func fate(of value: Expression) -> Fate { fate(of: Step(value: value)) }

    private func fate(of step: Step) -> Fate {
        remembered(step) {
            switch step.value.consumer {
            case .whole(let whole): fate(of: step.at(whole))
            case .longerText(let text): fate(of: Step(value: text, nesting: step.nesting, isPart: step.nesting == 0))
            case .collection(let items): fate(of: step.at(items, nesting: 1))
            case .item(let item) where step.nesting > 0: fate(of: step.at(item, nesting: -1))
            case .member(let name): fate(of: step, usedWith: name)
            case .argument(let argument): fate(of: step, passedAs: argument)
            case .variable(let name): isShown(step.value) ? Fate(isShown: true) : fate(of: step, storedIn: name)
            case .loop(let variable):
                fate(of: step.at(step.value, nesting: -1), readAt: variable.reads.map(\.expression))
            case .result(let member): fate(of: step, givenBy: member)
            case .nothing: Fate()
            case .item, .other: Fate(otherUse: step.value)
            }
        }
    }

    private func remembered(_ step: Step, _ walk: () -> Fate) -> Fate {
        if let known = fates[step] { return known }
        guard depth < Self.depthLimit, step.nesting <= Self.nestingLimit else { return Fate(otherUse: step.value) }
        (fates[step], depth) = (Fate(), depth + 1)
        let found: Fate = walk()
        (fates[step], depth) = (found, depth - 1)
        return found
    }

    private func isShown(_ value: Expression) -> Bool {
        members.code.scene(at: value).map { DisplayedTexts.puts(onScreen: value, in: $0) } ?? false
    }

    private func fate(of step: Step, readAt places: [Expression]) -> Fate {
        var all: Fate = places.reduce(Fate()) { $0 + fate(of: step.at($1)) }
        // Only a literal itself takes the type that it is given. What is thrown with an error is mostly for the log.
        (all.localizedType, all.describesError) = (nil, false)
        return all
    }

    private func fate(of step: Step, usedWith member: Name) -> Fate {
        let (name, result): (String, Expression) = (member.text, member.call?.expression ?? member.expression)
        if Self.harmlessMembers.contains(name) { return Fate() }
        if Self.keepingMembers.contains(name) || name == "joined" {
            return fate(of: step.at(result, nesting: name == "joined" ? -1 : 0))
        }
        if step.nesting > 0, SystemNames.itemMembers.contains(name), member.call?.arguments.isEmpty != false {
            return fate(of: step.at(result, nesting: -1))
        }
        if name == "map" || name == "forEach", let closure = Access(member).closure {
            return fate(of: step.at(step.value, nesting: -1), readAt: closure.readsOfParameter.map(\.expression))
        }
        guard let own = members.code.declarations(named: name, in: KnownAPIs.stringTypes)?.first, !member.looksUpStrings
        else {
            return Fate(isLookedUp: member.looksUpStrings, otherUse: step.value)
        }
        return fate(of: step, readAt: own.body?.names.filter(\.isSelf).map(\.expression) ?? [])
            + Fate(otherUse: step.value)
    }

    private func fate(of step: Step, passedAs argument: Argument) -> Fate {
        guard let call = argument.construction else { return Fate(otherUse: step.value) }
        let (callee, own): (Name, [Receiver]) = (call.callee, receivers.of(argument, in: call))
        if Self.isLog(call) { return Fate() }
        guard own.isEmpty else {
            // Of two overloads, a literal takes the localized one.
            let all: [Fate] = own.map { fate(of: step, heldBy: $0) }
            return all.first { $0.localizedType != nil } ?? all.reduce(Fate(), +)
        }
        if step.nesting > 0, argument.isFirst, SystemNames.iteratingViews.contains(callee.text),
            let closure = Access(callee).closure
        {
            return fate(of: step.at(step.value, nesting: -1), readAt: closure.readsOfParameter.map(\.expression))
        }
        if argument.label == "verbatim" { return Fate() }
        if isShown(step.value) { return Fate(isShown: true) }
        if callee.looksUpStrings || (callee.isInitializer && argument.labelName == nil) {
            return Fate(isLookedUp: argument.isFirst)
        }
        // `String("…")` is a way to say that a text is not to be translated.
        let isDressed: Bool =
            Self.dressingCalls.contains(callee.text)
            && (step.value.stringLiteral == nil || ["format", "string"].contains(argument.label)
                || (step.isPart && argument.label == "localized") || !argument.isFirst && argument.labelName == nil)
        if isDressed || (callee.isLocalizedType && step.isPart) {
            return fate(
                of: Step(value: call.expression, nesting: step.nesting, isPart: step.isPart || !argument.isFirst))
        }
        if callee.spells("append"), let list = callee.qualifier {
            return fate(of: step.at(step.value, nesting: argument.labelName == nil ? 1 : 0), storedIn: list)
        }
        return Fate(otherUse: step.value)
    }

    private func fate(of step: Step, storedIn variable: Name) -> Fate {
        let own: [Receiver] = receivers.of(variable)
        return own.isEmpty ? Fate(otherUse: step.value) : own.reduce(Fate()) { $0 + fate(of: step, heldBy: $1) }
    }

    private func fate(of step: Step, heldBy receiver: Receiver) -> Fate {
        switch receiver {
        case .member(let member): return fate(of: step, givenBy: member)
        case .variable(let name, let type):
            return Self.fate(as: type, at: step)
                ?? remembered(step.at(name.declaringPlace)) {
                    fate(of: step, readAt: name.reads.map(\.expression)) + Fate(isName: Self.holdsName(name))
                }
        }
    }

    private func fate(of step: Step, givenBy member: Declaration) -> Fate {
        Self.fate(as: member.elementType, at: step)
            ?? remembered(step.at(member.whole)) {
                let ancestry: Set<String> = member.ownerName.map(members.code.index.ancestry) ?? []
                let isStored: Bool =
                    member.results == nil && !member.isStatic && !ancestry.isDisjoint(with: ["Codable", "Encodable"])
                let isSaved: Bool = member.attributes.contains { $0.hasSuffix("Storage") || $0.hasSuffix("Default") }
                guard let reads = receivers.reads(of: member) else { return Fate(otherUse: member.whole) }
                return fate(of: step, readAt: reads)
                    + Fate(
                        isShown: Self.isShownBySystem(member),
                        describesError: ancestry.contains("LocalizedError")
                            && Self.errorTexts.contains(member.name?.text ?? ""),
                        isName: member.name.map(Self.holdsName) ?? false,
                        otherUse: isStored || isSaved ? member.whole : nil)
            }
    }

    private static func isShownBySystem(_ member: Declaration) -> Bool {
        member.parameters.contains { $0.label.hasPrefix("titleFor") }
            || (member.modifiers.contains(.dispatched)
                && ["activityTitle", "accessibilityLabel", "accessibilityHint"].contains(member.name?.text ?? ""))
    }

    private static func holdsName(_ variable: Name) -> Bool {
        ["name", "author", "symbol", "code", "brand"].contains(variable.text)
            || (variable.hasSuffix("Name") && !variable.hasSuffix("isplayName"))
    }

    /// Nil for a string, and for a type that is not written.
    private static func fate(as type: Name?, at step: Step) -> Fate? {
        guard let type, !type.spells("String"), !type.spells("StringProtocol"), !type.isGenericParameter else {
            return nil
        }
        guard type.isLocalizedType else { return Fate(otherUse: step.value) }
        return step.isPart ? Fate(isShown: true) : Fate(localizedType: type.text)
    }

    private static func isLog(_ call: Call) -> Bool {
        let words: [String] = [
            call.callee.text, call.callee.receiver?.firstName?.text ?? "", call.callee.qualifier?.text ?? "",
        ].map { $0.lowercased() }
        return SystemNames.neverReturning.contains(call.callee.text)
            || ["print", "debugprint", "nslog", "os_log", "assert", "assertionfailure", "precondition"].contains(
                words[0])
            || words.contains { $0 == "log" || $0.hasSuffix("logger") || $0.hasPrefix("ddlog") }
    }
}
