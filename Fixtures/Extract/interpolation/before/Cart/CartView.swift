import SwiftUI

struct CartView: View {
    let count: Int

    var body: some View {
        Text(L10nKey.Cart.Summary.title)
        Text("\(count) items left")
        Button("Pay now") {}
    }
}
