import Foundation

extension L10nKey {
    enum Cart {
        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
        }

        enum Screen {
            static func itemsLeft(_ count: Int) -> LocalizedStringResource {
                LocalizedStringResource("cart.screen.itemsLeft", defaultValue: "\(count) items left", table: "Cart")
            }

            static let payNowButton = LocalizedStringResource("cart.screen.payNowButton", table: "Cart")
        }
    }
}
