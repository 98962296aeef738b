import SwiftUI

struct PayView: View {
    var body: some View {
        Button("Pay now") {}
    }
}
