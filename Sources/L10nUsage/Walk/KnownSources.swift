import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText

/// Places where the walk can stop, since what comes from there is no key or is evidence already.
struct KnownSources {
    private static let generatedRoots: Set<String> = ["L10n", "R"]
    private static let translatingCalls: Set<String> = [
        "NSLocalizedString", "CFBundleCopyLocalizedString", "LocalizedStringResource",
    ]
    private static let infoMembers: Set<String> = ["infoDictionary", "localizedInfoDictionary", "forInfoDictionaryKey"]
    /// The texts of views that a storyboard sets.
    private static let interfaceTexts: Set<String> = [
        "text", "title", "placeholder", "currentTitle", "stringValue", "placeholderString", "prompt", "toolTip",
        "label",
        "titleForSegment", "alternateTitle", "accessibilityLabel", "accessibilityHint",
    ]
    /// How many locals lie between a container and a value that is taken from it, at most.
    private static let localLimit: Int = 4

    let code: ProjectCode
    let keyTypes: Set<String>

    private var program: Program { code.program }

    /// Nil where the walk goes on.
    func strings(of value: Value) -> PossibleStrings? {
        switch value.holder {
        case .declaration: return isEvidence(value.node) ? .spelledElsewhere : nil
        case .receiver: return nil
        case .expression:
            guard let use = Self.name(of: value.node.core) else { return nil }
            if isTranslated(use) {
                return PossibleStrings.none
            }
            return use.name == "rawValue" && value.path.isEmpty ? rawValues(at: use) : nil
        }
    }

    /// For a value that the walk could not follow further; nil unless its strings are evidence.
    func strings(hiddenIn node: SyntaxNode) -> PossibleStrings? {
        if node.takesStringLiteral {
            return .spelledElsewhere
        }
        guard let use = Self.name(of: node), !use.isBoundHere else { return nil }
        let firstLabel = use.call?.argumentList.first?.label ?? ""
        let isEvidence =
            (use.name == "key" && isLocalized(receiverOf: use)) || Self.infoMembers.contains(use.name)
            || Self.infoMembers.contains(firstLabel) || isFromInterface(use) || isFromContainer(node)
        return isEvidence ? .spelledElsewhere : nil
    }

    /// The name or the member that a value is, or calls.
    private static func name(of value: SyntaxNode) -> SyntaxNode? {
        guard let use = value.kind == .call ? value[.callee] : value else { return nil }
        return use.kind == .name || use.kind == .member ? use : nil
    }

    /// Whether all that a declaration gets is a literal, a storyboard's text, or a key that is judged where it is made.
    private func isEvidence(_ declaration: SyntaxNode) -> Bool {
        switch declaration.kind {
        case .accessor: return declaration.parent?.parent?.parent?.hasAttribute("IBInspectable") == true
        case .parameter: return declaration.function.map(forwardsBundleLookup) == true
        case .name:
            guard let owner = declaration.owner, !declaration.isStatic, declaration.getter == nil else { return false }
            return keyTypes.contains(owner.name)
        default: return false
        }
    }

    /// Every lookup passes through such a method, and each is judged where it starts.
    private func forwardsBundleLookup(_ function: SyntaxNode) -> Bool {
        guard let owner = function.owner, function.parameterList.count == 3 else { return false }
        return program.conforms(program.selfType(in: owner), to: "Bundle")
            && (function.isDispatched || function.objectiveCName != nil)
    }

    /// The result of a lookup, or of a generated symbol whose file is not here.
    private func isTranslated(_ use: SyntaxNode) -> Bool {
        guard let name = use.nameView else { return false }
        if let call = use.call, name.isLookup || name.isInitializer {
            let label = call.argumentList.first?.label
            if label == "localized" || label == "forKey" || Self.translatingCalls.contains(use.name) {
                return true
            }
        }
        if name.isLibraryWrapper || code.project.settings.lookupFunctionNames.contains(use.name) {
            return program.referents(of: use).declarations.isEmpty
        }
        let root = use.chainRoot
        guard root != use, Self.generatedRoots.contains(root.name) else { return false }
        return use.name == "tr" || (!isWrittenByHand(root) && program.referents(of: use).declarations.isEmpty)
    }

