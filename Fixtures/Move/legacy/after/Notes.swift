import Foundation

let title = NSLocalizedString("notes.title", comment: "Title of the list")
let delete = NSLocalizedString("alert.delete", tableName: "Alerts", comment: "Button of the alert")
