import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Walks forward from a string, through the app's own variables, calls and properties, to all that is done with it.
final class ScreenWalk {
    /// A value on its way.
    private struct Step: QuickHashable {
        let value: Value
        /// Whether the string has become a part of a longer text.
        var isPart: Bool = false

        var hashWord: UInt64 { value.hashWord }

        func at(_ next: SyntaxNode) -> Step {
            Step(value: .expression(next, value.path), isPart: isPart)
        }
    }

    private static let depthLimit: Int = 32
    private static let harmlessMembers: Set<String> = [
        "isEmpty", "count", "indices", "length", "append", "insert", "removeAll", "addAttribute", "addAttributes",
    ]
    private static let keepingMembers: Set<String> = DisplayedTexts.caseChanges.union([
        "trimmingCharacters", "description",
    ])
    private static let dressingCalls: Set<String> = [
        "String", "AttributedString", "NSAttributedString", "NSMutableAttributedString", "localizedStringWithFormat",
    ]
    private static let loggingCalls: Set<String> = [
        "print", "debugprint", "nslog", "os_log", "assert", "assertionfailure", "precondition", "preconditionfailure",
        "fatalerror",
    ]

    private static let logLevels: Set<String> = [
        "verbose", "trace", "debug", "info", "notice", "warn", "warning", "error", "fault", "critical",
    ]

    private static let controlLabels: Set<String> = [
        "labelWithString", "wrappingLabelWithString", "checkboxWithTitle", "radioButtonWithTitle",
    ]
    /// The labels under which a view takes what it shows.
    static let textLabels: Set<String> = [
        "title", "subtitle", "subTitle", "message", "text", "placeholder", "withStatus", "buttonTitle", "header",
        "footer", "help", "tooltip",
    ]

    private let code: ProjectCode
    /// By file.
    private let lookups: [[Lookup]]
    /// By file: the offsets of the names that call one of the app's wrappers.
    private var wrapperCalls: [Int: Set<Int>] = [:]
    private var known: [Step: StringUses] = [:]
    /// The steps that are under way or lead back to one that is, and the place of each among them.
    private var open: [Step] = []
    private var places: [Step: Int] = [:]
    /// The earliest place that the current step leads back to.
    private var circleStart: Int = 0
    private var sampleFiles: [Int: Bool] = [:]
    private var depth: Int = 0

    private var program: Program { code.program }

    init(_ code: ProjectCode, usage: Usage) {
        self.code = code
        lookups = usage.lookups
    }

    func uses(of text: SyntaxNode) -> StringUses {
        uses(at: Step(value: .expression(text)))
    }

    private func uses(at step: Step) -> StringUses {
        if let uses = known[step] {
            return uses
        }
        if let place = places[step] {
            circleStart = min(circleStart, place)
            return StringUses()
        }
        guard depth < Self.depthLimit else { return StringUses(otherUse: step.value.node) }
        let place = open.count
        let outerStart = circleStart
        places[step] = place
        open.append(step)
        circleStart = place
        depth += 1
        let uses = step.value.holder == .expression ? uses(ofExpression: step) : uses(ofDeclaration: step)
        depth -= 1
        // Each step of a circle leads to all the others, so all have the uses that its first step ends with.
        while circleStart == place, open.count > place, let member = open.popLast() {
            places[member] = nil
            known[member] = uses
        }
        circleStart = min(circleStart, outerStart)
        return uses
    }

    private func uses(ofExpression step: Step) -> StringUses {
        let node = step.value.node
        if isInSampleFile(node) {
            return StringUses()
        }
        if let call = node.parent?.takingCall, isLog(call) {
            // What a tool prints may well be for its users.
            return StringUses(isLogged: call.calleeName != "print")
        }
        // A wrapper may give its key back where a table lacks it, which is not what it is for.
        if node.parent?.place == 0, node.parent?.takingCall?[.callee].map(isCallOfWrapper) == true {
            return StringUses(isLookedUp: true)
        }
        if node.role == .right, node.parent?.name == "=", isShown(node) {
            return StringUses(shownAt: node)
        }
        if step.value.path.isEmpty, let target = node.appendedTo, isText(program.type(of: target)),
            let variable = program.referents(of: target).declarations.first(where: \.isLocal)
        {
            return uses(at: Step(value: .declaration(variable), isPart: true))
        }
        let all = code.flow.destinations(of: step.value).map { uses(at: $0, from: step) }
        // Of two overloads, a literal takes the localized one.
        let start = StringUses(otherUse: areOwnTags(node) ? node : nil)
        return all.first { $0.localizedType != nil } ?? all.reduce(start, +)
    }

