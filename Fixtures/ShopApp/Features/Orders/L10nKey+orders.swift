import Foundation

extension L10nKey {
    enum Orders {
        enum List {
            static let title = LocalizedStringResource("orders.list.title", table: "Orders")
        }

        enum Status {
            static let delivered = LocalizedStringResource("orders.status.delivered", table: "Orders")
            static let shipped = LocalizedStringResource("orders.status.shipped", table: "Orders")
        }
    }
}
