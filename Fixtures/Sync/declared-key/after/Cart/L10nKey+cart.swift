import Foundation

extension L10nKey {
    enum Cart {
        enum Checkout {
            static let pay = LocalizedStringResource("cart.checkout.pay", table: "Cart")
        }

        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
        }
    }
}