    /// With `id: \.self`, each option of a picker is what its selection stores.
    private func areOwnTags(_ options: SyntaxNode) -> Bool {
        guard let call = options.parent?.takingCall, call.calleeName == "ForEach" || call.calleeName == "List",
            call.argumentList.contains(where: { $0.label == "id" && $0[.value]?.text == #"\.self"# })
        else { return false }
        return ([call] + call.ancestors).contains {
            $0.kind == .call && $0.argumentList.contains { $0.label == "selection" }
        }
    }

    private func uses(ofDeclaration step: Step) -> StringUses {
        let declaration = step.value.node
        if step.value.holder == .declaration, let typed = usesByType(at: step) {
            return typed
        }
        var uses = StringUses()
        for destination in code.flow.destinations(of: step.value) where !uses.isInDoubtForGood {
            uses = uses + self.uses(at: destination, from: step)
        }
        // Only a literal itself takes the type that it is given. What is thrown with an error is mostly for the log.
        uses.localizedType = nil
        uses.describesError = false
        return step.value.holder == .declaration ? uses + usesByTheSystem(of: declaration) : uses
    }

    private func uses(at destination: ValueDestination, from step: Step) -> StringUses {
        switch destination {
        case .copy(let next): return uses(at: Step(value: next, isPart: step.isPart))
        case .unknown(let node): return StringUses(otherUse: node)
        case .taken: return uses(whereTaken: step) ?? StringUses(otherUse: step.value.node)
        }
    }

    /// Nil for a string, and for a type that cannot be told.
    private func usesByType(at step: Step) -> StringUses? {
        let type = code.flow.type(of: step.value)
        guard let nominal = type.nominal, !isText(type) else { return nil }
        guard program.isLocalized(type) else { return StringUses(otherUse: step.value.node) }
        return step.isPart ? StringUses(shownAt: step.value.node) : StringUses(localizedType: nominal.name)
    }

    private func isText(_ type: SwiftType) -> Bool {
        program.conforms(type, to: "StringProtocol") || type.nominal?.name.hasSuffix("AttributedString") == true
    }

    /// What happens to a variable or a result that no line of the app shows.
    private func usesByTheSystem(of declaration: SyntaxNode) -> StringUses {
        let name = declaration.name
        var uses = StringUses(isName: Self.holdsName(name))
        guard let owner = declaration.owner.map(program.selfType) else { return uses }
        uses.describesError = ShownLiterals.errorTexts.contains(name) && program.conforms(owner, to: "LocalizedError")
        let isOverriddenText = ["activityTitle", "accessibilityLabel", "accessibilityHint"].contains(name)
        let isTitle = declaration.parameterList.contains { $0.label.hasPrefix("titleFor") }
        if isTitle || (isOverriddenText && declaration.isDispatched) {
            uses.shownAt = declaration
        }
        return uses
    }

    /// Nil where what takes the string may need it as it is.
    private func uses(whereTaken step: Step) -> StringUses? {
        guard let outer = step.value.node.parent else { return nil }
        switch outer.kind {
        case .binary where outer.name == "+": return uses(at: Step(value: .expression(outer), isPart: true))
        case .binary where outer.name == "+=" && step.value.node.role == .left: return StringUses()
        case .member: return uses(at: step, usedWith: outer)
        case .argument where outer.parent?.role == .interpolation:
            return outer.parent?.parent.map { uses(at: Step(value: .expression($0), isPart: true)) }
        case .argument: return outer.takingCall.flatMap { uses(at: step, passedAs: outer, to: $0) }
        default: return nil
        }
    }

    private func uses(at step: Step, usedWith member: SyntaxNode) -> StringUses? {
        let name = member.name
        let result = member.call ?? member
        if Self.harmlessMembers.contains(name) {
            return StringUses()
        }
        if Self.keepingMembers.contains(name) {
            return uses(at: step.at(result))
        }
        if name == "joined" {
            return uses(at: Step(value: .expression(result), isPart: step.isPart))
        }
        let other = StringUses(otherUse: step.value.node)
        if member.nameView?.looksUpStrings == true || isCallOfWrapper(named: member) {
            return StringUses(isLookedUp: true)
        }
        guard step.value.path.isEmpty,
            let own = program.referents(of: member).declarations.first,
            own.owner.map({ program.isString(program.selfType(in: $0)) }) == true
        else { return nil }
        return uses(at: Step(value: .receiver(of: own), isPart: step.isPart)) + other
    }

    private func uses(at step: Step, passedAs argument: SyntaxNode, to call: SyntaxNode) -> StringUses? {
        guard call.kind == .call, let callee = call[.callee]?.nameView else { return nil }
        let isFirst = argument.place == 0
        // VoiceOver speaks what is posted to it.
        if argument.label == "argument", call[.callee]?.text == "UIAccessibility.post" {
            return StringUses(shownAt: step.value.node)
        }
        if argument.label == "verbatim" {
            return StringUses()
        }
        if isShown(step.value.node) {
            return StringUses(shownAt: step.value.node)
        }
        if callee.looksUpStrings || (callee.isInitializer && argument.label.isEmpty) {
            return StringUses(isLookedUp: isFirst)
        }
        guard isDressed(step, as: argument, by: callee) else {
            guard isTextOfLibraryView(argument, in: call) else { return nil }
            return StringUses(mayBeShown: true, otherUse: step.value.node)
        }
        return uses(at: Step(value: .expression(call, step.value.path), isPart: step.isPart || !isFirst))
    }

    private func isTextOfLibraryView(_ argument: SyntaxNode, in call: SyntaxNode) -> Bool {
        guard Self.textLabels.contains(argument.label), let callee = call[.callee] else { return false }
        let name = callee.chainRoot.name
        guard name.first?.isUppercase == true, !name.hasSuffix("Error") else { return false }
        return program.isFromLibrary(callee.chainRoot)
    }

    private func isCallOfWrapper(named callee: SyntaxNode) -> Bool {
        guard let offset = callee.nameOffset, let file = program.source(of: callee) else { return false }
        if wrapperCalls[file] == nil {
            wrapperCalls[file] = Set(lookups[file].filter { $0.calledWrapper != nil }.map { $0.callee.offset })
        }
        return wrapperCalls[file]?.contains(offset) == true
    }

    /// Whether the call gives the same text, perhaps with attributes or filled in.
    private func isDressed(_ step: Step, as argument: SyntaxNode, by callee: Name) -> Bool {
        if callee.isLocalizedType {
            return step.isPart
        }
        guard Self.dressingCalls.contains(callee.text) else { return false }
        // `String("…")` is a way to say that a text is not to be translated.
        guard step.value.node.kind == .string else { return true }
        if argument.label == "localized" {
            return step.isPart
        }
        return argument.label == "format" || argument.label == "string"
            || (argument.place > 0 && argument.label.isEmpty)
    }

    /// By the stand-in that the receiver's type leads to, or else by the names around the value.
    private func isShown(_ value: SyntaxNode) -> Bool {
        if let argument = value.parent, argument.kind == .argument, Self.isTitleOfControl(argument) {
            return true
        }
        let target = value.role == .right ? value.parent?[.left] : nil
        guard (target ?? value.parent?.takingCall?[.callee])?.nameView?.mayShowText == true else { return false }
        if let target, program.standIn(meantBy: target)?.hasAttribute("_shown") == true {
            return true
        }
        return code.context(at: value).map { DisplayedTexts.puts(onScreen: value.expression, in: $0) } ?? false
    }

    /// Only AppKit's controls take these labels, so they tell where the type is not written, as in `.init(…)`.
    private static func isTitleOfControl(_ argument: SyntaxNode) -> Bool {
        controlLabels.contains(argument.label)
            || (argument.label == "title" && argument.takingCall?.argument("keyEquivalent") != nil
                && argument.takingCall?.calleeName == "init")
    }

    private func isInSampleFile(_ node: SyntaxNode) -> Bool {
        guard let file = program.source(of: node) else { return false }
        let isSample = sampleFiles[file] ?? SampleData.isIn(code.project.sources[file].path)
        sampleFiles[file] = isSample
        return isSample
    }

    private static func holdsName(_ variable: String) -> Bool {
        if ["name", "author", "authors", "symbol", "code", "brand"].contains(variable) {
            return true
        }
        return variable.hasSuffix("Name") && !variable.hasSuffix("isplayName")
    }

    private func isLog(_ call: SyntaxNode) -> Bool {
        guard let callee = call[.callee] else { return false }
        let words = [callee, callee.chainRoot, callee[.base]].compactMap { $0?.name.lowercased() }
        if Self.loggingCalls.contains(words[0]) {
            return true
        }
        if words.contains(where: { $0 == "log" || $0.hasSuffix("logger") || $0.hasPrefix("ddlog") }) {
            return true
        }
        // A function that is named after a level, and that notes the line of its call.
        guard Self.logLevels.contains(callee.name) else { return false }
        let parameters = program.referents(of: callee).declarations.flatMap(\.parameterList)
        return parameters.contains { $0[.value]?.kind == .macro }
    }
}

extension SyntaxNode {
    /// The `line` of `line += self` and of `line.append(self)`.
    var appendedTo: SyntaxNode? {
        if role == .right, parent?.name == "+=" {
            return parent?[.left]
        }
        guard parent?.label == "", let callee = parent?.takingCall?[.callee], callee.name == "append" else {
            return nil
        }
        return callee[.base]
    }
}
