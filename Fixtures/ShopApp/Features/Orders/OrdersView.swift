import SwiftUI

struct Order: Identifiable {
    let id: String
    let isDelivered: Bool
}

struct OrdersView: View {
    private typealias Status = L10nKey.Orders.Status

    let orders: [Order]

    var body: some View {
        List(orders) { order in
            Text(verbatim: order.id)
            Text(order.isDelivered ? Status.delivered : Status.shipped)
        }
        .navigationTitle(L10nKey.Orders.List.title)
    }
}
