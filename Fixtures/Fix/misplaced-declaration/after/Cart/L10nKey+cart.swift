import Foundation

extension L10nKey {
    enum Cart {
        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
        }
    }
}
