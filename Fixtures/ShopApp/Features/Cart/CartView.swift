import SwiftUI

struct CartView: View {
    let itemCount: Int
    var checkOut: () -> Void = {}

    var body: some View {
        VStack(spacing: 12) {
            if itemCount == 0 {
                Text(L10nKey.Cart.Summary.empty)
            } else {
                Text(L10nKey.Cart.Summary.items(itemCount))
                Button(L10nKey.Cart.Checkout.button, action: checkOut)
            }
            footer
        }
        .navigationTitle(L10nKey.Cart.Summary.title)
    }

    private var footer: some View {
        HStack {
            Image(systemName: "questionmark.circle")
                .accessibilityHidden(true)
            Text("Need help?")
        }
    }
}

#Preview("Empty") {
    CartView(itemCount: 0)
}
