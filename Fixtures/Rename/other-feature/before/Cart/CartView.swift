import SwiftUI

struct CartView: View {
    var body: some View {
        Text(L10nKey.Cart.Summary.title)
        Text(L10nKey.Cart.Checkout.pay)
    }
}
