import L10nProgram

/// The controls that show a string without looking it up.
extension StandIn {
    static let uiKit: StandIn = StandIn(
        module: "UIKit",
        """
        class UIDevice: NSObject {
            static var current: UIDevice
            var name, model, localizedModel, systemName, systemVersion: String
        }
        class UIResponder: NSObject {
            @_shown(onAnyValue) var accessibilityLabel, accessibilityHint, accessibilityValue: String?
        }
        class UIScene: UIResponder { @_shown var title, subtitle: String }
        class UIWindowScene: UIScene {}
        class UIView: UIResponder { @_shown(onAnyValue) var largeContentTitle: String? }
        class UILabel: UIView {
            @_shown var text: String?
            @_shown var attributedText: NSAttributedString?
        }
        class UITextField: UIView { @_shown var text, placeholder: String? }
        class UITextView: UIView { @_shown var text: String }
        class UISearchBar: UIView { @_shown var placeholder, prompt: String? }
        class UIButton: UIView {
            struct Configuration { @_shown var title, subtitle: String? }
            var configuration: Configuration?
            var titleLabel: UILabel?
            func setTitle(@_shown _ title: String?, for state: Any)
        }
        class UISegmentedControl: UIView {
            init(@_shown items: Any)
            func insertSegment(@_shown withTitle title: String?, at place: Int, animated: Bool)
        }
        struct UIListContentConfiguration { @_shown var text, secondaryText: String? }
        struct UIContentUnavailableConfiguration { @_shown var text, secondaryText: String? }
        class UITableViewCell: UIView {
            var textLabel, detailTextLabel: UILabel?
            func defaultContentConfiguration() -> UIListContentConfiguration
        }
        class UINavigationItem: NSObject {
            @_shown var title, prompt: String?
            @_shown(onAnyValue) var backButtonTitle: String?
        }
        class UIViewController: UIResponder {
            @_shown var title: String?
            var navigationItem: UINavigationItem
            var tabBarItem: UITabBarItem
        }
        class UITableViewController: UIViewController { var tableView: UITableView }
        class UICollectionViewController: UIViewController { var collectionView: UICollectionView }
        class UIAlertController: UIViewController {
            init(@_shown title: String?, @_shown message: String?, preferredStyle: Any)
            @_shown var message: String?
        }
        class UIAlertAction: NSObject { init(@_shown title: String?, _rest: Any...) }
        class UIAction: NSObject {
            init(
                @_shown title: String = default, @_shown subtitle: String? = default, image: Any = default,
                identifier: Any = default, @_shown discoverabilityTitle: String? = default, _rest: Any...)
        }
        class UIMenu: NSObject { init(@_shown title: String = default, @_shown subtitle: String? = default, _rest: Any...) }
        class UICommand: NSObject {
            init(@_shown title: String, @_shown subtitle: String? = default, _rest: Any...)
            init(title: String, action: Any, @_shown discoverabilityTitle: String?, _rest: Any...)
        }
        class UIKeyCommand: UICommand {
            init(@_shown title: String, _rest: Any...)
            init(input: Any, modifierFlags: Any, action: Any, @_shown discoverabilityTitle: String)
        }
        class UIMenuItem: NSObject { init(@_shown title: String, action: Any) }
        class UIBarButtonItem: NSObject {
            init(@_shown title: String?, _rest: Any...)
            @_shown var title: String?
        }
        class UITabBarItem: NSObject {
            init(@_shown title: String?, _rest: Any...)
            @_shown var title: String?
        }
        class UITab: NSObject {
            init(@_shown title: String, image: Any, identifier: String, _rest: Any...)
            @_shown var title: String
            @_shown var subtitle: String?
        }
        class UIContextualAction: NSObject { init(style: Any, @_shown title: String?, handler: Any) }
        class UIPreviewAction: NSObject { init(@_shown title: String, _rest: Any...) }
        class UIAccessibilityCustomAction: NSObject { init(@_shown name: String, _rest: Any...) }
        """)

    static let appKit: StandIn = StandIn(
        module: "AppKit",
        """
        class NSView: NSObject {
            @_shown(onAnyValue) var toolTip: String?
            func setAccessibilityLabel(@_shown _ label: String?)
            func setAccessibilityHelp(@_shown _ help: String?)
        }
        class NSTextField: NSView {
            init(@_shown labelWithString text: String)
            init(@_shown wrappingLabelWithString text: String)
            @_shown var stringValue: String
            @_shown(onAnyValue) var placeholderString: String?
        }
        class NSButton: NSView {
            init(@_shown title: String, _rest: Any...)
            init(@_shown checkboxWithTitle title: String, _rest: Any...)
            init(@_shown radioButtonWithTitle title: String, _rest: Any...)
            @_shown var title: String
        }
        class NSSegmentedControl: NSView { func setToolTip(@_shown _ text: String?, forSegment place: Int) }
        var NSApp: NSApplication
        class NSApplication: NSObject {
            static var shared: NSApplication
            var mainMenu: NSMenu?
        }
        class NSMenu: NSObject {
            var items: [NSMenuItem]
            func addItem(@_shown withTitle title: String, _rest: Any...) -> NSMenuItem
            func insertItem(@_shown withTitle title: String, _rest: Any...) -> NSMenuItem
        }
        class NSMenuItem: NSObject {
            init(@_shown title: String, _rest: Any...)
            @_shown var title: String
            var submenu: NSMenu?
        }
        class NSTabViewItem: NSObject { @_shown var label: String }
        class NSTableColumn: NSObject { @_shown var title: String }
        class NSToolbarItem: NSObject { @_shown(onAnyValue) var paletteLabel: String }
        class NSAlert: NSObject {
            @_shown(onAnyValue) var messageText, informativeText: String
            func addButton(@_shown withTitle title: String) -> NSButton
        }
        class NSWindow: NSObject { @_shown var title, subtitle: String }
        class NSPanel: NSWindow {}
        class NSSavePanel: NSPanel { @_shown var message, prompt: String }
        class NSOpenPanel: NSSavePanel {}
        class NSAccessibilityCustomAction: NSObject { init(@_shown name: String, _rest: Any...) }
        """)

    static let userNotifications: StandIn = StandIn(
        module: "UserNotifications",
        """
        class UNMutableNotificationContent: NSObject { @_shown var title, subtitle, body: String }
        class UNNotificationAction: NSObject { init(identifier: String, @_shown title: String, _rest: Any...) }
        """)
}
