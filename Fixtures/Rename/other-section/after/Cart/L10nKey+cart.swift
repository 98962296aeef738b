import Foundation

extension L10nKey {
    enum Cart {
        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
            static let button = LocalizedStringResource("cart.summary.button", table: "Cart")
        }
    }
}
