import Foundation

extension L10nKey {
    enum Wallet {
        enum Screen {
            static func points(_ count: Int) -> LocalizedStringResource {
                LocalizedStringResource("wallet.screen.points", defaultValue: "\(count) points", table: "Wallet")
            }
        }
    }
}
