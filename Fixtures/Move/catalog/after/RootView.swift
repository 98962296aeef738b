import SwiftUI

struct RootView: View {
    var body: some View {
        Text("home.title")
        Text("settings.title", tableName: "Settings")
        Button(String(localized: "settings.reset", table: "Settings")) {}
    }
}
