import SwiftUI

struct CartView: View {
    var body: some View {
        Text("cart.title")
        Text("cart.pay")
    }
}
