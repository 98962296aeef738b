import UIKit

final class NoteCell: UITableViewCell {
    let label = UILabel()

    func showEmpty() {
        label.text = String(localized: "No notes yet")
    }
}
