import L10nModel
import L10nSyntax

/// Literals that UIKit, AppKit or SwiftUI show without looking them up.
package enum DisplayedTexts {
    package static let caseChanges: Set<String> = [
        "uppercased", "lowercased", "capitalized", "localizedUppercase", "localizedLowercase", "localizedCapitalized",
    ]
    /// How the names of views and their kin end, in lower case. They stand in where a type cannot be told.
    private static let viewNameEndings: [String] = [
        "label", "button", "field", "view", "cell", "controller", "vc", "alert", "window", "panel", "bar", "baritem",
        "buttonitem", "navigationitem", "menuitem",
    ]
    /// What makes a value whose text properties UIKit or a notification shows.
    private static let contentMakers: Set<String> = [
        "defaultContentConfiguration", "UIListContentConfiguration", "UIContentUnavailableConfiguration", "UIButton",
        "UNMutableNotificationContent",
    ]

    static func values(shownBy call: Call, labels: [String]) -> [Expression] {
        call.arguments.filter { ($0.labelName != nil || $0.isFirst) && labels.contains($0.label) }.map(\.value)
    }

    static func value(assignedTo name: Name, property: DisplayedProperty, in context: DeclarationContext) -> Expression?
    {
        guard let value = name.assignedValue,
            value.containsStringLiteral,
            property == .always || isOnView(name, in: context)
        else { return nil }
        return value
    }

    /// Whether the value is all that a view or one of its properties is given.
    static func shows(_ value: Expression, in context: DeclarationContext) -> Bool {
        guard let taker = value.destination,
            let entry = Vocabulary.shared.entry(for: value.enclosingArgument?.call?.callee ?? taker),
            value.isComplete
        else { return false }
        guard let argument = value.enclosingArgument else {
            return entry.displayedProperty.map {
                taker.assignedValue == value && ($0 == .always || isOnView(taker, in: context))
            } ?? false
        }
        return entry.displayedArguments?.contains(argument.label)
            ?? (entry.lookup?.kind == .view && argument.label.isEmpty && argument.isFirst)
    }

    /// Like `shows`, but also for a string that a modifier takes.
    package static func puts(onScreen value: Expression, in context: DeclarationContext) -> Bool {
        guard !shows(value, in: context) else { return true }
        guard let argument = value.enclosingArgument, let callee = argument.call?.callee, let api = callee.lookupAPI
        else { return false }
        return api.kind == .modifier && callee.isMember && api.labels.contains(argument.label)
            && (argument.isFirst || argument.labelName != nil)
    }

    /// The first literal with words in each string that `value` can be.
    static func literals(in value: Expression) -> [StringLiteral] {
        guard value.containsStringLiteral else { return [] }
        return (value.elements ?? value.alternatives).compactMap { option in
            option.summands.lazy.compactMap(literal).first { $0.value.hasWords }
        }
    }

    /// Also that in `String(format: "…", n)`, `NSAttributedString(string: "…")` or `"…".uppercased()`.
    private static func literal(in operand: Expression) -> StringLiteral? {
        if let change = operand.call?.callee ?? operand.lastName, caseChanges.contains(change.text) {
            return change.receiver?.stringLiteral
        }
        guard let call = operand.firstName?.call, let label = call.firstLabel else { return operand.stringLiteral }
        let isDressing =
            (call.callee.spells("String") && label.spells("format"))
            || (call.callee.spells("NSAttributedString") && label.spells("string"))
        return isDressing ? call.arguments.first?.value.stringLiteral : nil
    }

    static func isViewName(_ spelling: String) -> Bool {
        let name = spelling.lowercased()
        return viewNameEndings.contains(where: name.hasSuffix) && !name.hasSuffix("review")
    }

    private static func isOnView(_ property: Name, in context: DeclarationContext) -> Bool {
        guard property.isMember, property.qualifier?.isSelf != true else {
            // A view controller's own `title`.
            guard property.spells("title"), let type = context.type else { return false }
            let mayBeLocal = !property.isMember && context.member?.variables(named: property).isEmpty == false
            return !mayBeLocal && (type.inherited + [type.name]).contains { $0.hasSuffix("ViewController") }
        }
        guard let receiver = property.qualifier else { return false }
        let name = receiver.text.lowercased()
        if name == "configuration", receiver.isMember {
            return receiver.qualifier?.text.lowercased().hasSuffix("button") == true
        }
        if isViewName(name) {
            return !property.spells("body")
        }
        guard !receiver.isMember, let statement = context.member?.variables(named: receiver).last else { return false }
        return statement.names.prefix(namesOfAMaker).contains { contentMakers.contains($0.text) }
    }

    /// As far as the call in `var content = self.cell.defaultContentConfiguration()`.
    private static let namesOfAMaker: Int = 5
}
