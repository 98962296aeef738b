import Foundation

extension L10nKey {
    enum Cart {
        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
        }
    }
}

extension L10nKey {
    enum Help {
        enum Link {
            static let title = LocalizedStringResource("help.link.title", table: "Help")
        }
    }
}