    private func isWrittenByHand(_ name: SyntaxNode) -> Bool {
        let sources = program.referents(of: name).declarations.compactMap(program.source(of:))
        return sources.contains { !code.project.sources[$0].isGenerated }
    }

    /// Those of an enum, or of the enums that conform to a protocol, if no other type does.
    private func rawValues(at use: SyntaxNode) -> PossibleStrings? {
        let receiver = use.kind == .member ? program.receiverType(of: use) : use.enclosingType.map(program.selfType)
        guard let type = receiver.flatMap({ program.lineage(of: $0.withoutOptionals).first }), type.isOwn else {
            return nil
        }
        guard program.referents(of: use).declarations.allSatisfy(\.isRequirement) else { return nil }
        let conformers = type.kind == .protocolDeclaration ? program.subtypes(of: type) : [type]
        let enums = conformers.filter { $0.kind != .protocolDeclaration }
        guard !enums.isEmpty, enums.allSatisfy({ program.rawType(of: $0)?.standInName == "String" }) else { return nil }
        return PossibleStrings(spelled: enums.flatMap(\.cases).map { $0[.value]?.stringValue ?? ByteString($0.name) })
    }

    private func isLocalized(receiverOf use: SyntaxNode) -> Bool {
        let receiver = use.kind == .member ? program.receiverType(of: use) : use.enclosingType.map(program.selfType)
        return receiver.map { program.isLocalized($0.withoutOptionals) } ?? false
    }

    /// What a body takes out of a mirror or a bundled plist passes through values that have no declared type.
    private func isFromContainer(_ value: SyntaxNode) -> Bool {
        guard let member = value.enclosingMember.map({ $0.binding ?? $0 }),
            member.text.includes("Mirror") || member.text.includes("plist")
        else { return false }
        var parts = value.descendants
        for _ in 0...Self.localLimit {
            if parts.contains(where: isContainer) {
                return true
            }
            parts = parts.filter { $0.kind == .name }.flatMap(origins(ofLocal:)).uniqued().flatMap(\.descendants)
        }
        return false
    }

    private func origins(ofLocal use: SyntaxNode) -> [SyntaxNode] {
        let locals = program.referents(of: use).declarations.filter { variable in
            variable.kind == .parameter ? variable.function?.kind == .closure : variable.isLocal
        }
        let values = use.name.hasPrefix("$") ? [Value.expression(use)] : locals.map { Value.declaration($0) }
        return values.flatMap(code.flow.sources).compactMap { source in
            guard case .copy(let origin) = source, origin.holder == .expression else { return nil }
            return origin.node
        }
    }

    private func isContainer(_ call: SyntaxNode) -> Bool {
        guard call.kind == .call, let first = call.argumentList.first else { return false }
        if first.label == "forResource" {
            return call.argumentList.dropFirst().first?[.value]?.stringValue == "plist"
        }
        guard call.calleeName == "Mirror", let subject = first[.value] else { return false }
        return program.isLocalized(program.type(of: subject).withoutOptionals)
    }

    /// A view's text, read as the view is loaded or only to be put back, is the storyboard's.
    private func isFromInterface(_ text: SyntaxNode) -> Bool {
        guard Self.interfaceTexts.contains(text.name), let member = text.enclosingMember else { return false }
        let receiver = text[.base]?.text
        let isOutlet = member.hasAttribute("IBOutlet") || member.hasAttribute("IBInspectable")
        if isOutlet || member.name == "awakeFromNib", receiver == nil || receiver == "self" {
            return true
        }
        let setter = "set" + (text.name == "currentTitle" ? "Title" : text.name.capitalizedFirst)
        return text.ancestors.contains { outer in
            let isAssignment = outer.kind == .binary && outer.name == "="
            guard let target = isAssignment ? outer[.left] : outer[.callee] else { return false }
            return target.name == (isAssignment ? text.name : setter) && target[.base]?.text == receiver
        }
    }
}
