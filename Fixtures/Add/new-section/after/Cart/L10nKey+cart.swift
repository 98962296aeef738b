import Foundation

extension L10nKey {
    enum Cart {
        enum Summary {
            static let title = LocalizedStringResource("cart.summary.title", table: "Cart")
        }

        enum Footer {
            static let note = LocalizedStringResource("cart.footer.note", table: "Cart")
        }
    }
}
