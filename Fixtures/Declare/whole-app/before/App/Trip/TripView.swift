import SwiftUI

struct TripView: View {
    let stops: Int

    var body: some View {
        List {
            Text("trip.stops \(stops)")
            Button("Share this trip") {}
        }
        .navigationTitle("trip.title")
    }
}
