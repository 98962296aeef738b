import Foundation

let title = NSLocalizedString("notes.title", comment: "Title of the list")
let delete = NSLocalizedString("alert.delete", comment: "Button of the alert")
