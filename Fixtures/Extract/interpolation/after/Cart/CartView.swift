import SwiftUI

struct CartView: View {
    let count: Int

    var body: some View {
        Text(L10nKey.Cart.Summary.title)
        Text(L10nKey.Cart.Screen.itemsLeft(count))
        Button(L10nKey.Cart.Screen.payNowButton) {}
    }
}
