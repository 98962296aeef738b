import Foundation

extension L10nKey {
    enum Cart {
        enum Row {
            static let total = LocalizedStringResource("cart.row.total", table: "Cart")
        }
    }
}
