import SwiftUI

struct AccountView: View {
    let name: String
    var signOut: () -> Void = {}

    var body: some View {
        Form {
            Text(L10nKey.Account.Profile.greeting(name))
            Button(L10nKey.Account.Session.button, role: .destructive, action: signOut)
        }
        .navigationTitle(L10nKey.Account.Profile.title)
    }
}
