import L10nModel
import L10nScanner
import L10nSyntax
import L10nText

/// Where a text is used, as a translator would be told.
package struct Appearance: Sendable {
    /// The type around the use, or else its file.
    package let place: String
    /// Such as "a button".
    package let control: String?
    /// The code of each value that fills a placeholder.
    package let arguments: [String]

    private typealias Use = (id: EntryID, range: Range<Int>, isSymbol: Bool)

    /// A translator reads no more than these for one key.
    private static let useLimit: Int = 3
    private static let codeLimit: Int = 60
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
        var uses: [Int: [Use]] = [:]
        for id in ids {
            let declarations: [KeyDeclaration] = usage[id].declarations.map { usage.declarations[$0] }
            let calls: [LookupCall] = usage[id].calls.filter { call in
                !call.lookup.isInPreview
                    && !declarations.contains { $0.file == call.file && $0.lookup?.position == call.lookup.position }
            }
            let own: [(file: Int, use: Use)] =
                calls.map { ($0.file, (id, $0.lookup.literalRange ?? $0.lookup.callRange, false)) }
                + declarations.flatMap(\.mentions).filter { $0.isCertain && !$0.reference.traits.contains(.inPreview) }
                .map { ($0.file, (id, $0.reference.source.range, true)) }
            for (file, use) in own.filter({
                project.sources[$0.file].kind == .swift && !project.sources[$0.file].isTest
            }).prefix(useLimit) { uses[file, default: []].append(use) }
        }
        let found: [[(EntryID, Appearance)]] = uses.sorted { $0.key < $1.key }.parallelMap { number, own in
            guard let file = project.text(of: project.sources[number]).map(SwiftFile.init) else { return [] }
            return own.map {
                (
                    $0.id,
                    Appearance(
                        of: file.expression(in: $0.range), isSymbol: $0.isSymbol,
                        fileName: project.sources[number].path.fileStem)
                )
            }
        }
        return Dictionary(found.joined().map { ($0, [$1]) }, uniquingKeysWith: +)
    }

    private init(of start: Expression, isSymbol: Bool, fileName: String) {
        let call: Call? = isSymbol ? start.lastName?.call : nil
        var value: Expression = call?.expression ?? start
        var filled: [Expression] =
            call?.arguments.map(\.value) ?? start.stringLiteral?.interpolations.compactMap { $0.arguments.first?.value }
            ?? []
        var found: String?
        steps: for _ in 0..<8 {
            switch value.consumer {
            case .whole(let whole), .longerText(let whole): value = whole
            case .member(let name):
                if filled.isEmpty, name.isLookup { filled = name.call?.arguments.map(\.value) ?? [] }
                value = name.call?.expression ?? name.expression
            case .variable(let name):
                found = name.isDeclared ? nil : Self.controls[name.text]
                break steps
            case .argument(let argument):
                guard let taker = argument.call else { break steps }
                if filled.isEmpty, FormatCalls.isFormat(taker), argument.isFirst {
                    filled = taker.arguments.dropFirst().filter { $0.labelName == nil }.map(\.value)
                }
                if filled.isEmpty {
                    filled = taker.argument("defaultValue")?.value.stringLiteral?.interpolations.map(\.expression) ?? []
                }
                let role: String? =
                    ["message", "header", "footer"].contains(argument.label)
                    ? Self.controls[argument.label] : Self.controls[taker.callee.text]
                let own: String? =
                    taker.callee.isCapitalized && !taker.callee.isLookup && argument.labelName != nil
                    ? "the \(argument.label) of \(taker.callee.text)" : nil
                found =
                    (taker.callee.spells("Label") ? Self.control(around: taker.expression) : nil)
                    ?? (argument.label == "message" ? own ?? role : role ?? own)
                    ?? (taker.callee.spells("Text")
                        ? Self.control(around: taker.expression)
                            ?? (taker.expression.enclosingArgument == nil ? "a text" : nil) : nil)
                guard found == nil else { break steps }
                value = taker.expression
            default: break steps
            }
        }
        (place, control) = (start.declaration?.typePath.first ?? fileName, found)
        arguments = filled.map {
            String($0.text.string.split(whereSeparator: \.isWhitespace).joined(separator: " ").prefix(Self.codeLimit))
        }
    }

    /// The control whose label a view is, as in `Button { … } label: { Text("Pay") }`.
    private static func control(around view: Expression) -> String? {
        guard let (callee, label) = view.closureTaker else { return nil }
        if let label, label != "label" { return controls[label] }
        let takesContent: Bool = [
            "Section", "Menu", "Picker", "Tab", "alert", "confirmationDialog", "NavigationLink", "Window",
            "WindowGroup",
        ].contains(callee.text)
        return label == nil && takesContent ? nil : controls[callee.text]
    }
}
