import L10nScanner
import L10nSyntax
import L10nText

/// Places where the walk can stop, since what comes from there is no key or is evidence already.
enum KnownSources {
    private static let generatedRoots: Set<String> = ["L10n", "R"]
    private static let infoMembers: Set<String> = ["infoDictionary", "localizedInfoDictionary", "forInfoDictionaryKey"]

    /// The result of a lookup, or of a generated symbol whose file is not here.
    static func isTranslated(_ access: Access, members: Members) -> Bool {
        let name: Name = access.name
        if let call = name.call, name.isLookup || name.isInitializer {
            if call.firstLabel?.spells("localized") == true || call.firstLabel?.spells("forKey") == true { return true }
            if ["NSLocalizedString", "CFBundleCopyLocalizedString", "LocalizedStringResource"].contains(name.text) {
                return true
            }
        }
        let isNamed: Bool =
            name.isLibraryWrapper || members.code.project.settings.lookupFunctionNames.contains(name.text)
        let root: String = access.receiver?.firstName?.text ?? ""
        return (isNamed && members.code.declarations(named: name.text)?.isEmpty == true)
            || (generatedRoots.contains(root) && (!members.code.index.hasBody(of: root) || name.spells("tr")))
    }

    /// For a value that the walk could not follow further; nil unless its strings are evidence.
    static func strings(of access: Access, whole: Expression, members: Members) -> Strings? {
        let name: Name = access.name
        func isLocalized(_ value: Expression?) -> Bool {
            KnownAPIs.localizedTypes.contains(
                (value.map { members.type(of: $0) } ?? Members.enclosingType(of: name)) ?? "")
        }
        if name.binder == nil, name.parameter == nil {
            if name.spells("key"), isLocalized(access.receiver) { return .spelledElsewhere }
            if name.spells("newValue"),
                name.declaration?.attributes.contains(where: { $0.spells("IBInspectable") }) == true
            {
                return .spelledElsewhere
            }
            if infoMembers.contains(name.text) || infoMembers.contains(name.call?.firstLabel?.text ?? "") {
                return .treeSpelledElsewhere
            }
            if SystemNames.interfaceTexts.contains(name.text), isFromInterface(name) { return .spelledElsewhere }
        }
        // What a body takes out of a mirror or a bundled plist passes through values that have no declared type.
        guard name.binder == nil, let member = name.declaration else { return nil }
        func isContainer(_ use: Name) -> Bool {
            guard let call = use.call else { return false }
            let readsPlist: Bool =
                call.firstLabel?.spells("forResource") == true
                && call.arguments.dropFirst().first?.value.constantString == "plist"
            return readsPlist || (use.spells("Mirror") && call.arguments.first.map { isLocalized($0.value) } == true)
        }
        return member.whole.names.contains(where: isContainer) && isMade(whole, from: isContainer, depth: 0)
            ? .treeSpelledElsewhere : nil
    }

    /// Whether the value, or a local that it is made from, has a name that passes the test.
    private static func isMade(_ value: Expression, from test: (Name) -> Bool, depth: Int) -> Bool {
        let names: [Name] = value.names
        guard !names.contains(where: test) else { return true }
        return depth < 4
            && names.contains { name in
                let source: Expression? =
                    switch name.binder?.source ?? name.enclosingClosure.map(Name.Source.closureParameter) {
                    case .value(let value?), .item(let value): value
                    case .closureParameter(let closure): Members.sequence(of: closure)
                    default: nil
                    }
                return source.map { isMade($0, from: test, depth: depth + 1) } ?? false
            }
    }

    /// A view's text, read as the view is loaded or only to be put back, is the storyboard's.
    private static func isFromInterface(_ text: Name) -> Bool {
        guard let member = text.declaration, let body = member.body else { return false }
        let isOutlet: Bool = member.attributes.contains { $0.spells("IBOutlet") || $0.spells("IBInspectable") }
        if isOutlet || member.name?.spells("awakeFromNib") == true,
            text.receiver == nil || text.qualifier?.isSelf == true
        {
            return true
        }
        let setter = "set" + (text.spells("currentTitle") ? "Title" : text.text.capitalizedFirst)
        return body.names.contains { use in
            let written: Expression? =
                use.hash == text.hash ? use.assignedValue : use.text == setter ? use.call?.argumentList : nil
            return written?.range.contains(text.range.lowerBound) == true && use.receiver?.text == text.receiver?.text
        }
    }
}
