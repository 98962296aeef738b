import Foundation

extension L10nKey {
    enum Cart {
        enum Banner {
            static let promo = LocalizedStringResource("cart.banner.promo", table: "Cart")
        }

        enum Checkout {
            static let button = LocalizedStringResource("cart.checkout.button", table: "Cart")
        }

        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
            static let empty = LocalizedStringResource("cart.summary.empty", table: "Cart")

            static func items(_ count: Int) -> LocalizedStringResource {
                LocalizedStringResource("cart.summary.items", defaultValue: "\(count) items", table: "Cart")
            }
        }
    }
}
