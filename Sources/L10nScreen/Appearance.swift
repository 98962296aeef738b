import L10nModel
import L10nProgram
import L10nScanner
import L10nSyntax
import L10nText
import L10nUsage

/// Where a text is used, as a translator would be told.
package struct Appearance: Sendable {
    /// The type around the use, or else its file.
    package let place: String
    /// Such as "a button".
    package let control: String?
    /// The code of each value that fills a placeholder.
    package let arguments: [String]

    /// A lookup of a key, or a mention of its declaration.
    private struct Site {
        let entry: EntryID
        let file: Int
        let range: Range<Int>
        let isSymbol: Bool
    }

    /// A translator reads no more than these for one key.
    private static let useLimit: Int = 3
    private static let codeLimit: Int = 60
    /// How many nodes outward the control is looked for.
    private static let stepLimit: Int = 12
    /// The closure that these take without a label is their content, and no label.
    private static let containers: Set<String> = [
        "Section", "Menu", "Picker", "Tab", "alert", "confirmationDialog", "NavigationLink", "Window", "WindowGroup",
    ]
    /// By callee or assigned property.
    private static let controls: [String: String] = Dictionary(
        uniqueKeysWithValues: [
            (
                "Button setTitle UIAlertAction UIBarButtonItem UIContextualAction NSButton addButton ShareLink PhotosPicker",
                "a button"
            ),
            ("Link NavigationLink", "a link"), ("Toggle", "a switch"),
            ("Label LabeledContent text attributedText stringValue", "a label"),
            ("Menu UIMenu CommandMenu", "a menu"),
            ("UIAction UICommand UIKeyCommand NSMenuItem contextMenu", "a menu item"),
            ("Picker DatePicker ColorPicker Stepper", "a picker"),
            ("TextField SecureField placeholder placeholderString searchable", "a text field's placeholder"),
            ("Section header", "a section's heading"),
            ("footer", "a section's footer"), ("TableColumn", "a column's heading"),
            ("Tab tabItem UITabBarItem", "a tab"),
            ("navigationTitle navigationBarTitle Window WindowGroup", "a screen's title"), ("title", "a title"),
            ("navigationSubtitle subtitle", "a subtitle"),
            ("alert confirmationDialog UIAlertController Alert messageText", "an alert"),
            ("message informativeText", "an alert's message"),
            ("help toolTip", "a tooltip"),
            ("accessibilityLabel accessibilityValue accessibilityAction", "a text for VoiceOver"),
            ("accessibilityHint", "a hint for VoiceOver"),
            ("ProgressView", "a progress message"), ("ContentUnavailableView", "an empty screen's message"),
        ].flatMap { (names: String, control: String) in names.split(separator: " ").map { (String($0), control) } })

    package static func all(in project: Project, usage: Usage, of ids: [EntryID]) -> [EntryID: [Appearance]] {
        let sites = ids.flatMap { Self.sites(of: $0, in: project, usage: usage).prefix(useLimit) }
        let sitesByFile = Dictionary(grouping: sites, by: \.file)
        let files = sitesByFile.keys.ordered()
        return usage.code.update { code in
            code.program.prepare(sources: files)
            var found: [EntryID: [Appearance]] = [:]
            for site in files.flatMap({ sitesByFile[$0] ?? [] }) {
                guard let node = code.program.syntax(ofSource: site.file)?.node(covering: site.range) else { continue }
                let fileName = project.sources[site.file].path.fileStem
                found[site.entry, default: []].append(Appearance(of: node, isSymbol: site.isSymbol, fileName: fileName))
            }
            return found
        }
    }

    private static func sites(of id: EntryID, in project: Project, usage: Usage) -> [Site] {
        let declarations = usage[id].declarations.map { usage.declarations[$0] }
        let calls = usage[id].calls.filter { call in
            let isDeclaration = declarations.contains {
                $0.file == call.file && $0.lookup?.position == call.lookup.position
            }
            return !call.lookup.isInPreview && !isDeclaration
        }
        let mentions = declarations.flatMap(\.mentions).filter {
            $0.isCertain && !$0.reference.traits.contains(.inPreview)
        }
        var sites = calls.map {
            Site(entry: id, file: $0.file, range: $0.lookup.literalRange ?? $0.lookup.callRange, isSymbol: false)
        }
        sites += mentions.map { Site(entry: id, file: $0.file, range: $0.reference.source.range, isSymbol: true) }
        return sites.filter { project.sources[$0.file].kind == .swift && !project.sources[$0.file].isTest }
    }

    private init(of start: SyntaxNode, isSymbol: Bool, fileName: String) {
        let call = isSymbol ? start.call : nil
        var value = call ?? start
        var filled = call.map(Self.values(of:)) ?? Self.interpolations(of: start)
        var found: String?
        for _ in 0..<Self.stepLimit {
            guard let outer = value.parent else { break }
            if filled.isEmpty {
                filled = Self.valuesFilledIn(by: outer)
            }
            found = Self.control(taking: value)
            guard found == nil, let next = Self.text(holding: value) else { break }
            value = next
        }
        place = start.ancestors.filter(\.kind.hasMembers).last.map(Self.outermostName) ?? fileName
        control = found
        arguments = filled.map { value in
            let words = value.text.string.split(whereSeparator: \.isWhitespace)
            return String(words.joined(separator: " ").prefix(Self.codeLimit))
        }
    }

    /// `Cart` for `extension Cart.Row`.
    private static func outermostName(of body: SyntaxNode) -> String {
        guard body.kind == .typeExtension, let type = body[.type] else { return body.name }
        return sequence(first: type) { $0[.base] }.map(\.name).last ?? body.name
    }

    private static func values(of call: SyntaxNode) -> [SyntaxNode] {
        (call[.arguments]?.items ?? []).compactMap { $0[.value] }
    }

    private static func interpolations(of literal: SyntaxNode) -> [SyntaxNode] {
        literal.children(.interpolation).compactMap { $0[.item]?[.value] }
    }

    /// For what stands around a text: the values that it puts into the placeholders.
    private static func valuesFilledIn(by outer: SyntaxNode) -> [SyntaxNode] {
        if outer.kind == .member, outer.nameView?.isLookup == true {
            return outer.call.map(values(of:)) ?? []
        }
        guard let call = outer.takingCall else { return [] }
        guard outer.place == 0, call[.callee]?.nameView?.call.map(FormatCalls.isFormat) == true else {
            return call.argument("defaultValue").map(interpolations(of:)) ?? []
        }
        return call.argumentList.dropFirst().filter(\.label.isEmpty).compactMap { $0[.value] }
    }

    /// The next value outward that the text is a part of.
    private static func text(holding value: SyntaxNode) -> SyntaxNode? {
        guard let outer = value.parent else { return nil }
        switch outer.kind {
        case .effect, .cast, .optionalChain, .forceUnwrap, .ternary: return outer
        case .binary: return outer.name == "+" || outer.name == "??" ? outer : nil
        case .member: return outer.call ?? outer
        case .argument: return outer.parent?.kind == .tuple ? outer.parent : outer.parent?.parent
        default: return nil
        }
    }

    private static func control(taking value: SyntaxNode) -> String? {
        if value.role == .right, value.parent?.name == "=" {
            return value.parent?[.left].flatMap { controls[$0.name] }
        }
        guard let argument = value.parent, let call = argument.takingCall, let callee = call[.callee]?.nameView else {
            return nil
        }
        let label = argument.label
        if callee.spells("Label"), let outer = control(around: call) {
            return outer
        }
        let role = ["message", "header", "footer"].contains(label) ? controls[label] : controls[callee.text]
        let isOwnView = callee.isCapitalized && !callee.isLookup && !label.isEmpty
        if isOwnView, role == nil || label == "message" {
            return "the \(label) of \(callee.text)"
        }
        guard role == nil, callee.spells("Text") else { return role }
        if let outer = control(around: call) {
            return outer
        }
        return call.parent?.kind == .argument ? nil : "a text"
    }

    /// The control whose label a view is, as in `Button { … } label: { Text("Pay") }`.
    private static func control(around view: SyntaxNode) -> String? {
        guard let closure = view.wholeChain.parent,
            closure.kind == .closure,
            let argument = closure.parent,
            let callee = argument.takingCall?.calleeName
        else { return nil }
        switch argument.label {
        case "label": return controls[callee]
        case "": return containers.contains(callee) ? nil : controls[callee]
        default: return controls[argument.label]
        }
    }
}
