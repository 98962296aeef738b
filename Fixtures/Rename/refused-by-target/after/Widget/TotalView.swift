import SwiftUI

struct TotalView: View {
    var body: some View {
        Text(L10nKey.Cart.Row.total)
    }
}
