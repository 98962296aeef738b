import L10nModel
import L10nText

/// A call that looks its argument up in a table.
package struct LookupAPI: Sendable {
    package enum Kind: Sendable {
        /// A SwiftUI view: a literal is a key, and any other string is shown as it is.
        case view
        case modifier
        /// Takes a localized value, so that only a literal can be a key.
        case value
        /// Makes a key from a literal or from any string.
        case conversion
        /// Takes a plain string.
        case string
    }

    let kind: Kind
    /// The labels of the arguments that are keys; empty text for a first argument without a label.
    var labels: [String] = [""]
    /// Which argument is the key, if it has no label.
    var place: Int = 0
    /// A module that the file must import for the call to be certain.
    var module: String?
    var table: Lookup.TableName = .standard
    var bundle: Lookup.BundleName = .main
}

/// How sure it is that assigning to a property shows text.
enum DisplayedProperty: Sendable {
    case always
    /// Models have such properties too, so the receiver's name must suggest a view.
    case onViews
}

/// Apple's APIs. To teach the scanner another one, add it here.
package enum KnownAPIs {
    static let lookups: [(names: String, api: LookupAPI)] = [
        (
            """
            Text Button Label Toggle NavigationLink Section Picker TextField SecureField Menu TableColumn \
            LabeledContent DisclosureGroup ColorPicker DatePicker MultiDatePicker CommandMenu ProgressView Window \
            WindowGroup UtilityWindow MenuBarExtra Link Stepper GroupBox ContentUnavailableView Tab TabSection \
            ControlGroup PhotosPicker ShareLink
            """, LookupAPI(kind: .view, module: "SwiftUI")
        ),
        (
            """
            navigationTitle navigationSubtitle navigationBarTitle help accessibilityLabel accessibilityHint \
            accessibilityValue alert confirmationDialog badge configurationDisplayName
            """, LookupAPI(kind: .modifier, module: "SwiftUI")
        ),
        ("description", LookupAPI(kind: .modifier, module: "WidgetKit")),
        ("searchable", LookupAPI(kind: .modifier, labels: ["prompt"], module: "SwiftUI")),
        ("accessibilityAction", LookupAPI(kind: .modifier, labels: ["named"], module: "SwiftUI")),
        ("String AttributedString NSAttributedString", LookupAPI(kind: .value, labels: ["localized"])),
        ("LocalizedStringResource", LookupAPI(kind: .value, labels: ["", "stringLiteral"])),
        (
            "LocalizedStringKey LocalizationValue",
            LookupAPI(kind: .conversion, labels: ["", "stringLiteral"], table: .assumed, bundle: .unknown)
        ),
        ("CFBundleCopyLocalizedString", LookupAPI(kind: .string, place: 1, table: .unknown, bundle: .unknown)),
        ("NSLocalizedString", LookupAPI(kind: .string)),
        ("localizedString localizedAttributedString", LookupAPI(kind: .string, labels: ["forKey"], bundle: .unknown)),
        ("localizedUserNotificationString", LookupAPI(kind: .string, labels: ["forKey"])),
        ("deferredLocalizedIntentsString", LookupAPI(kind: .string, labels: ["with"], bundle: .unknown)),
        (
            "IntentDialog IntentDescription",
            LookupAPI(kind: .value, labels: ["", "full", "supporting"], module: "AppIntents")
        ),
        (
            "Parameter Property DisplayRepresentation TypeDisplayRepresentation AppShortcut",
            LookupAPI(
                kind: .value, labels: ["title", "subtitle", "description", "name", "shortTitle", "requestValueDialog"],
                module: "AppIntents")
        ),
    ]

    /// UIKit and AppKit calls, with the labels of the arguments that they show.
    static let displayedArguments: [(names: String, labels: [String])] = [
        ("setTitle setActionName setAccessibilityLabel setAccessibilityHelp setToolTip", [""]),
        (
            """
            UIAlertController UIAlertAction UIAction UIMenu UICommand UIKeyCommand UIMenuItem UIBarButtonItem \
            UITabBarItem UIContextualAction UIPreviewAction UNNotificationAction NSMenuItem NSButton
            """, ["title", "message", "subtitle", "checkboxWithTitle", "radioButtonWithTitle", "discoverabilityTitle"]
        ),
        ("UIAccessibilityCustomAction NSAccessibilityCustomAction", ["name"]),
        ("UISegmentedControl", ["items"]),
        ("addButton addItem insertItem insertSegment", ["withTitle"]),
        ("NSTextField", ["labelWithString", "wrappingLabelWithString"]),
    ]

    static let displayedProperties: [(names: String, property: DisplayedProperty)] = [
        (
            """
            accessibilityLabel accessibilityHint accessibilityValue placeholderString messageText informativeText \
            toolTip backButtonTitle paletteLabel largeContentTitle
            """, .always
        ),
        ("text attributedText secondaryText title subtitle placeholder prompt message body stringValue", .onViews),
    ]

    /// How the names of views and their kin end, in lower case.
    static let viewNameEndings: [String] = [
        "label", "button", "field", "view", "cell", "controller", "vc", "alert", "window", "panel", "bar", "baritem",
        "buttonitem", "navigationitem", "menuitem",
    ]

    /// Generic types that hold values without ever making one.
    static let containers: Set<String> = [
        "Array", "Set", "Dictionary", "Optional", "Result", "Binding", "State", "Published", "KeyPath", "AnyPublisher",
        "PassthroughSubject", "CurrentValueSubject", "AsyncStream", "Task",
    ]

    /// Types whose literals are keys.
    package static let localizedTypes: Set<String> = [
        "LocalizedStringKey", "LocalizedStringResource", "LocalizationValue",
    ]

    /// Types in which a wrapper can take its key.
    package static let stringTypes: Set<String> = [
        "String", "NSString", "StaticString", "StringProtocol", "Substring", "LocalizationValue",
    ]

    package static let stringTransforms: Set<String> = [
        "capitalized", "localizedCapitalized", "lowercased", "uppercased", "replacingOccurrences", "replacing",
        "appending",
        "dropFirst", "dropLast", "prefix", "suffix", "components", "split", "joined", "trimmingCharacters",
    ]

    /// `String` members that libraries define for lookups.
    static let libraryWrappers: Set<String> = [
        "localized", "localize", "localised", "localise", "localizedFormat", "localizedPlural", "l10n", "i18n",
    ]

    /// What makes a value whose text properties UIKit or a notification shows.
    static let contentMakers: Set<String> = [
        "defaultContentConfiguration", "UIListContentConfiguration", "UIContentUnavailableConfiguration", "UIButton",
        "UNMutableNotificationContent",
    ]
}
