import SwiftUI

@main
struct ShopApp: App {
    var body: some Scene {
        WindowGroup {
            TabView {
                CartView(itemCount: 2)
                    .tabItem { Label(L10nKey.Cart.Summary.title, systemImage: "cart") }
                OrdersView(orders: [])
                    .tabItem { Label(L10nKey.Orders.List.title, systemImage: "shippingbox") }
                AccountView(name: "Guest")
                    .tabItem { Label(L10nKey.Account.Profile.title, systemImage: "person") }
            }
        }
    }
}
