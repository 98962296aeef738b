import Foundation

extension L10nKey {
    enum Trip {
        static func stops(_ stops: Int) -> LocalizedStringResource {
            LocalizedStringResource("trip.stops %lld", defaultValue: "\(stops) stops")
        }

        static let title = LocalizedStringResource("trip.title")

        enum Screen {
            static let shareItButton = LocalizedStringResource("trip.screen.shareItButton", defaultValue: "Share it")
        }
    }
}
