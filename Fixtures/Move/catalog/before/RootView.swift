import SwiftUI

struct RootView: View {
    var body: some View {
        Text("home.title")
        Text("settings.title")
        Button("settings.reset") {}
    }
}
