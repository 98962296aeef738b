import SwiftUI

struct TripView: View {
    let stops: Int

    var body: some View {
        List {
            Text("trip.stops \(stops)")
            Button("Share it") {}
        }
        .navigationTitle("trip.title")
    }
}
