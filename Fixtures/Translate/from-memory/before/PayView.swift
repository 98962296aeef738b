import SwiftUI

struct PayView: View {
    var body: some View {
        Text("cart.pay")
        Text("sheet.pay")
        Text("sheet.title")
    }
}
