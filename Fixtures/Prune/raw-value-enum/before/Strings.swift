import Foundation

enum Strings: String {
    case home = "tab.home"
    /// Shown during a sale.
    case offers = "tab.offers"
    case cart = "tab.cart"
    case help = "tab.help"

    var text: String { NSLocalizedString(rawValue, comment: "") }
}
