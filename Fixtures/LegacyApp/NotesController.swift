import UIKit

final class NotesController: UITableViewController {
    func show(count: Int) {
        title = NSLocalizedString("notes.title", comment: "Title of the list")
        navigationItem.prompt = String(format: NSLocalizedString("notes.count", comment: ""), count)
    }

    func question(deleting note: String) -> String {
        String(format: NSLocalizedString("notes.delete", comment: "The argument is the title of a note"), note)
    }
}
