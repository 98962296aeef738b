import SwiftUI

struct HelpView: View {
    var body: some View {
        Text(L10nKey.Help.Row.title)
    }
}
