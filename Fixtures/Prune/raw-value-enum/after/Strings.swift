import Foundation

enum Strings: String {
    case home = "tab.home"
    case cart = "tab.cart"
    case help = "tab.help"

    var text: String { NSLocalizedString(rawValue, comment: "") }
}
