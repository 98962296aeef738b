import SwiftUI

struct NotesView: View {
    let notes: [String]

    var body: some View {
        if notes.isEmpty {
            EmptyState(title: "No notes yet")
        } else {
            Text("\(notes.count) notes")
        }
        Button("New note") {}
    }
}

struct EmptyState: View {
    let title: String

    var body: some View { Text(title) }
}
