import SwiftUI

struct ShopView: View {
    let name: String

    var body: some View {
        Text("pay")
        Text(String(format: String(localized: "greeting"), name))
    }
}
