import Foundation

extension L10nKey {
    enum Help {
        enum Link {
            static let title = LocalizedStringResource("help.link.title", table: "Help")
        }
    }
}
