import Foundation

extension L10nKey {
    enum Account {
        enum Profile {
            static let title = LocalizedStringResource("account.profile.title", table: "Account")

            static func greeting(_ name: String) -> LocalizedStringResource {
                LocalizedStringResource("account.profile.greeting", defaultValue: "Hello, \(name)", table: "Account")
            }
        }

        enum Session {
            static let button = LocalizedStringResource("account.session.button", table: "Account")
        }
    }
}
