import SwiftUI

struct InboxView: View {
    var body: some View {
        Text("Inbox")
    }
}
