import SwiftUI

struct TripView: View {
    let stops: Int

    var body: some View {
        List {
            Text(L10nKey.Trip.stops(stops))
            Button(L10nKey.Trip.Screen.shareItButton) {}
        }
        .navigationTitle(L10nKey.Trip.title)
    }
}
