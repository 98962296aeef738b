import UIKit

final class NoteCell: UITableViewCell {
    let label = UILabel()

    func showEmpty() {
        label.text = "No notes yet"
    }
}
