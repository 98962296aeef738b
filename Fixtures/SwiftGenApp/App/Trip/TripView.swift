import SwiftUI

struct TripView: View {
    var body: some View {
        Text(L10n.Trip.title)
        Button("Add a stop") {}
    }
}
