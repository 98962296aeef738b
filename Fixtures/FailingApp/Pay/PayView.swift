import SwiftUI

struct PayView: View {
    let amount: String

    var body: some View {
        Text(L10nKey.Pay.Form.title)
        Text(L10nKey.Pay.Form.total(amount))
        Button(L10nKey.Pay.Form.send) {}
    }
}
