import Foundation

extension L10nKey {
    enum Help {
        enum Row {
            static let title = LocalizedStringResource("help.row.title", table: "Help")
        }
    }
}
