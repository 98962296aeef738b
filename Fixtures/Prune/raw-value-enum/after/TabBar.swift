import SwiftUI

struct TabBar: View {
    var body: some View {
        Text(Strings.home.text)
        Text(Strings.cart.text)
        Text(Strings.help.text)
    }
}
