import SwiftUI

struct CartView: View {
    let count: Int

    var body: some View {
        Text("Cart")
        Text("\(count) items", comment: "Below the title")
        Button("Pay") {}
    }
}
